package lint

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

var version = regexp.MustCompile(`^v\d+((alpha|beta)\d+)?$`)

// builtInKinds are Kubernetes' own kinds, stable versions first.
var builtInKinds = sync.OnceValue(func() []schema.GroupVersionKind {
	return slices.SortedFunc(maps.Keys(scheme.Scheme.AllKnownTypes()), func(a, b schema.GroupVersionKind) int {
		return cmp.Or(cmp.Compare(len(a.Version), len(b.Version)), cmp.Compare(a.String(), b.String()))
	})
})

// checkKind finds an apiVersion and kind that match nothing, or not what was
// meant, in the rule and in its causes.
func (c *checker) checkKind() {
	c.checkNaming("", c.written.APIVersion, c.written.Kind, "the rule never applies and kstatus judges the objects instead")
	for i, cause := range c.written.Causes {
		if cause.APIVersion != "" && cause.Kind != "" {
			c.checkNaming(fmt.Sprintf("causes[%d].", i), cause.APIVersion, cause.Kind, "the cause is never found")
		}
	}
}

func (c *checker) checkNaming(prefix, apiVersion, kind, consequence string) {
	if placeholder.MatchString(apiVersion + kind) {
		return
	}
	selector := ruleformat.SelectorOf(apiVersion, kind)
	known := c.knownKinds(selector)
	key, fault := kindFault(apiVersion, selector, known)
	f := Finding{
		ID: WrongKind, Severity: Error, Key: prefix + key, Message: fault + ", so " + consequence,
		Suggestion: "copy apiVersion, as group/version, and kind from one of the objects; leave kind out to cover a group",
	}
	switch isKnown := slices.ContainsFunc(known, func(k schema.GroupVersionKind) bool { return k.Kind == kind && overlap(selector, k) }); {
	case fault == "" && !isKnown && kind != "" && (unicode.IsLower(rune(kind[0])) || (len(kind) > maxAcronym && kind == strings.ToUpper(kind))):
		f.Severity, f.Key = Warning, prefix+"kind"
		f.Message = fmt.Sprintf("kinds are case-sensitive and nearly all are written like HelmRelease; unless the objects say %q, %s", kind, consequence)
	case fault == "":
		return
	case strings.Contains(apiVersion, "*") && key == "apiVersion":
		f.Suggestion = "a wildcard is '*.example.com/v1' for the groups below example.com, or '*' for any custom resource"
	case kind == "" && selector.Group == "":
		f.Message = fmt.Sprintf("apiVersion %q has no group and there is no kind, so the rule applies to every ConfigMap, Service and other core object", apiVersion)
	}
	if meant, ok := meantKind(apiVersion, kind, known); ok {
		f.Suggestion, f.Rewrite = "name the kind as its objects do", map[string]string{prefix + "apiVersion": meant.GroupVersion().String(), prefix + "kind": meant.Kind}
	} else if i := slices.IndexFunc(known, func(k schema.GroupVersionKind) bool { return misnames(kind, k) && overlap(selector, k) }); i >= 0 && key == "kind" {
		f.Suggestion, f.Rewrite = "name the kind as its objects do", map[string]string{prefix + "kind": known[i].Kind}
	}
	c.report(f)
}

// maxAcronym is the longest kind in capitals that is taken for a real one, as EMQX is.
const maxAcronym = 5

// knownKinds are those of the CRDs, of Kubernetes, and of the packs and their tests.
func (c *checker) knownKinds(s ruleformat.Selector) []schema.GroupVersionKind {
	known := slices.Concat(c.options.CRDs.kinds(), builtInKinds())
	for _, r := range c.options.Below {
		if r.Kind != "" {
			known = append(known, schema.FromAPIVersionAndKind(r.APIVersion, r.Kind))
		}
	}
	if s.Kind != "" && !s.IsCatchAll() {
		for _, state := range c.packs.statesFor(c.ctx, ruleformat.Selector{Group: s.Group}) {
			known = append(known, state.object.GroupVersionKind())
		}
	}
	return known
}

// overlap reports whether s and k, either of which can be a wildcard, share a group.
func overlap(s ruleformat.Selector, k schema.GroupVersionKind) bool {
	return s.CoversGroup(k.Group) || ruleformat.Selector(k.GroupKind()).CoversGroup(s.Group)
}

