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
	t, err := time.Parse(time.RFC3339, metadataText(object, "creationTimestamp"))
	if err != nil {
		return never
	}
	return instantOf(t)
}

func hasNoStatus(object map[string]any) bool {
	status, isMap := object["status"].(map[string]any)
	return object["status"] == nil || (isMap && len(status) == 0)
}
