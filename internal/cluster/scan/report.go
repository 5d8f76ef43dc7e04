package scan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Report is what a scan found.
type Report struct {
	// Verdict's Items are those of the groups, in order, and its Message is the count.
	bundle.Verdict
	Groups []Group
	// Objects and Kinds count what was read.
	Objects, Kinds int
}

// Group is the findings under one release or top owner.
type Group struct {
	Owner bundle.Ref
	// Items are not Current. The owner is the first, if it is one of them.
	Items []bundle.Item
}

// HasOwner reports whether the owner is the first of the items.
func (g Group) HasOwner() bool { return identity.OfRef(g.Items[0].Ref) == identity.OfRef(g.Owner) }

func byName(a, b bundle.Ref) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name), cmp.Compare(a.APIVersion, b.APIVersion))
}

// finding is an object that is not Current, at its depth below its group's owner.
type finding struct {
	*bundle.Item
	depth int
}

// report adds gaps, the items for what could not be read.
func (f *forest) report(gaps []bundle.Item, kinds int) Report {
	counted, old := slices.Clone(gaps), 0
	owners, findings := map[identity.ID]bundle.Ref{}, map[identity.ID][]finding{}
	for i := range f.items {
		switch item := &f.items[i]; {
		case item.Status == health.Current || f.nodes[i].uninstalled || f.isSpokenFor(i):
		case f.isOld(i):
			old++
		default:
			owner, depth := f.ownerOf(i), len(f.chain(i))
			if identity.OfRef(owner) == identity.OfRef(item.Ref) {
				depth = 0
			}
			if _, named := owners[identity.OfRef(owner)]; !named || depth == 0 {
				owners[identity.OfRef(owner)] = owner
			}
			findings[identity.OfRef(owner)], counted = append(findings[identity.OfRef(owner)], finding{item, depth}), append(counted, bundle.Item{Result: item.Result})
		}
	}

	r := Report{Verdict: bundle.Summarize(counted), Objects: len(f.items), Kinds: kinds}
	for key, owner := range owners {
		r.Groups = append(r.Groups, Group{owner, withoutRepeats(findings[key])})
	}
	slices.SortFunc(r.Groups, func(a, b Group) int { return byName(a.Owner, b.Owner) })
	found := 0
	for _, g := range r.Groups {
		found += len(g.Items)
	}
	for _, gap := range gaps {
		r.Groups = append(r.Groups, Group{gap.Ref, []bundle.Item{gap}})
	}
	r.Items = nil
	for _, g := range r.Groups {
		r.Items = append(r.Items, g.Items...)
	}
	r.Message = r.count(found, old, gaps)
	return r
}

// withoutRepeats leaves out what a finding above shows among its causes, and counts like Pods as one.
func withoutRepeats(findings []finding) (items []bundle.Item) {
	slices.SortFunc(findings, func(a, b finding) int { return cmp.Or(cmp.Compare(a.depth, b.depth), byName(a.Ref, b.Ref)) })
	shown, alike := map[identity.ID]bool{}, map[string]int{}
	var show func([]bundle.Item)
	show = func(causes []bundle.Item) {
		for _, cause := range causes {
			shown[identity.OfRef(cause.Ref)] = true
			show(cause.Causes)
		}
	}
	for _, f := range findings {
		if shown[identity.OfRef(f.Ref)] {
			continue
		}
		if isKind(f.Ref, pod) {
			trouble := fmt.Sprint(f.Namespace, " ", f.Status, " ", f.Reason, " ", strings.NewReplacer(f.Name, "", string(f.UID), "").Replace(f.Message))
			if first, seen := alike[trouble]; seen {
				items[first].Similar++
				continue
			}
			alike[trouble] = len(items)
		}
		items = append(items, *f.Item)
		show(f.Causes)
	}
	return items
}

func (r Report) count(found, old int, gaps []bundle.Item) string {
	parts := []string{fmt.Sprintf("%s among %s of %s", text.Count(found, "finding"), text.Count(r.Objects, "object"), text.Count(r.Kinds, "kind"))}
	if old > 0 {
		parts = append(parts, text.Count(old, "object")+" left out that failed over a day ago")
	}
	var unread []string
	for _, gap := range gaps {
		if gap.Status == health.Unknown {
			unread = append(unread, bundle.Ref{Kind: gap.Kind, Name: gap.Name}.String())
		} else {
			parts = append(parts, gap.Message)
		}
	}
	if len(unread) > 0 {
		parts = append(parts, "could not read "+strings.Join(unread, ", "))
	}
	return text.Message(strings.Join(parts, "; "))
}