func kindFault(apiVersion string, s ruleformat.Selector, known []schema.GroupVersionKind) (key, fault string) {
	inGroup := slices.DeleteFunc(slices.Clone(known), func(k schema.GroupVersionKind) bool { return !overlap(s, k) })
	isKnown := slices.ContainsFunc(inGroup, func(k schema.GroupVersionKind) bool { return k.Kind == s.Kind })
	isBuiltIn := !strings.Contains(s.Group, ".") && !s.IsCatchAll()
	parent := strings.TrimPrefix(s.Group, "*.")
	switch {
	case strings.Count(apiVersion, "/") > 1:
		return "apiVersion", fmt.Sprintf("apiVersion %q has more than one slash", apiVersion)
	case s.IsCatchAll() && !isKnown && slices.ContainsFunc(builtInKinds(), func(k schema.GroupVersionKind) bool { return k.Kind == s.Kind }):
		return "apiVersion", fmt.Sprintf("the catch-all never covers Kubernetes' own %s", s.Kind)
	case s.Group == "" && !isKnown && !version.MatchString(apiVersion), s.Group == "" && strings.Contains(apiVersion, "*"):
		return "apiVersion", fmt.Sprintf("apiVersion %q has no slash, and Flux reads it as a version of the core group", apiVersion)
	case strings.Contains(parent, "*") && !s.IsCatchAll():
		return "apiVersion", fmt.Sprintf("the wildcard %q matches no group", s.Group)
	case isKnown:
	case s.Group == "" && s.Kind == "":
		return "kind", "there is no kind"
	case isBuiltIn && len(inGroup) == 0, s.Group != "" && !s.IsCatchAll() && validation.IsDNS1123Subdomain(parent) != nil:
		return "apiVersion", fmt.Sprintf("%q cannot be an API group", s.Group)
	case s.Kind == "":
	case isBuiltIn:
		return "kind", fmt.Sprintf("the %s group has no kind %q", cmp.Or(s.Group, "core"), s.Kind)
	case validation.IsDNS1035Label(strings.ToLower(s.Kind)) != nil:
		return "kind", fmt.Sprintf("%q cannot be a kind", s.Kind)
	case slices.ContainsFunc(inGroup, func(k schema.GroupVersionKind) bool { return misnames(s.Kind, k) }):
		return "kind", fmt.Sprintf("%q is not how the kind is spelled", s.Kind)
	case slices.ContainsFunc(known, func(k schema.GroupVersionKind) bool { return k.Kind == s.Kind && crdName(k) == s.Group }):
		return "apiVersion", fmt.Sprintf("%q is the name of a CRD, not its group", s.Group)
	case slices.ContainsFunc(known, func(k schema.GroupVersionKind) bool { return k.Kind == s.Kind && k.Group == parent }):
		return "apiVersion", fmt.Sprintf("%q covers only the groups below %s, and %s is in %[2]s itself", s.Group, parent, s.Kind)
	}
	return "", ""
}

// misnames reports whether name is the kind in another case, or its plural in
// lower case. A capitalised plural can be a kind of its own.
func misnames(name string, k schema.GroupVersionKind) bool {
	plural, _ := meta.UnsafeGuessKindToResource(k)
	return strings.EqualFold(name, k.Kind) || name == plural.Resource
}

func crdName(k schema.GroupVersionKind) string {
	plural, _ := meta.UnsafeGuessKindToResource(k)
	return plural.Resource + "." + k.Group
}

// meantKind returns a known kind of that name whose group apiVersion mentions.
func meantKind(apiVersion, kind string, known []schema.GroupVersionKind) (schema.GroupVersionKind, bool) {
	parts := strings.Split(strings.ToLower(strings.TrimPrefix(apiVersion, "*.")), "/")
	for _, k := range known {
		if misnames(kind, k) && !strings.Contains(k.Group, "*") && (slices.Contains(parts, cmp.Or(k.Group, "core")) || slices.Contains(parts, crdName(k)) || (k.Group == "" && apiVersion == "v1")) {
			if i := slices.IndexFunc(parts, version.MatchString); i >= 0 {
				k.Version = parts[i]
			}
			return k, true
		}
	}
	return schema.GroupVersionKind{}, false
}
