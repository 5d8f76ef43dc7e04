package scan

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Warning is one warning of a Current object.
type Warning struct {
	bundle.Ref
	// Owner is the object's release or top owner, or else the object.
	Owner   bundle.Ref
	Message string
	// Similar counts further Pods of the same controller that have it.
	Similar int
}

// warnings gives each warning once, on the object where it began, and counts those that are ignored.
func (f *forest) warnings(isIgnored func(int) bool) (warnings []Warning, ignored int) {
	var warned []int
	byObject := map[string][]string{}
	for i := range f.items {
		if item := &f.items[i]; item.Status == health.Current && len(item.Warnings) > 0 {
			warned, byObject[item.Ref.String()] = append(warned, i), append(byObject[item.Ref.String()], item.Warnings...)
		}
	}
	slices.SortFunc(warned, func(a, b int) int { return byName(f.items[a].Ref, f.items[b].Ref) })

	type likeness struct {
		of      types.UID
		words   string
		ignored bool
	}
	said := map[likeness]int{}
	for _, i := range warned {
		item := &f.items[i]
		for _, words := range item.Warnings {
			if isPassedOn(words, byObject) {
				continue
			}
			like := likeness{item.UID, words, isIgnored(i)}
			if isKind(item.Ref, pod) {
				like.of, like.words = cmp.Or(f.nodes[i].ownerUID(), item.UID), strings.ReplaceAll(words, item.Name, "")
			}
			first, seen := said[like]
			switch {
			case !seen && like.ignored:
				said[like], ignored = 0, ignored+1
			case !seen:
				said[like], warnings = len(warnings), append(warnings, Warning{Ref: item.Ref, Owner: f.ownerOf(i), Message: words})
			case !like.ignored:
				warnings[first].Similar++
			}
		}
	}
	return warnings, ignored
}

// isPassedOn is true of another object's warning behind that object's name, even if it was cut short.
func isPassedOn(warning string, byObject map[string][]string) bool {
	name, words, _ := strings.Cut(warning, ": ")
	start, wasCut := strings.CutSuffix(words, "...")
	return slices.ContainsFunc(byObject[name], func(own string) bool { return own == words || (wasCut && strings.HasPrefix(own, start)) })
}
