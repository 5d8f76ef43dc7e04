package ruleformat

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Selector is the group and kind that a rule names. An empty Kind is every kind.
type Selector schema.GroupKind

// catchAll is the group of a rule for any custom resource.
const catchAll = "*"

// SelectorOf reads apiVersion as Flux does: "apps" is a version of the core group.
func SelectorOf(apiVersion, kind string) Selector {
	if apiVersion == catchAll {
		return Selector{Group: catchAll, Kind: kind}
	}
	return Selector(schema.FromAPIVersionAndKind(apiVersion, kind).GroupKind())
}

func (s Selector) String() string {
	if s.Kind == "" {
		return "group " + cmp.Or(s.Group, "core")
	}
	return schema.GroupKind(s).String()
}

// IsCatchAll reports whether s stands for every group but Kubernetes' own.
func (s Selector) IsCatchAll() bool { return s.Group == catchAll }

// IsWildcard reports whether s stands for more than one group, as Flux's rules cannot.
func (s Selector) IsWildcard() bool { return s.IsCatchAll() || strings.HasPrefix(s.Group, "*.") }

// CoversGroup reports whether s names the group, or a wildcard that includes it.
func (s Selector) CoversGroup(group string) bool {
	if s.IsCatchAll() {
		return group == catchAll || !IsBuiltInGroup(group)
	}
	return s.Group == group || (s.IsWildcard() && strings.HasSuffix(group, s.Group[1:]))
}

// Covers reports whether a rule with this selector can apply to the kind.
func (s Selector) Covers(gk schema.GroupKind) bool {
	return (s.Kind == "" || s.Kind == gk.Kind) && s.CoversGroup(gk.Group)
}

// builtInGroups are the groups with a dot that the API server itself serves.
// Other groups under k8s.io, such as Gateway API's, are custom resources.
var builtInGroups = []string{
	"admissionregistration.k8s.io", "apiextensions.k8s.io", "apiregistration.k8s.io", "authentication.k8s.io",
	"authorization.k8s.io", "certificates.k8s.io", "coordination.k8s.io", "discovery.k8s.io", "events.k8s.io",
	"flowcontrol.apiserver.k8s.io", "internal.apiserver.k8s.io", "networking.k8s.io", "node.k8s.io",
	"rbac.authorization.k8s.io", "resource.k8s.io", "scheduling.k8s.io", "storage.k8s.io", "storagemigration.k8s.io",
}

// IsBuiltInGroup reports whether the group is one of Kubernetes' own. A custom
// resource's group must have a dot.
func IsBuiltInGroup(group string) bool {
	return !strings.Contains(group, ".") || slices.Contains(builtInGroups, group)
}
