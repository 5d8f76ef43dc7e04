package lint

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/authoring/export"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
)

// checkStock finds what stock Flux prunes from spec.healthCheckExprs, or cannot run.
func (c *checker) checkStock() {
	const annotation = "the " + health.RulesAnnotation + " annotation, which only a controller built with celhealth reads"
	for _, key := range []string{keyInProgress, keyFailed, keyCurrent} {
		if macros := syntax.UsedMacros(c.sources[key]); macros != nil && c.trees[key] != nil && slices.Contains(c.keys, key) {
			var rewrite map[string]string
			if plain := c.plain(c.sources[key]); plain != "" {
				rewrite = map[string]string{key: plain}
			}
			c.findings = append(c.findings, Finding{
				ID: MacroInSpec, Severity: Error, Key: key, Rewrite: rewrite,
				Message:    fmt.Sprintf("stock Flux has no %s(), so %s cannot be evaluated and the object stays Unknown", strings.Join(macros, "() or "), key),
				Suggestion: "write it out, or move the rule to " + annotation,
			})
		}
	}
	if c.selector().IsWildcard() {
		c.report(Finding{
			ID: ExtensionInSpec, Severity: Error, Key: "apiVersion",
			Message:    "stock Flux has no wildcard groups, so the rule never applies",
			Suggestion: "list each kind, as celhealth export --for does, or move the rule to " + annotation,
		})
	}
	r := &c.written
	keys := keysThatFluxLacks(r)
	if len(keys) == 0 {
		return
	}
	names := strings.Join(keys, ", ")
	f := Finding{
		ID: ExtensionInSpec, Severity: Error, Key: keys[0],
		Message:    fmt.Sprintf("spec.healthCheckExprs has no %s: the API server prunes or rejects what its CRD lacks, so no controller sees it", names),
		Suggestion: fmt.Sprintf("move %s to %s", names, annotation),
	}
	if names == "message" {
		f.Severity = Warning
	}
	if flat, err := export.Flatten(c.rewritten()); err == nil && r.Current != "" && r.Match == "" && c.compiles() {
		f.Suggestion += "; for stock Flux, remove it and use these"
		f.Rewrite = map[string]string{keyInProgress: flat.InProgress, keyFailed: flat.Failed, keyCurrent: flat.Current}
		for _, key := range keys {
			f.Rewrite[key] = ""
		}
		if flat.Failed == "" && r.Failed != "" {
			f.Suggestion += ", without failed"
		}
	}
	c.findings = append(c.findings, f)
}

// keysThatFluxLacks returns those of r's top-level keys, sorted.
func keysThatFluxLacks(r *health.Rule) []string {
	var written map[string]json.RawMessage
	data, _ := json.Marshal(r) // a Rule is plain data, so neither step can fail
	_ = json.Unmarshal(data, &written)
	maps.DeleteFunc(written, func(key string, _ json.RawMessage) bool { return ruleformat.Named(key).Facts().InFlux })
	return slices.Sorted(maps.Keys(written))
}

// rewritten returns the whole rule, with its variables and Flux's three expressions as rewritten so far.
func (c *checker) rewritten() *health.Rule {
	r := c.whole
	r.Variables = c.variables()
	r.InProgress, r.Failed, r.Current = c.sources[keyInProgress], c.sources[keyFailed], c.sources[keyCurrent]
	return &r
}
