// Package diff finds where a live object fails to hold what its manifest asks
// for, or holds what someone added by hand. The manifest may be partial, and what
// the API server and its admission plugins do to a manifest is not a difference.
package diff

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/celhealth/celhealth/internal/base/secret"
)

// Options adjusts a comparison.
type Options struct {
	// SkipReplicas leaves spec.replicas out.
	SkipReplicas bool
	// HideValues keeps values out of the details and the patch, as for a Secret.
	// It is for a Helm release's manifest, in which ${NAME} is only text.
	HideValues bool
	// SkipAdded leaves out what was added by hand, for a manifest that is one of several for its object.
	SkipAdded bool
}

// Difference is one field that differs.
type Difference struct {
	// Path is like spec.containers[name=app].image.
	Path string
	// Detail is like "is 1, want 2". It quotes numbers and booleans only.
	Detail string
	// Managers names who else set the live field, by its managedFields. It may be empty.
	Managers []string
	// Unrendered is true if the desired value holds a variable that the live one lacks.
	Unrendered bool

	// steps lead to the field, the last first: each is a key, or a live list item.
	steps []step
}

// Compare returns the differences, in a stable order, and the JSON merge patch
// that would remove them from live. It modifies neither object.
func Compare(desired, live map[string]any, opts Options) ([]Difference, map[string]any) {
	if OptedOut(desired, live) {
		return nil, nil
	}
	isSecret := secret.Is(desired)
	c := comparison{hide: opts.HideValues || isSecret, secret: isSecret, rendered: opts.HideValues}
	want, got := normalize(desired, live, opts)
	found, patch := c.maps(want, got, rootField(desired))
	nameManagers(found, want, got)
	if !opts.SkipAdded {
		found, patch = c.addedByHand(found, patch, FoldStringData(desired), live, opts)
	}
	for i := range found {
		found[i].Path = strings.TrimPrefix(found[i].Path, ".")
	}
	return found, patch
}

type comparison struct{ hide, secret, rendered bool }

// values returns paths relative to f, and f's part of the patch.
func (c comparison) values(want, got any, f field) ([]Difference, any) {
	if want == nil || (isEmpty(want) && f.defaulted()) {
		return nil, nil
	}
	switch want := want.(type) {
	case map[string]any:
		if m, ok := got.(map[string]any); ok || got == nil {
			return c.maps(want, m, f)
		}
	case []any:
		if list, ok := got.([]any); ok || got == nil {
			return c.lists(want, list, f), c.show(want)
		}
	default:
		if sameScalar(want, got, f) {
			return nil, nil
		}
		if d, ok := c.unrendered(want, got, f); ok {
			return []Difference{d}, c.show(want)
		}
	}
	return []Difference{{Detail: c.detail(want, got)}}, c.show(want)
}

func (c comparison) show(want any) any {
	if c.hide {
		return secret.Redacted
	}
	return want
}

func (c comparison) maps(want, got map[string]any, f field) (found []Difference, patch map[string]any) {
	for _, key := range slices.Sorted(maps.Keys(want)) {
		inner, innerPatch := c.values(want[key], got[key], f.child(key))
		if len(inner) == 0 {
			continue
		}
		// A password that YAML took for a list or a map must not become a path.
		holdsValues := f.parent == "" && f.name != "" && f.name != "metadata" // data, however it is spelt
		if _, isList := want[key].([]any); c.secret && inner[0].Path != "" && (isList || holdsValues) {
			inner, innerPatch = []Difference{{Detail: differs}}, secret.Redacted
		}
		if patch == nil {
			patch = map[string]any{}
		}
		found, patch[key] = append(found, under(keySegment(key), step{key: key}, inner)...), innerPatch
	}
	return found, patch
}

const (
	absent  = "is absent"
	differs = "differs"
)

func (c comparison) detail(want, got any) string {
	switch {
	case got == nil:
		return absent
	case !c.hide && isQuotable(want) && isQuotable(got):
		return fmt.Sprintf("is %v, want %v", got, want)
	default:
		return differs
	}
}

// isQuotable leaves strings out: passwords turn up in every kind of object.
func isQuotable(v any) bool {
	_, isBool := v.(bool)
	_, isNumber := number(v)
	return isBool || isNumber
}

var plainKey = regexp.MustCompile(`^[\w-]+$`)

func keySegment(key string) string {
	if plainKey.MatchString(key) {
		return "." + key
	}
	return "[" + strconv.Quote(key) + "]"
}

func under(segment string, s step, found []Difference) []Difference {
	for i := range found {
		found[i].Path, found[i].steps = segment+found[i].Path, append(found[i].steps, s)
	}
	return found
}
