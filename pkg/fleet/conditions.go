package fleet

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// ignoredConditions is ignore.conditions. An entry matches the conditions that
// have all of its fields, so an empty one matches every condition.
type ignoredConditions []map[string]string

// drop returns obj without the matching status.conditions.
func (ignored ignoredConditions) drop(obj *unstructured.Unstructured) *unstructured.Unstructured {
	status, _ := obj.Object["status"].(map[string]any)
	conditions, _ := status["conditions"].([]any)
	if !slices.ContainsFunc(conditions, ignored.match) {
		return obj
	}
	object, status := maps.Clone(obj.Object), maps.Clone(status)
	object["status"], status["conditions"] = status, slices.DeleteFunc(slices.Clone(conditions), ignored.match)
	return &unstructured.Unstructured{Object: object}
}

func (ignored ignoredConditions) match(condition any) bool {
	fields, _ := condition.(map[string]any)
	return slices.ContainsFunc(ignored, func(entry map[string]string) bool {
		for key, value := range entry {
			if fields[key] != value {
				return false
			}
		}
		return true
	})
}
