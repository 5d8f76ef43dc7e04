package health

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

func selectorOf(r *Rule) ruleformat.Selector { return ruleformat.SelectorOf(r.APIVersion, r.Kind) }

// tiers returns the lists that can have a rule for the group, highest first.
func (e *Evaluator) tiers(group string) [3][]Rule {
	if e.defaultsFor == nil {
		return [3][]Rule{e.rules, e.defaults}
	}
	return [3][]Rule{e.rules, e.defaults, e.defaultsFor(group)}
}

// covering returns every rule that covers gk, in the order they are tried.
func (e *Evaluator) covering(gk schema.GroupKind) []*Rule {
	var all []*Rule
	for _, rules := range e.tiers(gk.Group) {
		start := len(all)
		for i := range rules {
			if r := &rules[i]; (r.Kind == "" || r.Kind == gk.Kind) && selectorOf(r).Covers(gk) {
				all = append(all, r)
			}
		}
		slices.SortStableFunc(all[start:], precedence)
	}
	// A catch-all is a guess, so it comes last whatever its layer.
	slices.SortStableFunc(all, func(a, b *Rule) int { return falseFirst(selectorOf(a).IsCatchAll(), selectorOf(b).IsCatchAll()) })
	return all
}

// precedence orders rules that cover the same kind.
func precedence(a, b *Rule) int {
	sa, sb := selectorOf(a), selectorOf(b)
	return cmp.Or(
		cmp.Compare(b.Layer, a.Layer),
		falseFirst(sa.IsWildcard(), sb.IsWildcard()),
		cmp.Compare(len(sb.Group), len(sa.Group)),
		falseFirst(a.Kind == "", b.Kind == ""),
		falseFirst(a.Match == "", b.Match == ""),
	)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// overlaps returns one kind for each way that s meets a rule with current. A
// wildcard group or an empty kind stands for all that no rule names.
func (e *Evaluator) overlaps(s ruleformat.Selector) []schema.GroupKind {
	var all []schema.GroupKind
	for _, rules := range e.tiers(s.Group) {
		for i := range rules {
			r := &rules[i]
			if r.extends() || (r.Kind != "" && s.Kind != "" && r.Kind != s.Kind) {
				continue
			}
			other := selectorOf(r)
			// Or a misspelt kind would quietly extend the guess.
			if other.IsCatchAll() != s.IsCatchAll() {
				continue
			}
			gk := schema.GroupKind{Group: s.Group, Kind: cmp.Or(s.Kind, other.Kind)}
			if s.CoversGroup(other.Group) {
				gk.Group = other.Group
			}
			if other.Covers(gk) && !slices.Contains(all, gk) {
				all = append(all, gk)
			}
		}
	}
	return all
}
