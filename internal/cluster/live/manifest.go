package live

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/celhealth/celhealth/pkg/bundle"
)

// Manifest is the objects of files, which must exist, match and be healthy.
type Manifest struct {
	desired []*unstructured.Unstructured
	scope   Scope
}

// NewManifest keeps the objects that the scope's selector matches.
func NewManifest(objects []*unstructured.Unstructured, scope Scope) (*Manifest, error) {
	if scope.AllNamespaces {
		return nil, errors.New("-A cannot be used with -f: a file names its objects")
	}
	if len(objects) == 0 {
		return nil, errors.New("the input holds no objects")
	}
	selector, err := scope.selector()
	if err != nil {
		return nil, err
	}
	for _, obj := range objects {
		// GetLabels would give none at all, and the object would drop out of the set.
		if _, _, err := unstructured.NestedNullCoercingStringMap(obj.Object, "metadata", "labels"); err != nil && !selector.Empty() {
			return nil, fmt.Errorf("-l cannot be tried on %s: a label is not a string; put it in quotes", bundle.RefOf(obj))
		}
	}
	objects = slices.DeleteFunc(slices.Clone(objects), func(obj *unstructured.Unstructured) bool {
		return !selector.Matches(labels.Set(obj.GetLabels()))
	})
	if len(objects) == 0 {
		return nil, fmt.Errorf("no object in the input matches %q", scope.Selector)
	}
	return &Manifest{desired: objects, scope: scope}, nil
}

func (m *Manifest) assess(ctx context.Context, l *look) (bundle.Verdict, error) {
	found := newFindings(bundle.Set{Desired: m.desired, Namespace: m.scope.Namespace})
	l.findDesired(found)
	found.Unapplied = l.waiting && len(l.seen) == 0
	return l.conclude(ctx, found.Set, bundle.Assess)
}
