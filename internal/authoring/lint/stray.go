package lint

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/yamlfile"
)

var rulesPath = path{"spec", "healthCheckExprs"}

// reportStrays finds lists of rules that Flux will not read, and that would
// otherwise lint clean. It reports whether the document is then best left alone.
func (f *file) reportStrays(document yamlfile.Node, owners []*owner) bool {
	if rules := document.Get(rulesPath...); len(owners) == 0 && rules.IsList() && !document.Get("kind").IsNull() {
		f.findings = append(f.findings, Finding{
			ID: NotChecked, Severity: Warning, Line: rules.Line,
			Message:    "these rules were not checked, since the kind is neither HelmRelease nor Kustomization",
			Suggestion: "correct the kind, or lint the object that is made from this one",
		})
	}
	for _, o := range owners {
		for _, stray := range strays(valueOf(o.object), nil) {
			f.findings = append(f.findings, Finding{
				ID: NeverRuns, Severity: Error, Line: o.object.Get(stray...).Line,
				Message:    fmt.Sprintf("Flux does not read %s, so it never runs these rules", stray),
				Suggestion: fmt.Sprintf("move them to %s", rulesPath),
			})
		}
	}
	// The parser would only report that key again.
	return len(owners) > 0 && document.Get("healthCheckExprs").IsList()
}

// strays returns the lists below p whose key is healthCheckExprs, misspelt or in
// the wrong place. A chart's values may have any key.
func strays(value any, p path) (found []path) {
	mapping, _ := value.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(mapping)) {
		_, isList := mapping[key].([]any)
		switch at := p.with(key); {
		case slices.Equal(at, rulesPath), slices.Equal(at, path{"spec", "values"}):
		case isList && strings.HasPrefix(strings.ToLower(key), "healthcheckexpr"):
			found = append(found, at)
		default:
			found = append(found, strays(mapping[key], at)...)
		}
	}
	return found
}
