package scan

import (
	"cmp"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/sets/helmrecord"
	"github.com/celhealth/celhealth/internal/sets/workload"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// Flux's kinds that apply objects.
var (
	helmRelease   = bundle.Ref{APIVersion: "helm.toolkit.fluxcd.io/v2", Kind: "HelmRelease"}
	kustomization = bundle.Ref{APIVersion: "kustomize.toolkit.fluxcd.io/v1", Kind: "Kustomization"}
)

// node is what places an object among the others. Little else of a healthy one is kept.
type node struct {
	// owner is the controller or else the first owner, if there is one.
	owner *metav1.OwnerReference
	// flux is the HelmRelease or Kustomization that applied the object, and helm its Helm release.
	flux, helm *bundle.Ref
	// failed is when a Pod or Job ended in failure. deleted is when a deletion is due to be over.
	failed, deleted time.Time
	// uninstalled is true of the record that helm uninstall --keep-history leaves.
	uninstalled bool
}

func nodeOf(obj *unstructured.Unstructured) node {
	n := node{failed: workload.FailedAt(obj)}
	if owners := obj.GetOwnerReferences(); len(owners) > 0 {
		n.owner = cmp.Or(metav1.GetControllerOf(obj), &owners[0])
	}
	if at := obj.GetDeletionTimestamp(); at != nil {
		n.deleted = at.Time
	}
	named := func(ref bundle.Ref, field, namespaceKey, nameKey string) *bundle.Ref {
		if ref.Name, _, _ = unstructured.NestedString(obj.Object, "metadata", field, nameKey); ref.Name == "" {
			return nil
		}
		ref.Namespace, _, _ = unstructured.NestedString(obj.Object, "metadata", field, namespaceKey)
		return new(ref)
	}
	for _, ref := range []bundle.Ref{helmRelease, kustomization} {
		group := ref.GroupVersionKind().Group
		n.flux = cmp.Or(n.flux, named(ref, "labels", group+"/namespace", group+"/name"))
	}
	n.helm = named(bundle.Ref{Kind: "Release"}, "annotations", "meta.helm.sh/release-namespace", "meta.helm.sh/release-name")
	if name, _, isRecord := helmrecord.Identify(obj); isRecord {
		n.helm = &bundle.Ref{Kind: "Release", Namespace: obj.GetNamespace(), Name: name}
		n.uninstalled = obj.GetLabels()["status"] == "uninstalled"
	}
	return n
}

func (n node) ownerUID() types.UID {
	if n.owner == nil {
		return ""
	}
	return n.owner.UID
}

func sameKind(a, b bundle.Ref) bool {
	return a.GroupVersionKind().GroupKind() == b.GroupVersionKind().GroupKind()
}
