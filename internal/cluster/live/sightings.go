package live

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// sightings holds, for each object that a wait has seen, the states that
// bundle.Set.Earlier asks for.
type sightings map[identity][]*unstructured.Unstructured

// identity has no version, since the server's preferred one can change.
type identity struct {
	kind            schema.GroupKind
	namespace, name string
}

func identityOf(ref bundle.Ref) identity {
	return identity{ref.GroupVersionKind().GroupKind(), ref.Namespace, ref.Name}
}

func (s sightings) record(events []kube.Event) {
	for _, event := range events {
		obj := event.Object
		id := identityOf(bundle.RefOf(obj))
		if before := s[id]; len(before) > 0 && obj.GetDeletionTimestamp() != nil {
			s[id] = []*unstructured.Unstructured{before[0], obj}
		} else {
			s[id] = []*unstructured.Unstructured{obj}
		}
	}
}

// goneFrom returns the states of the objects that are not among live, by name.
func (s sightings) goneFrom(live []*unstructured.Unstructured) []*unstructured.Unstructured {
	gone := maps.Clone(s)
	for _, obj := range live {
		delete(gone, identityOf(bundle.RefOf(obj)))
	}
	states := slices.Concat(slices.Collect(maps.Values(gone))...)
	slices.SortStableFunc(states, ByName)
	return states
}

// keepOnly forgets the objects that have left the set.
func (s sightings) keepOnly(items []bundle.Item) {
	inSet := make(map[identity]bool, len(items))
	for _, item := range items {
		inSet[identityOf(item.Ref)] = true
	}
	maps.DeleteFunc(s, func(id identity, _ []*unstructured.Unstructured) bool { return !inSet[id] })
}
