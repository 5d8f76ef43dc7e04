package health

import (
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

func groupKindOf(object map[string]any) (schema.GroupKind, error) {
	apiVersion, hasVersion := object["apiVersion"].(string)
	kind, hasKind := object["kind"].(string)
	if !hasVersion || !hasKind {
		return schema.GroupKind{}, errors.New("the object's apiVersion or kind is missing or not a string")
	}
	return schema.FromAPIVersionAndKind(apiVersion, kind).GroupKind(), nil
}

// field returns object[section][name] if it has type T.
func field[T any](object map[string]any, section, name string) (T, bool) {
	parent, _ := object[section].(map[string]any)
	v, ok := parent[name].(T)
	return v, ok
}

func metadataText(object map[string]any, name string) string {
	s, _ := field[string](object, "metadata", name)
	return s
}

// staleGeneration is Flux's check, which passes over numbers that are not int64.
func staleGeneration(object map[string]any) (observed, generation int64, stale bool) {
	observed, hasObserved := field[int64](object, "status", "observedGeneration")
	generation, hasGeneration := field[int64](object, "metadata", "generation")
	return observed, generation, hasObserved && hasGeneration && observed != generation
}

// generationOf also accepts what encoding/json makes of a number.
func generationOf(object map[string]any) int64 {
	if n, ok := field[float64](object, "metadata", "generation"); ok {
		return int64(n)
	}
	n, _ := field[int64](object, "metadata", "generation")
	return n
}

func createdAt(object map[string]any) instant {
	return parseInstant(metadataText(object, "creationTimestamp"))
}

// editedAt is the last write by a manager of the spec, once the spec has been
// edited at all. That write may have changed only the manager's other fields, so
// one that also manages the status is passed over.
func editedAt(object map[string]any) (edited instant) {
	if generationOf(object) <= 1 {
		return never
	}
	managers, _ := field[[]any](object, "metadata", "managedFields")
	for _, item := range managers {
		manager, _ := item.(map[string]any)
		fields, _ := manager["fieldsV1"].(map[string]any)
		if at, ok := manager["time"].(string); ok && fields["f:spec"] != nil && fields["f:status"] == nil {
			edited = max(edited, parseInstant(at))
		}
	}
	return edited
}

func parseInstant(s string) instant {
	if s == "" {
		return never
	}
	t, err := time.Parse(time.RFC3339, s)
	if err != nil {
		return never
	}
	return instantOf(t)
}

func hasNoStatus(object map[string]any) bool {
	status, isMap := object["status"].(map[string]any)
	return object["status"] == nil || (isMap && len(status) == 0)
}

func textAt(mapping map[string]any, key string) string {
	s, _ := mapping[key].(string)
	return s
}
