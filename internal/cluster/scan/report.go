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
	// Trees are the groups by root cause, with each object once.
	Trees    []Tree
	Warnings []Warning
	// Objects and Kinds count what was read.
	Objects, Kinds int
	// Ignored and Hidden count the items and warnings that are left out as accepted, and as no failures.
	Ignored, Hidden int

	causes causes
}

// Group is the findings under one release or top owner.
type Group struct {
	Owner bundle.Ref
	// Items are not Current. The owner is the first, if it is one of them.
	Items []bundle.Item
}

func byName(a, b bundle.Ref) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name), cmp.Compare(a.APIVersion, b.APIVersion))
}

// finding is an object that is not Current, at its depth below its group's owner.
type finding struct {
	*bundle.Item
	depth int
}

// report adds gaps, the items for what could not be read.
func (f *forest) report(gaps []bundle.Item, kinds int, opts Options) Report {
	var (
		ignore                   = f.ignoring(opts.Ignore)
		unused                   = ignore.unused(gaps)
		shown, counted, accepted []int
		old                      int
	)
	for i := range f.items {
		switch item := &f.items[i]; {
		case item.Status == health.Current || f.nodes[i].uninstalled || f.isSpokenFor(i):
		case f.isOld(i):
			old++
		case ignore.covers(i):
			accepted = append(accepted, i)
		default:
			if counted = append(counted, i); !opts.FailuresOnly || item.Status == health.Failed || isUnread(item) {
				shown = append(shown, i)
			}
		}
	}
	allGaps := len(gaps)
	gaps = slices.DeleteFunc(gaps, ignore.coversGap)
	results := slices.Clone(gaps)
	for _, i := range counted {
		results = append(results, bundle.Item{Result: f.items[i].Result})
	}

	r := Report{Verdict: bundle.Summarize(results), Groups: f.groups(shown), Objects: len(f.items), Kinds: kinds}
	r.Warnings, r.Ignored = f.warnings(ignore.covers)
	r.Ignored += len(itemsOf(f.groups(accepted))) + allGaps - len(gaps)
	if opts.FailuresOnly {
		r.Hidden, r.Warnings = len(r.Warnings)+f.countHidden(counted, shown), nil
	}
	var found int
	r.causes = causesOf(r.Groups)
	r.Trees, found = f.trees(r.causes, r.Groups)
	for i, gap := range gaps {
		r.Groups, r.Trees = append(r.Groups, Group{gap.Ref, []bundle.Item{gap}}), append(r.Trees, Tree{Item: &gaps[i]})
	}
	r.Items = itemsOf(r.Groups)
	r.Message = r.count(found, old, gaps, unused)
	return r
}

// isUnread is true of an object that may have failed unseen: it or a cause could not be judged or read.
func isUnread(item *bundle.Item) bool {
	return item.Status == health.Unknown || strings.Contains(item.CauseMessage, "could not look for causes") ||
		slices.ContainsFunc(item.Causes, func(cause bundle.Item) bool { return isUnread(&cause) })
}

// countHidden counts the items that a report on all would have, and one on shown lacks. shown is sorted.
func (f *forest) countHidden(all, shown []int) (hidden int) {
	for _, item := range itemsOf(f.groups(all)) {
		if _, isShown := slices.BinarySearch(shown, f.byUID[item.UID]); !isShown {
			hidden++
		}
	}
	return hidden
}

// groups sorts objects under their owners.
func (f *forest) groups(objects []int) (groups []Group) {
	owners, findings := map[identity.ID]bundle.Ref{}, map[identity.ID][]finding{}
	for _, i := range objects {
		item, owner, depth := &f.items[i], f.ownerOf(i), len(f.chain(i))
		key := identity.OfRef(owner)
		if key == idOf(item) {
			depth = 0
		}
		if _, named := owners[key]; !named || depth == 0 {
			owners[key] = owner
		}
		findings[key] = append(findings[key], finding{item, depth})
	}
	for key, owner := range owners {
		groups = append(groups, Group{owner, withoutRepeats(findings[key])})
	}
	slices.SortFunc(groups, func(a, b Group) int { return byName(a.Owner, b.Owner) })
	return groups
}

func itemsOf(groups []Group) (items []bundle.Item) {
	for _, g := range groups {
		items = append(items, g.Items...)
	}
	return items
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

func (r Report) count(found, old int, gaps []bundle.Item, unused []string) string {
	parts := []string{fmt.Sprintf("%s among %s of %s", text.Count(found, "finding"), text.Count(r.Objects, "object"), text.Count(r.Kinds, "kind"))}
	if len(r.Warnings) > 0 {
		parts = append(parts, text.Count(len(r.Warnings), "warning"))
	}
	if r.Ignored > 0 {
		parts = append(parts, fmt.Sprint(r.Ignored, " ignored"))
	}
	if r.Hidden > 0 {
		parts = append(parts, fmt.Sprint(r.Hidden, " hidden as not failed"))
	}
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
	if len(unused) > 0 {
		parts = append(parts, "nothing matches --ignore "+strings.Join(unused, ", "))
	}
	return text.Message(strings.Join(parts, "; "))
}
