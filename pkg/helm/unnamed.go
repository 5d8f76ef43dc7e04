package helm

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/origin"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Unnamed returns the kinds and namespaces, as Refs without a name, of the
// manifest's objects that have only a generateName. Helm does not record what
// they came to be called. List each into the set's Live, or its Unreadable:
// [Release.Assess] picks out those of this release, and drops the rest.
func (r *Release) Unnamed() []bundle.Ref {
	var refs []bundle.Ref
	for _, obj := range r.wantedUnnamed() {
		if ref := r.placeOf(obj); !slices.Contains(refs, ref) {
			refs = append(refs, ref)
		}
	}
	return refs
}

func (r *Release) wantedUnnamed() []*unstructured.Unstructured {
	if r.Status == "uninstalled" {
		return nil
	}
	return r.unnamed
}

func (r *Release) placeOf(obj *unstructured.Unstructured) bundle.Ref {
	return bundle.Ref{APIVersion: obj.GetAPIVersion(), Kind: obj.GetKind(), Namespace: cmp.Or(obj.GetNamespace(), r.Namespace)}
}

// isIn allows for a kind that has no namespace.
func isIn(live *unstructured.Unstructured, place bundle.Ref) bool {
	return live.GroupVersionKind().GroupKind() == place.GroupVersionKind().GroupKind() &&
		(live.GetNamespace() == "" || live.GetNamespace() == place.Namespace)
}

// withGenerated returns the set's live objects less those that the lists for
// Unnamed merely brought along, and an item for each unnamed one that is not there.
func (r *Release) withGenerated(set bundle.Set) (live []*unstructured.Unstructured, unseen []bundle.Item) {
	places := r.Unnamed()
	if len(places) == 0 || slices.Contains(set.Live, nil) {
		return set.Live, nil
	}
	desired, kept := set.Refs(), map[bundle.Ref]bool{}
	var listed []*unstructured.Unstructured
	for _, obj := range set.Live {
		switch ref := bundle.RefOf(obj); {
		case kept[ref]:
		case !slices.ContainsFunc(places, func(place bundle.Ref) bool { return isIn(obj, place) }) || slices.Contains(desired, ref):
			live, kept[ref] = append(live, obj), true
		default:
			listed, kept[ref] = append(listed, obj), true
		}
	}
	// Earlier installs leave theirs behind, so the newest counts.
	slices.SortFunc(listed, func(a, b *unstructured.Unstructured) int {
		return cmp.Or(b.GetCreationTimestamp().Compare(a.GetCreationTimestamp().Time), cmp.Compare(a.GetName(), b.GetName()))
	})
	for _, want := range r.unnamed {
		ref := r.placeOf(want)
		i := slices.IndexFunc(listed, func(obj *unstructured.Unstructured) bool {
			owner := origin.Helm(obj)
			return isIn(obj, ref) && obj.GetGenerateName() == want.GetGenerateName() &&
				owner.Name == r.Name && owner.Namespace == r.Namespace
		})
		if i >= 0 {
			live = append(live, listed[i])
			listed = slices.Delete(listed, i, i+1)
		} else if set.Unreadable[ref] == nil {
			ref.Name = want.GetGenerateName() + "*"
			unseen = append(unseen, bundle.Item{Ref: ref, Result: notFoundByPrefix(r.Status)})
		}
	}
	return live, unseen
}

func notFoundByPrefix(status string) health.Result {
	if status == "deployed" {
		return health.Result{Status: health.Current, Reason: bundle.ReasonNotRequired, Message: "it has only a generateName, and no such object is left"}
	}
	return health.Result{Status: health.NotFound, Reason: bundle.ReasonMissing, Message: "it has only a generateName, and no such object was found"}
}
