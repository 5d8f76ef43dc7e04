package diff

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// step leads into a map by key, or into a list by its live item. The zero step leads nowhere.
type step struct {
	key  string
	item any
}

// fieldSet is a node of managedFields' FieldsV1.
type fieldSet = map[string]any

// maxAttributed bounds the work. Only the first few differences are ever shown.
const maxAttributed = 100

// nameManagers leaves out whoever applied the manifest, who is taken to be the
// manager of the most fields that still match it.
func nameManagers(found []Difference, want, live map[string]any) {
	if len(found) == 0 {
		return
	}
	sets, matching := map[string][]fieldSet{}, map[string]int{}
	entries, _ := nested(live, "metadata", "managedFields").([]any)
	for _, entry := range entries {
		if manager, ok := keyOf(entry, "manager"); ok {
			set, _ := entry.(map[string]any)["fieldsV1"].(fieldSet)
			sets[manager] = append(sets[manager], set)
			matching[manager] += countMatching(set, want, live)
		}
	}
	managers := slices.Sorted(maps.Keys(sets))
	managers = slices.DeleteFunc(slices.Clone(managers), func(m string) bool {
		return matching[m] > 0 && !slices.ContainsFunc(managers, func(other string) bool { return other != m && matching[other] >= matching[m] })
	})
	for i := range found[:min(len(found), maxAttributed)] {
		for _, manager := range managers {
			if !found[i].Unrendered && found[i].Detail != absent &&
				slices.ContainsFunc(sets[manager], func(set fieldSet) bool { return owns(set, found[i].steps) }) {
				found[i].Managers = append(found[i].Managers, manager)
			}
		}
	}
}

func countMatching(set fieldSet, want, live map[string]any) int {
	n := 0
	for key, value := range want {
		child, owned := set["f:"+key].(fieldSet)
		wantMap, isMap := value.(map[string]any)
		liveMap, _ := live[key].(map[string]any)
		if owned && isMap && len(child) > 0 {
			n += countMatching(child, wantMap, liveMap)
		} else if owned && value != nil && reflect.DeepEqual(value, live[key]) {
			n++
		}
	}
	return n
}

// owns is also true of the owner of a map or list that is replaced whole.
func owns(set fieldSet, steps []step) bool {
	for _, s := range slices.Backward(steps) {
		child, ok := set["f:"+s.key].(fieldSet)
		if s.item != nil {
			child, ok = itemIn(set, s.item)
		}
		if set = child; !ok || len(child) == 0 {
			return ok
		}
	}
	return len(steps) > 0
}

// itemIn finds a list item by the fields of its key.
func itemIn(set fieldSet, item any) (fieldSet, bool) {
	for _, name := range slices.Sorted(maps.Keys(set)) {
		if key := itemKey(name); key != nil && holds(item, key) {
			child, ok := set[name].(fieldSet)
			return child, ok
		}
	}
	return nil, false
}

// itemKey returns the fields by which a set names a list item, or nil for any other name.
func itemKey(name string) (key map[string]any) {
	if encoded, ok := strings.CutPrefix(name, "k:"); !ok || utiljson.Unmarshal([]byte(encoded), &key) != nil {
		return nil
	}
	return key
}

func holds(item any, fields map[string]any) bool {
	differences, _ := (comparison{}).values(fields, item, field{})
	return len(differences) == 0
}
