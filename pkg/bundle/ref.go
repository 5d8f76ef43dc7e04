package bundle

import (
	"cmp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/identity"
)

// Ref names an object. Refs that differ only in version name the same one.
// A Ref will always be usable as a map key.
type Ref struct {
	APIVersion, Kind, Namespace, Name string
}

// RefOf returns the Ref of obj.
func RefOf(obj *unstructured.Unstructured) Ref {
	return Ref{APIVersion: obj.GetAPIVersion(), Kind: obj.GetKind(), Namespace: obj.GetNamespace(), Name: obj.GetName()}
}

// GroupVersionKind returns the object's type.
func (r Ref) GroupVersionKind() schema.GroupVersionKind {
	return schema.FromAPIVersionAndKind(r.APIVersion, r.Kind)
}

// String names the object as Kind/namespace/name, safe to print.
func (r Ref) String() string { return r.id().String() }

func (r Ref) compare(other Ref) int {
	return cmp.Or(r.id().Compare(other.id()), cmp.Compare(r.APIVersion, other.APIVersion))
}

func (r Ref) id() identity.ID { return identity.OfRef(r) }
