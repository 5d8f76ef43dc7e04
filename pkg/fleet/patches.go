package fleet

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/celhealth/celhealth/pkg/bundle"
)

// comparePatches is diff.comparePatches.
type comparePatches []comparePatch

// comparePatch holds three mechanisms, and in Fleet each reads target its own way. Pointers take
// a pattern for the group and kind, and any name or namespace that is empty. Operations need all of it exact.
// mayBeMissing needs the type and namespace exact, and takes the name as a regular expression too.
type comparePatch struct {
	target               bundle.Ref
	pointers, operations []operation
	mayBeMissing         bool
	namePattern          *regexp.Regexp
}

type operation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value string `json:"value"`
}

func (patches comparePatches) allowMissing(ref bundle.Ref) bool {
	return slices.ContainsFunc(patches, func(p comparePatch) bool {
		return p.mayBeMissing && p.target.GroupVersionKind() == ref.GroupVersionKind() && p.target.Namespace == ref.Namespace &&
			(p.target.Name == ref.Name || p.namePattern.MatchString(ref.Name))
	})
}

func (p comparePatch) pointersCover(ref bundle.Ref) bool {
	// A malformed pattern matches nothing.
	sameGroup, _ := path.Match(p.target.GroupVersionKind().Group, ref.GroupVersionKind().Group)
	sameKind, _ := path.Match(p.target.Kind, ref.Kind)
	return sameGroup && sameKind && (p.target.Name == "" || p.target.Name == ref.Name) &&
		(p.target.Namespace == "" || p.target.Namespace == ref.Namespace)
}

// apply returns obj with the pointers removed, and then the operations run.
func (patches comparePatches) apply(obj *unstructured.Unstructured) *unstructured.Unstructured {
	ref := bundle.RefOf(obj)
	var pointers, operations []operation
	for _, p := range patches {
		if p.pointersCover(ref) {
			pointers = append(pointers, p.pointers...)
		}
		if p.target == ref {
			operations = append(operations, p.operations...)
		}
	}
	if len(pointers)+len(operations) == 0 {
		return obj
	}
	var patched map[string]any
	document, err := json.Marshal(obj.Object)
	if err != nil || utiljson.Unmarshal(run(run(document, pointers), operations), &patched) != nil {
		return obj
	}
	return &unstructured.Unstructured{Object: patched}
}

// run skips an operation whose path is absent, where Fleet would discard them
// all: a manifest often lacks a field that only the live object has, and
// patching one side alone makes drift. A failed test does discard them all.
func run(document []byte, operations []operation) []byte {
	patched := document
	for _, op := range operations {
		if next, err := op.apply(patched); err == nil {
			patched = next
		} else if op.Op == "test" {
			return document
		}
	}
	return patched
}

func (op operation) apply(document []byte) ([]byte, error) {
	encoded, err := json.Marshal([]operation{op})
	if err != nil {
		return nil, err
	}
	patch, err := jsonpatch.DecodePatch(encoded)
	if err != nil {
		return nil, err
	}
	return patch.Apply(document)
}
