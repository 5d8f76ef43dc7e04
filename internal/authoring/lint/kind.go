package lint

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/kubernetes/scheme"
)

var version = regexp.MustCompile(`^v\d+((alpha|beta)\d+)?$`)

// builtInKinds are Kubernetes' own kinds, stable versions first.
var builtInKinds = sync.OnceValue(func() []schema.GroupVersionKind {
	return slices.SortedFunc(maps.Keys(scheme.Scheme.AllKnownTypes()), func(a, b schema.GroupVersionKind) int {
		return cmp.Or(cmp.Compare(len(a.Version), len(b.Version)), cmp.Compare(a.String(), b.String()))
	})
})

// checkKind finds an apiVersion and kind that match nothing, or not what was meant.
func (c *checker) checkKind() {
	apiVersion, kind := c.written.APIVersion, c.written.Kind
	if placeholder.MatchString(apiVersion + kind) {
		return
	}
	known := slices.Concat(c.options.CRDs.kinds(), builtInKinds())
	for _, r := range c.options.Below {
		if r.Kind != "" {
			known = append(known, schema.FromAPIVersionAndKind(r.APIVersion, r.Kind))
		}
	}
	key, fault := c.kindFault(known)
	if fault == "" {
		return
	}
	f := Finding{
		ID: WrongKind, Severity: Error, Key: key,
		Message:    fault + ", so the rule never applies and kstatus judges the objects instead",
		Suggestion: "copy apiVersion, as group/version, and kind from one of the objects; leave kind out to cover a group",
	}
	if kind == "" && c.kind().Group == "" {
		f.Message = fmt.Sprintf("apiVersion %q has no group and there is no kind, so the rule applies to every ConfigMap, Service and other core object", apiVersion)
	}
	if meant, ok := meantKind(apiVersion, kind, known); ok {
		f.Suggestion, f.Rewrite = "name the kind as its objects do", map[string]string{"apiVersion": meant.GroupVersion().String(), "kind": meant.Kind}
	}
	c.report(f)
}

func (c *checker) kindFault(known []schema.GroupVersionKind) (key, fault string) {
	apiVersion, gk := c.written.APIVersion, c.kind()
	inGroup := slices.DeleteFunc(slices.Clone(known), func(k schema.GroupVersionKind) bool { return k.Group != gk.Group })
	isKnown := slices.ContainsFunc(inGroup, func(k schema.GroupVersionKind) bool { return k.Kind == gk.Kind })
	isBuiltIn := !strings.Contains(gk.Group, ".")
	switch {
	case strings.Count(apiVersion, "/") > 1:
		return "apiVersion", fmt.Sprintf("apiVersion %q has more than one slash", apiVersion)
	case isKnown, c.selector().IsCatchAll():
	case gk.Group == "" && !version.MatchString(apiVersion):
		return "apiVersion", fmt.Sprintf("apiVersion %q has no slash, and Flux reads it as a version of the core group", apiVersion)
	case gk.Group == "" && gk.Kind == "":
		return "kind", "there is no kind"
	case isBuiltIn && len(inGroup) == 0, gk.Group != "" && validation.IsDNS1123Subdomain(strings.TrimPrefix(gk.Group, "*.")) != nil:
		return "apiVersion", fmt.Sprintf("%q cannot be an API group", gk.Group)
	case gk.Kind == "":
	case isBuiltIn:
		return "kind", fmt.Sprintf("the %s group has no kind %q", cmp.Or(gk.Group, "core"), gk.Kind)
	case validation.IsDNS1035Label(strings.ToLower(gk.Kind)) != nil:
		return "kind", fmt.Sprintf("%q cannot be a kind", gk.Kind)
	case slices.ContainsFunc(inGroup, func(k schema.GroupVersionKind) bool { return misnames(gk.Kind, k) }):
		return "kind", fmt.Sprintf("%q is not how the kind is spelled", gk.Kind)
	case slices.ContainsFunc(known, func(k schema.GroupVersionKind) bool { return k.Kind == gk.Kind && crdName(k) == gk.Group }):
		return "apiVersion", fmt.Sprintf("%q is the name of a CRD, not its group", gk.Group)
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
	parts := strings.Split(strings.ToLower(apiVersion), "/")
	for _, k := range known {
		if misnames(kind, k) && (slices.Contains(parts, cmp.Or(k.Group, "core")) || slices.Contains(parts, crdName(k)) || (k.Group == "" && apiVersion == "v1")) {
			if i := slices.IndexFunc(parts, version.MatchString); i >= 0 {
				k.Version = parts[i]
			}
			return k, true
		}
	}
	return schema.GroupVersionKind{}, false
}
