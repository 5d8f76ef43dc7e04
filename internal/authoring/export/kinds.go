package export

import (
	"errors"
	"io"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/input/manifest"
)

// ReadKinds returns the kinds of the objects in files and folders. A folder may
// hold templates and values files: what could not be read there is in skipped.
func ReadKinds(paths []string, stdin io.Reader) (kinds []schema.GroupVersionKind, skipped []error, err error) {
	collect := func(obj *unstructured.Unstructured) error {
		if kind := obj.GroupVersionKind(); kind.Kind != "" && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
		return nil
	}
	input := manifest.Input{Stdin: stdin, BestEffort: true, Skipped: func(why error) { skipped = append(skipped, why) }}
	if err := input.Read(paths, collect); err != nil {
		return nil, nil, err
	}
	if len(kinds) == 0 {
		return nil, nil, errors.Join(append([]error{errors.New("the input holds no objects")}, skipped...)...)
	}
	return kinds, skipped, nil
}
