package ruletest

import (
	"encoding/json"
	"fmt"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
)

// maxBuilt bounds the objects of one file, since each step keeps its own copy.
const maxBuilt = 16 << 20

var epoch = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// subject is a test's object as its steps change it. Each change makes a new
// map, so earlier steps keep what they saw. A nil object stands for one that
// could not be read, and stays nil.
type subject struct {
	object       map[string]any
	incarnations int
	built        *int
}

func (l *loader) newSubject(object map[string]any) *subject {
	return &subject{object: object, built: &l.built}
}

// defaultStart is never before the object existed.
func (s *subject) defaultStart() time.Time {
	if created := (&unstructured.Unstructured{Object: s.object}).GetCreationTimestamp(); created.After(epoch) {
		return created.UTC()
	}
	return epoch
}

func (s *subject) patch(n yamlfile.Node) {
	if n.IsNull() {
		return
	}
	if patch := decodeMapping(n); patch != nil {
		if err := s.apply(patch); err != nil {
			n.Faultf("%v", err)
		}
	}
}

func (s *subject) recreate(n yamlfile.Node, at time.Time) {
	s.incarnations++
	err := s.apply(map[string]any{"metadata": map[string]any{
		"uid":               fmt.Sprintf("recreated-%d", s.incarnations),
		"creationTimestamp": at.UTC().Format(time.RFC3339),
		"deletionTimestamp": nil,
	}})
	if err != nil {
		n.Faultf("%v", err)
	}
}

func (s *subject) apply(patch map[string]any) error {
	before := s.object
	if s.object = nil; before == nil {
		return nil
	}
	objectJSON, err := json.Marshal(before)
	if err != nil {
		return err
	}
	if *s.built += len(objectJSON); *s.built > maxBuilt {
		return fmt.Errorf("the objects of this file's steps exceed the limit of %d MiB in all", maxBuilt>>20)
	}
	patchJSON, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	merged, err := jsonpatch.MergePatch(objectJSON, patchJSON)
	if err != nil {
		return err
	}
	return utiljson.Unmarshal(merged, &s.object)
}

// decodeMapping gives n the values that kubectl would. It returns nil after
// recording a fault.
func decodeMapping(n yamlfile.Node) map[string]any {
	if !n.IsMap() {
		n.Faultf("must be a mapping")
		return nil
	}
	document, err := n.YAML()
	var value any
	if err == nil {
		value, err = manifest.DecodeYAML(document)
	}
	if err != nil {
		_, message := yamlfile.Describe(err)
		n.Faultf("%s", message)
	}
	mapping, _ := value.(map[string]any)
	return mapping
}
