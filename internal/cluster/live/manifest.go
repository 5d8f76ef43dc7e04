package live

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Manifest is the objects of files, which must exist, match and be healthy.
type Manifest struct {
	desired []*unstructured.Unstructured
	scope   Scope
	// applied is set once any of the objects has been seen.
	applied bool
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
	assess := func(ctx context.Context, ev *health.Evaluator, set bundle.Set, opts bundle.Options) (bundle.Verdict, error) {
		// With no sign that the files were applied, an absent Job is still to come.
		if m.applied = m.applied || len(set.Live)+len(l.seen) > 0; l.waiting && !m.applied {
			set.Desired = withoutTTLs(set.Desired)
		}
		return bundle.Assess(ctx, ev, set, opts)
	}
	return l.assessSet(ctx, bundle.Set{Desired: m.desired, Namespace: m.scope.Namespace}, assess)
}

func withoutTTLs(objects []*unstructured.Unstructured) []*unstructured.Unstructured {
	objects = slices.Clone(objects)
	for i, obj := range objects {
		if obj.GetKind() == "Job" {
			objects[i] = obj.DeepCopy()
			unstructured.RemoveNestedField(objects[i].Object, "spec", "ttlSecondsAfterFinished")
		}
	}
	return objects
}

type assessFunc func(context.Context, *health.Evaluator, bundle.Set, bundle.Options) (bundle.Verdict, error)

// assessSet judges a set of desired objects against the cluster.
func (l *look) assessSet(ctx context.Context, set bundle.Set, assess assessFunc) (bundle.Verdict, error) {
	found := newFindings(set)
	l.findDesired(found)
	v, err := assess(ctx, l.Evaluator, found.Set, l.Options)
	if err != nil {
		return v, err
	}
	lost, err := l.lost(ctx, found.Set)
	if err != nil {
		return v, err
	}
	for i, item := range v.Items {
		id := identityOf(item.Ref)
		if explained, ok := found.absent[id]; ok && item.Reason == bundle.ReasonMissing {
			v.Items[i] = explained
		}
		// An absent Job with a TTL is taken to have finished, unless we saw otherwise.
		if unfinished, ok := lost[id]; ok && item.Kind == "Job" {
			v.Items[i] = unfinished
		}
	}
	return bundle.Summarize(v.Items, v.Problems...), nil
}
