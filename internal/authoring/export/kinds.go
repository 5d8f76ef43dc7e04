package export

import (
	"errors"
	"io"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/manifest"
)

// maxManifests is how many objects of one kind are kept.
const maxManifests = 50

// ReadManifests sets For and Manifests from files and folders. A folder may hold
// templates and values files: what could not be read there is in skipped.
func (o *Options) ReadManifests(paths []string, stdin io.Reader) (skipped []error, err error) {
	seen := map[schema.GroupVersionKind]int{}
	collect := func(obj *unstructured.Unstructured) error {
		kind := obj.GroupVersionKind()
		if kind.Kind == "" {
			return nil
		}
		if seen[kind]++; seen[kind] == 1 {
			o.For = append(o.For, kind)
		}
		if seen[kind] <= maxManifests {
			o.Manifests = append(o.Manifests, obj)
		}
		return nil
	}
	input := manifest.Input{Stdin: stdin, BestEffort: true, Skipped: func(why error) { skipped = append(skipped, why) }}
	if err := input.Read(paths, collect); err != nil {
		return nil, err
	}
	if len(seen) == 0 {
		return nil, errors.Join(append([]error{errors.New("the input holds no objects")}, skipped...)...)
	}
	return skipped, nil
}
