package diff

import (
	"fmt"
	"slices"

	"github.com/celhealth/celhealth/internal/base/text"
)

// lists compares items by key where they have one, and otherwise by position.
// Only a list of the first sort may have more items on the live side.
func (c comparison) lists(want, got []any, f field) []Difference {
	key, merged := f.mergeKey()
	if !f.typed() && (len(want) > 0 && allHave(want, "name") || len(want) == 0 && allHave(got, "name")) {
		key, merged = "name", true
	}
	if merged && f.typed() {
		want = withoutRepeats(want, f)
		found := c.members(want, got, key, f.item())
		if len(found) > 0 && len(c.members(fullestFirst(want), got, key, f.item())) == 0 {
			return nil
		}
		return found
	}
	if merged {
		return c.members(want, got, key, f.item())
	}
	if len(got) == 0 && len(want) > 0 {
		return []Difference{{Detail: absent}}
	}
	if len(got) != len(want) {
		return []Difference{{Detail: lengths(want, got)}}
	}
	var found []Difference
	for i := range want {
		if inner, _ := c.values(want[i], got[i], f.item()); len(inner) > 0 {
			found = append(found, under(fmt.Sprintf("[%d]", i), step{item: got[i]}, inner)...)
		}
	}
	return found
}

func lengths(want, got []any) string {
	return fmt.Sprintf("has %s, want %d", text.Count(len(got), "item"), len(want))
}

// withoutRepeats blanks the items that a strategic merge patch may drop without
// effect: a copy of another, and a variable that a later one hides.
func withoutRepeats(items []any, f field) []any {
	items, seen := slices.Clone(items), map[string]bool{}
	for i, item := range slices.Backward(items) {
		id, named := keyOf(item, "name")
		if !named || f.name != "env" {
			id = fmt.Sprintf("%#v", item)
		}
		if seen[id] {
			items[i] = nil
		}
		seen[id] = true
	}
	return items
}

// maxCandidates keeps a long list whose items share one key from taking quadratic time.
const maxCandidates = 100

// members finds each wanted item among the live ones that share its key. Keys
// can repeat, as for one port number under TCP and UDP.
func (c comparison) members(want, got []any, key string, item field) []Difference {
	// A partial manifest may name a port and leave out its number.
	if !allHave(want, key) {
		if key = "name"; !allHave(want, key) {
			key = ""
		}
	}
	unmatched := map[string][]any{}
	for _, g := range got {
		id, _ := keyOf(g, key)
		unmatched[id] = append(unmatched[id], g)
	}
	var found []Difference
	for i, w := range want {
		id, _ := keyOf(w, key)
		candidates := unmatched[id]
		inner, match := c.closest(w, candidates[:min(len(candidates), maxCandidates)], item)
		switch {
		case w == nil:
		case len(inner) == 0:
			copy(candidates[1:], candidates[:match]) // moves the few before it, not the many after
			unmatched[id] = candidates[1:]
		case key == "":
			found = append(found, Difference{Path: fmt.Sprintf("[%d]", i), Detail: absent})
		case match < 0:
			d, ok := c.unrendered(id, "", field{})
			if !ok {
				d = Difference{Detail: absent}
			}
			found = append(found, under("["+key+"="+id+"]", step{}, []Difference{d})...)
		default:
			found = append(found, under("["+key+"="+id+"]", step{item: candidates[match]}, inner)...)
		}
	}
	return found
}

// fullestFirst orders items so that {port: 53} cannot take the live item that
// {port: 53, protocol: UDP} needs.
func fullestFirst(items []any) []any {
	fields := func(item any) int {
		m, _ := item.(map[string]any)
		return len(m)
	}
	return slices.SortedStableFunc(slices.Values(items), func(a, b any) int { return fields(b) - fields(a) })
}

// closest returns the differences from the nearest candidate, and its index: -1
// if there is none.
func (c comparison) closest(want any, candidates []any, item field) ([]Difference, int) {
	nearest, at := []Difference{{Detail: absent}}, -1
	for i, candidate := range candidates {
		found, _ := c.values(want, candidate, item)
		if len(found) == 0 {
			return nil, i
		}
		if i == 0 || len(found) < len(nearest) {
			nearest, at = found, i
		}
	}
	return nearest, at
}

func keyOf(item any, key string) (string, bool) {
	m, _ := item.(map[string]any)
	if key == "" {
		return "", false
	}
	if n, ok := number(m[key]); ok {
		return fmt.Sprint(n), true
	}
	s, _ := m[key].(string)
	return s, s != ""
}

func allHave(items []any, key string) bool {
	return !slices.ContainsFunc(items, func(item any) bool {
		_, ok := keyOf(item, key)
		return !ok && item != nil
	})
}
