package health

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// selector is the group and kind that a rule names.
type selector schema.GroupKind

// selectorOf reads apiVersion as Flux does: "apps" is a version of the core group.
func selectorOf(r *Rule) selector {
	return selector(schema.FromAPIVersionAndKind(r.APIVersion, r.Kind).GroupKind())
}

func (s selector) String() string {
	if s.Kind == "" {
		return "group " + cmp.Or(s.Group, "core")
	}
	return schema.GroupKind(s).String()
}

func (s selector) isWildcard() bool { return strings.HasPrefix(s.Group, "*.") }

func (s selector) coversGroup(group string) bool {
	return s.Group == group || (s.isWildcard() && strings.HasSuffix(group, s.Group[1:]))
}

func (s selector) covers(gk schema.GroupKind) bool {
	return (s.Kind == "" || s.Kind == gk.Kind) && s.coversGroup(gk.Group)
}

// covering returns every rule that covers gk, in the order they are tried.
func (e *Evaluator) covering(gk schema.GroupKind) []*Rule {
	var all []*Rule
	for _, rules := range [][]Rule{e.rules, e.defaults} {
		start := len(all)
		for i := range rules {
			if r := &rules[i]; (r.Kind == "" || r.Kind == gk.Kind) && selectorOf(r).covers(gk) {
				all = append(all, r)
			}
		}
		slices.SortStableFunc(all[start:], precedence)
	}
	return all
}

// precedence orders rules that cover the same kind.
func precedence(a, b *Rule) int {
	sa, sb := selectorOf(a), selectorOf(b)
	return cmp.Or(
		cmp.Compare(b.Layer, a.Layer),
		falseFirst(sa.isWildcard(), sb.isWildcard()),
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
func (e *Evaluator) overlaps(s selector) []schema.GroupKind {
	var all []schema.GroupKind
	for _, rules := range [][]Rule{e.rules, e.defaults} {
		for i := range rules {
			r := &rules[i]
			if r.extends() || (r.Kind != "" && s.Kind != "" && r.Kind != s.Kind) {
				continue
			}
			other := selectorOf(r)
			gk := schema.GroupKind{Group: s.Group, Kind: cmp.Or(s.Kind, other.Kind)}
			if s.coversGroup(other.Group) {
				gk.Group = other.Group
			}
			if other.covers(gk) && !slices.Contains(all, gk) {
				all = append(all, gk)
			}
		}
	}
	return all
}
