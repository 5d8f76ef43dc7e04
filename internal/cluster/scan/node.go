package scan

import (
	"cmp"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/helmrecord"
	"github.com/celhealth/celhealth/internal/base/origin"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/workload"
	"github.com/celhealth/celhealth/pkg/bundle"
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
	// ignored is true if the object has ruleformat.IgnoreAnnotation.
	ignored bool
}

func nodeOf(obj *unstructured.Unstructured) node {
	n := node{failed: workload.FailedAt(obj)}
	ignore, _, _ := unstructured.NestedString(obj.Object, "metadata", "annotations", ruleformat.IgnoreAnnotation)
	n.ignored, _ = strconv.ParseBool(ignore) // any other value hides nothing
	if owners := obj.GetOwnerReferences(); len(owners) > 0 {
		n.owner = cmp.Or(metav1.GetControllerOf(obj), &owners[0])
	}
	if at := obj.GetDeletionTimestamp(); at != nil {
		n.deleted = at.Time
	}
	for _, kind := range origin.FluxKinds {
		n.flux = cmp.Or(n.flux, releaseRef(kind.GroupVersion().String(), kind.Kind, origin.Flux(obj, kind)))
	}
	n.helm = releaseRef("", "Release", origin.Helm(obj))
	if name, _, isRecord := helmrecord.Identify(obj); isRecord {
		n.helm = &bundle.Ref{Kind: "Release", Namespace: obj.GetNamespace(), Name: name}
		n.uninstalled = obj.GetLabels()["status"] == "uninstalled"
	}
	return n
}

// releaseRef is nil if there is no name.
func releaseRef(apiVersion, kind string, name types.NamespacedName) *bundle.Ref {
	if name.Name == "" {
		return nil
	}
	return &bundle.Ref{APIVersion: apiVersion, Kind: kind, Namespace: name.Namespace, Name: name.Name}
}

func (n node) ownerUID() types.UID {
	if n.owner == nil {
		return ""
	}
	return n.owner.UID
}

func isKind(ref bundle.Ref, kind schema.GroupVersionKind) bool {
	return ref.GroupVersionKind().GroupKind() == kind.GroupKind()
}
