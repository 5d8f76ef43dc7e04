// Package related fetches the objects among which causes are sought.
package related

import (
	"cmp"
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/health"
)

// List answers a need.
type List struct {
	// Need is the one that was asked, or a wider one.
	health.Need
	// The objects are in one of these.
	Objects []*unstructured.Unstructured
	JSON    [][]byte
	// Err is as for [health.Related.Add].
	Err error
}

// Lister answers needs. It leaves out those of which it knows nothing, and then
// no object is taken to be missing.
type Lister func(context.Context, []health.Need) []List

// Each is a Lister that answers every need in turn.
func Each(list func(health.Need) ([]*unstructured.Unstructured, error)) Lister {
	return func(_ context.Context, needs []health.Need) []List {
		lists := make([]List, len(needs))
		for i, need := range needs {
			lists[i].Need = need
			lists[i].Objects, lists[i].Err = list(need)
		}
		return lists
	}
}

// Resolve calls judge until list has nothing more to add to known. judge must
// look for causes in known, and return what it still needs.
func Resolve(ctx context.Context, known *health.Related, list Lister, judge func() ([]health.Need, error)) error {
	for {
		needs, err := judge()
		if err != nil || len(needs) == 0 {
			return err
		}
		lists := list(ctx, needs)
		if err := ctx.Err(); err != nil || len(lists) == 0 {
			return err
		}
		for _, l := range lists {
			if l.JSON != nil {
				known.AddJSON(l.Need, l.JSON, l.Err)
			} else {
				known.Add(l.Need, l.Objects, l.Err)
			}
		}
	}
}

// Whole widens a need to the whole namespace.
func Whole(need health.Need) health.Need {
	need.Name, need.Owner, need.LabelSelector = "", "", ""
	return need
}

// IsEvent is true of both groups' Events, which answer the same needs.
func IsEvent(kind schema.GroupKind) bool {
	return kind.Kind == "Event" && (kind.Group == "" || kind.Group == "events.k8s.io")
}

// Excluded returns a test for the objects of a wider list that cannot answer need.
func Excluded(need health.Need) func(*unstructured.Unstructured) bool {
	selector, err := labels.Parse(need.LabelSelector)
	isEvents := IsEvent(need.GroupKind())
	return func(obj *unstructured.Unstructured) bool {
		if need.Name != "" {
			return need.Name != nameOf(obj, isEvents)
		}
		return err == nil && !selector.Empty() && !selector.Matches(labels.Set(obj.GetLabels()))
	}
}

// nameOf is what [health.Need.Name] is held against.
func nameOf(obj *unstructured.Unstructured, isEvent bool) string {
	if !isEvent {
		return obj.GetName()
	}
	involved, _, _ := unstructured.NestedString(obj.Object, "involvedObject", "name")
	regarding, _, _ := unstructured.NestedString(obj.Object, "regarding", "name")
	return cmp.Or(involved, regarding)
}
