// Package origin reads which release an object belongs to, from the labels that
// Flux and the annotations that Helm put on all that they apply.
package origin

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// Flux's kinds that apply objects, at the versions by which to name them.
var (
	HelmRelease   = schema.GroupVersionKind{Group: "helm.toolkit.fluxcd.io", Version: "v2", Kind: "HelmRelease"}
	Kustomization = schema.GroupVersionKind{Group: "kustomize.toolkit.fluxcd.io", Version: "v1", Kind: "Kustomization"}
	FluxKinds     = []schema.GroupVersionKind{HelmRelease, Kustomization}
)

// NameLabel is the label that each object applied by one of [FluxKinds] has.
func NameLabel(kind schema.GroupVersionKind) string { return kind.Group + "/name" }

// Flux returns the release of that kind that applied obj. Its name is empty if none did.
func Flux(obj *unstructured.Unstructured, kind schema.GroupVersionKind) types.NamespacedName {
	return read(obj, "labels", kind.Group+"/namespace", NameLabel(kind))
}

// Helm returns the Helm release that applied obj. Its name is empty if none did.
func Helm(obj *unstructured.Unstructured) types.NamespacedName {
	return read(obj, "annotations", "meta.helm.sh/release-namespace", "meta.helm.sh/release-name")
}

func read(obj *unstructured.Unstructured, field, namespaceKey, nameKey string) (release types.NamespacedName) {
	release.Namespace, _, _ = unstructured.NestedString(obj.Object, "metadata", field, namespaceKey)
	release.Name, _, _ = unstructured.NestedString(obj.Object, "metadata", field, nameKey)
	return release
}

// IsStaged reports whether kustomize-controller waits for objects of the kind
// before it applies the rest, whatever spec.wait says.
func IsStaged(kind schema.GroupKind) bool {
	return strings.HasSuffix(kind.Kind, "Class") ||
		slices.Contains([]string{"Namespace", "CustomResourceDefinition.apiextensions.k8s.io", "ClusterRole.rbac.authorization.k8s.io"}, kind.String())
}
