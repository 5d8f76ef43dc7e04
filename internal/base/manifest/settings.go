package manifest

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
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
	isRule := slices.ContainsFunc(slices.Collect(maps.Keys(mapping)), ruleformat.IsTellingKey)
	return isRule || filepath.Base(path) == "Chart.yaml" || !has("apiVersion", "kind")
}
