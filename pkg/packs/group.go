package packs

import (
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
)

// AllFor returns the rules of [All] that may cover an API group, and parses only
// their packs. Pass it as [health.Options.DefaultsFor].
func AllFor(group string) []health.Rule {
	var rules []health.Rule
	for _, p := range index() {
		if p.bearsOn(group) {
			rules = append(rules, p.rules()...)
		}
	}
	return rules
}

// DefaultsFor is [AllFor] for the rules of [Defaults].
func DefaultsFor(group string) []health.Rule {
	if ruleformat.IsBuiltInGroup(group) {
		return nil
	}
	return slices.DeleteFunc(AllFor(group), isBuiltIn)
}

// bearsOn goes by the pack's name, which is its group. A pack can have wildcards
// for the groups below its own.
func (p pack) bearsOn(group string) bool {
	switch p.name {
	case "core", "helm":
		return group == ""
	case "generic":
		return ruleformat.SelectorOf("*", "").CoversGroup(group)
	}
	parent, isWildcard := strings.CutPrefix(group, "*.")
	return within(group, p.name) || (isWildcard && within(p.name, parent))
}

func within(group, parent string) bool {
	rest, ok := strings.CutSuffix(group, parent)
	return ok && (rest == "" || strings.HasSuffix(rest, "."))
}
