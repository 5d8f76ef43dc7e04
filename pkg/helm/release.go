package helm

import (
	"cmp"
	"errors"
	"fmt"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/helmrecord"
	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// Release is one revision of a Helm release. Get one from [Decode].
type Release struct {
	// Namespace is where the release's objects go. Flux can keep the record in another.
	Name, Namespace string
	Revision        int
	// Status is Helm's own, such as "deployed" or "pending-install".
	Status string

	record  *unstructured.Unstructured // without its data
	objects []*unstructured.Unstructured
	unnamed []*unstructured.Unstructured // those with only a generateName
	hooks   []hook
}

type hook struct {
	object *unstructured.Unstructured
	// phase is Helm's word for how the hook ran in this revision: "Running",
	// "Succeeded", "Failed" or "Unknown". It is empty if the hook has not run.
	phase string
}

// Decode reads a record. It refuses one that expands past 32 MiB or holds more
// than 20,000 objects and hooks.
func Decode(record *unstructured.Unstructured) (*Release, error) {
	name, revision, ok := helmrecord.Identify(record)
	if !ok {
		return nil, errors.New("the object is not a record of a Helm 3 or 4 release")
	}
	r := &Release{
		Name: name, Namespace: record.GetNamespace(), Revision: revision, Status: record.GetLabels()["status"],
		record: &unstructured.Unstructured{Object: maps.Clone(record.Object)},
	}
	delete(r.record.Object, "data")
	if err := r.read(record); err != nil {
		return nil, fmt.Errorf("cannot read the Helm record %s: %w", bundle.RefOf(record), err)
	}
	return r, nil
}

func (r *Release) read(record *unstructured.Unstructured) error {
	p, err := readPayload(record)
	if err != nil {
		return err
	}
	r.Namespace = cmp.Or(p.Namespace, r.Namespace)
	var objects parser
	listed, err := objects.parse("manifest", p.Manifest)
	if err != nil {
		return err
	}
	for _, obj := range listed {
		if obj.GetName() == "" && obj.GetGenerateName() != "" {
			r.unnamed = append(r.unnamed, obj)
		} else {
			r.objects = append(r.objects, obj)
		}
	}
	for i, stored := range p.Hooks {
		parsed, err := objects.parse(fmt.Sprintf("hook %d", i+1), stored.Manifest)
		// Helm builds a hook only to run it, so a chart with a broken test still installs.
		if err != nil && (stored.LastRun.Phase != "" || errors.Is(err, errTooMany) || errors.Is(err, errTooLarge)) {
			return err
		}
		phase := text.Message(stored.LastRun.Phase)
		// A rollback copies the hooks of an older revision, with their last runs.
		if started := stored.LastRun.StartedAt; !started.IsZero() && started.Before(p.Info.LastDeployed.Time) {
			phase = ""
		}
		for _, obj := range parsed {
			r.hooks = append(r.hooks, hook{object: obj, phase: phase})
		}
	}
	return nil
}

// parser keeps all of a record's manifests together within the limits.
type parser struct{ objects, size int }

func (p *parser) parse(name, source string) (objects []*unstructured.Unstructured, err error) {
	err = manifest.ReadApplied(name, source, func(obj *unstructured.Unstructured) error {
		if p.objects++; p.objects > maxObjects {
			return errTooMany
		}
		if p.size += sizeOf(obj.Object); p.size > maxSize {
			return errTooLarge
		}
		// Helm takes a namespace that is not a string for none.
		obj.SetNamespace(obj.GetNamespace())
		objects = append(objects, obj)
		return nil
	})
	return objects, err
}

// sizeOf is about the length of v as compact JSON.
func sizeOf(v any) int {
	size := 2
	switch v := v.(type) {
	case string:
		size += len(v)
	case []any:
		for _, item := range v {
			size += sizeOf(item)
		}
	case map[string]any:
		for key, value := range v {
			size += len(key) + sizeOf(value)
		}
	}
	return size
}
