package manifest

import (
	"path/filepath"
	"slices"
	"strings"
)

// isSettings reports whether a document in a folder was never meant as an
// object: a chart's values, a JSON patch, a rule or a test. A damaged object and
// a saved error message do not pass for that.
func isSettings(path string, mapping map[string]any) bool {
	has := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { _, ok := mapping[key]; return ok })
	}
	if has("metadata", "spec", "status", "items", "object") {
		return false
	}
	for key := range mapping {
		if strings.HasPrefix(strings.ToLower(key), "error") || strings.HasPrefix(key, "Unable to ") {
			return false
		}
	}
	isRule := has("current", "failed", "inProgress", "grace", "deadline", "suppress", "suspended", "causes")
	return isRule || filepath.Base(path) == "Chart.yaml" || !has("apiVersion", "kind")
}
