package live

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Reasons of a wait for deletion.
const (
	reasonGone   health.Reason = "Gone"
	reasonExists health.Reason = "Exists"
)

// deletion judges a set by whether its objects are gone. No rule applies.
type deletion struct {
	// first holds the UID that each named object had when it was first seen.
	first map[identity.ID]types.UID
}

func (d *deletion) assess(set bundle.Set) bundle.Verdict {
	var items []bundle.Item
	index := map[identity.ID]int{}
	// put replaces what an earlier call said of the object.
	put := func(ref bundle.Ref, uid types.UID, status health.Status, reason health.Reason, message string) {
		if _, listed := index[identity.OfRef(ref)]; !listed {
			index[identity.OfRef(ref)], items = len(items), append(items, bundle.Item{})
		}
		items[index[identity.OfRef(ref)]] = bundle.Item{Ref: ref, UID: uid, Result: health.Result{Status: status, Reason: reason, Message: text.Message(message)}}
	}
	for _, ref := range set.Refs() {
		put(ref, "", health.Current, reasonGone, "the object does not exist")
	}
	for _, ref := range sortedRefs(set.Absent) {
		put(ref, "", health.Current, reasonGone, set.Absent[ref])
	}
	for _, obj := range set.Live {
		ref := bundle.RefOf(obj)
		_, named := index[identity.OfRef(ref)]
		switch {
		case named && d.replaced(obj):
			put(ref, "", health.Current, reasonGone, "the object was deleted, and a new one has its name")
		case obj.GetDeletionTimestamp() == nil:
			put(ref, obj.GetUID(), health.InProgress, reasonExists, "the object exists, and its deletion has not begun")
		default:
			put(ref, obj.GetUID(), health.Terminating, health.ReasonDeleting, "the object is being deleted"+heldBy(obj))
		}
	}
	for _, ref := range sortedRefs(set.Unreadable) {
		put(ref, "", health.Unknown, bundle.ReasonUnreadable, "cannot be read: "+set.Unreadable[ref].Error())
	}
	return bundle.Summarize(items)
}

// replaced is true of an object that was made again, as a StatefulSet's Pod is.
func (d *deletion) replaced(obj *unstructured.Unstructured) bool {
	id := identity.Of(obj)
	d.first[id] = cmp.Or(d.first[id], obj.GetUID())
	return d.first[id] != obj.GetUID()
}

func heldBy(obj *unstructured.Unstructured) string {
	// A Namespace has finalizers in its spec too.
	inSpec, _, _ := unstructured.NestedStringSlice(obj.Object, "spec", "finalizers")
	finalizers := append(obj.GetFinalizers(), inSpec...)
	if len(finalizers) == 0 {
		return ""
	}
	return "; finalizers: " + strings.Join(finalizers, ", ")
}

func sortedRefs[V any](m map[bundle.Ref]V) []bundle.Ref {
	return slices.SortedFunc(maps.Keys(m), func(a, b bundle.Ref) int {
		return cmp.Or(cmp.Compare(a.String(), b.String()), cmp.Compare(a.APIVersion, b.APIVersion))
	})
}
