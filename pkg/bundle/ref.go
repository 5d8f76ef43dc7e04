package bundle

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/safe/text"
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
func (r Ref) String() string {
	parts := slices.DeleteFunc([]string{r.Kind, r.Namespace, r.Name}, func(s string) bool { return s == "" })
	return text.Message(strings.Join(parts, "/"))
}

func (r Ref) compare(other Ref) int {
	return cmp.Or(
		cmp.Compare(r.Kind, other.Kind), cmp.Compare(r.Namespace, other.Namespace),
		cmp.Compare(r.Name, other.Name), cmp.Compare(r.APIVersion, other.APIVersion),
	)
}

// identity is a Ref without its version.
type identity struct {
	schema.GroupKind
	namespace, name string
}

func (r Ref) identity() identity {
	return identity{r.GroupVersionKind().GroupKind(), r.Namespace, r.Name}
}

func (id identity) in(namespace string) identity {
	id.namespace = namespace
	return id
}
