package scan

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Pattern names objects whose trouble the user has accepted.
type Pattern struct{ text, kind, namespace, name string }

// ParsePattern reads KIND, KIND/NAME or KIND/NAMESPACE/NAME, each part a shell pattern.
func ParsePattern(s string) (Pattern, error) {
	s = strings.TrimSpace(s)
	parts := strings.Split(strings.ToLower(s), "/")
	if len(parts) > 3 || slices.Contains(parts, "") || strings.ContainsAny(s, ", ") {
		return Pattern{}, errors.New("want one KIND, KIND/NAME or KIND/NAMESPACE/NAME, such as 'Job/shop/report-*'")
	}
	for _, part := range parts {
		if _, err := path.Match(part, ""); err != nil {
			return Pattern{}, err
		}
	}
	p := Pattern{s, parts[0], "*", "*"}
	if len(parts) > 1 {
		p.name = parts[len(parts)-1]
	}
	if len(parts) > 2 {
		p.namespace = parts[1]
	}
	return p, nil
}

func (p Pattern) matches(ref bundle.Ref) bool {
	match := func(pattern, s string) bool {
		ok, _ := path.Match(pattern, strings.ToLower(s)) // ParsePattern has checked it
		return ok
	}
	return match(p.name, ref.Name) && match(p.namespace, ref.Namespace) && match(p.kind, ref.Kind)
}

// namesGap takes no wildcard, so that no pattern hides a failed read by accident.
// A scan that could read nothing always says so.
func (p Pattern) namesGap(gap bundle.Item) bool {
	return gap.Status == health.Unknown && gap.Ref != allTypes && strings.EqualFold(p.text, gap.Ref.String())
}

// ignoring tells what the user has accepted.
type ignoring struct {
	*forest
	patterns  []Pattern
	annotated map[identity.ID]bool
}

func (f *forest) ignoring(patterns []Pattern) ignoring {
	annotated := map[identity.ID]bool{}
	for i := range f.nodes {
		if f.nodes[i].ignored {
			annotated[identity.OfRef(f.items[i].Ref)] = true
		}
	}
	return ignoring{f, patterns, annotated}
}

// covers is true of an accepted object and of what it owns. It is not of what the
// object takes down, which may have other trouble too.
func (g ignoring) covers(i int) bool {
	accepted := func(ref bundle.Ref) bool {
		return g.annotated[identity.OfRef(ref)] || slices.ContainsFunc(g.patterns, func(p Pattern) bool { return p.matches(ref) })
	}
	return accepted(g.ownerOf(i)) || slices.ContainsFunc(g.chain(i), func(j int) bool { return accepted(g.items[j].Ref) })
}

func (g ignoring) coversGap(gap bundle.Item) bool {
	return slices.ContainsFunc(g.patterns, func(p Pattern) bool { return p.namesGap(gap) })
}

// unused returns the patterns that match nothing, healthy or not, as a mistyped one does.
func (g ignoring) unused(gaps []bundle.Item) (texts []string) {
	for _, p := range g.patterns {
		used := slices.ContainsFunc(gaps, p.namesGap)
		for i := 0; i < len(g.items) && !used; i++ {
			used = p.matches(g.items[i].Ref) || p.matches(g.ownerOf(i))
		}
		if !used {
			texts = append(texts, p.text)
		}
	}
	return texts
}
