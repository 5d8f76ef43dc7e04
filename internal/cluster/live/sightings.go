package live

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// sightings holds, for each object that a wait has seen, the states that
// bundle.Set.Earlier asks for.
type sightings map[identity.ID][]*unstructured.Unstructured

func (s sightings) record(events []kube.Event) {
	for _, event := range events {
		obj := event.Object
		id := identity.Of(obj)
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
		delete(gone, identity.Of(obj))
	}
	states := slices.Concat(slices.Collect(maps.Values(gone))...)
	slices.SortStableFunc(states, ByName)
	return states
}

// keepOnly forgets the objects that have left the set.
func (s sightings) keepOnly(items []bundle.Item) {
	inSet := make(map[identity.ID]bool, len(items))
	for _, item := range items {
		inSet[identity.OfRef(item.Ref)] = true
	}
	maps.DeleteFunc(s, func(id identity.ID, _ []*unstructured.Unstructured) bool { return !inSet[id] })
}
