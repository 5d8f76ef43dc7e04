package packs_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// The audit derives objects from the fixtures, to reach states that nobody wrote down.

func statusOf(object map[string]any) map[string]any {
	status, _ := object["status"].(map[string]any)
	return status
}

func with(object map[string]any, key string, value any) map[string]any {
	changed := map[string]any{}
	maps.Copy(changed, object)
	changed[key] = value
	return changed
}

// mixtures gives each fixture, in turn, every value that a status field has in another of its kind.
func (a *auditee) mixtures() (mixed []fixture) {
	seen := map[string]bool{}
	for _, donor := range a.fixtures {
		for _, key := range slices.Sorted(maps.Keys(statusOf(donor.object))) {
			value := statusOf(donor.object)[key]
			id := jsonOf(a.t, []any{donor.object["kind"], key, value})
			if donor.recorded || seen[id] {
				continue
			}
			seen[id] = true
			for _, f := range a.fixtures {
				if !f.recorded && f.object["kind"] == donor.object["kind"] {
					f.object = with(f.object, "status", with(statusOf(f.object), key, value))
					f.place += " with the status." + key + " of " + donor.place
					mixed = append(mixed, f)
				}
			}
		}
	}
	return mixed
}

// withLeftovers adds the fields and conditions that only the failing status has, as if nothing cleared them.
func withLeftovers(healthy, failing fixture) fixture {
	status := maps.Clone(statusOf(failing.object))
	if status == nil {
		return healthy
	}
	old, _ := status["conditions"].([]any)
	maps.Copy(status, statusOf(healthy.object))
	if conditions, ok := status["conditions"].([]any); ok {
		typeOf := func(c any) any { m, _ := c.(map[string]any); return m["type"] }
		for _, c := range old {
			if !slices.ContainsFunc(conditions, func(other any) bool { return typeOf(other) == typeOf(c) }) {
				conditions = append(slices.Clip(conditions), c)
			}
		}
		status["conditions"] = conditions
	}
	healthy.object, healthy.place = with(healthy.object, "status", status), healthy.place+" with what is left of "+failing.place
	return healthy
}

// withConditionTimes dates each condition that a small fixture leaves undated.
func withConditionTimes(object map[string]any, at time.Time) map[string]any {
	object = runtime.DeepCopyJSON(object)
	walk(object["status"], nil, func(path []string, value any) {
		if c, ok := value.(map[string]any); ok && len(path) > 0 && strings.HasSuffix(strings.ToLower(path[len(path)-1]), "conditions") {
			for _, key := range []string{"lastTransitionTime", "lastUpdateTime", "lastHeartbeatTime"} {
				if c[key] == nil {
					c[key] = at.Format(time.RFC3339)
				}
			}
		}
	})
	return object
}

// walk visits every value in order. The items of a list have the list's path.
func walk(value any, path []string, visit func(path []string, value any)) {
	visit(path, value)
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			walk(value[key], append(slices.Clip(path), key), visit)
		}
	case []any:
		for _, item := range value {
			walk(item, path, visit)
		}
	}
}

type edit struct {
	object       map[string]any
	evidence     string
	ofGeneration bool
}

// visibleEdits are the edits that the status can tell from what its operator last saw: any, if
// it has a generation, and else that of each field of the spec that it repeats under a like name.
func visibleEdits(object map[string]any) (edits []edit) {
	generation, _, _ := unstructured.NestedInt64(object, "metadata", "generation")
	metadata, _ := object["metadata"].(map[string]any)
	edited := with(object, "metadata", with(metadata, "generation", generation+1))
	echoOf := func(name string, value any) (echo string) {
		walk(object["status"], []string{"status"}, func(path []string, other any) {
			if strings.HasSuffix(strings.ToLower(path[len(path)-1]), strings.ToLower(name)) && fmt.Sprint(other) == fmt.Sprint(value) {
				echo = strings.Join(path, ".")
			}
		})
		return echo
	}
	if echo := echoOf("generation", generation); echo != "" {
		return []edit{{edited, echo + " behind", true}}
	}
	walk(object["spec"], []string{"spec"}, func(path []string, value any) {
		var other any
		switch value := value.(type) {
		case string:
			other = value + "1"
		case int64:
			other = value + 1
		}
		if other == nil || value == "" {
			return
		}
		// Setting fails for a field inside a list.
		changed := runtime.DeepCopyJSON(edited)
		if echo := echoOf(path[len(path)-1], value); echo != "" && unstructured.SetNestedField(changed, other, path...) == nil {
			edits = append(edits, edit{changed, strings.Join(path, ".") + " unlike " + echo, false})
		}
	})
	return edits
}
