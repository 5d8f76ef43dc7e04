// Package identity says which object is meant, whatever version it was read at.
package identity

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/text"
)

// Fields are those of cli-utils' ObjMetadata, so each converts to the other.
type Fields = struct {
	Namespace string
	Name      string
	GroupKind schema.GroupKind
}

// ID names an object.
type ID Fields

// Ref has the fields of bundle.Ref.
type Ref = struct{ APIVersion, Kind, Namespace, Name string }

// Of returns the identity of obj.
func Of(obj *unstructured.Unstructured) ID {
	return OfRef(Ref{obj.GetAPIVersion(), obj.GetKind(), obj.GetNamespace(), obj.GetName()})
}

// OfRef returns the identity that ref names.
func OfRef(ref Ref) ID {
	return ID{ref.Namespace, ref.Name, schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).GroupKind()}
}

// Stub returns an object that has only ref's type and name.
func Stub(ref Ref) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	obj.SetAPIVersion(ref.APIVersion)
	obj.SetKind(ref.Kind)
	obj.SetNamespace(ref.Namespace)
	obj.SetName(ref.Name)
	return obj
}

// IsStub reports whether obj has nothing but a type and a name.
func IsStub(obj *unstructured.Unstructured) bool {
	stub := Stub(Ref{APIVersion: obj.GetAPIVersion(), Kind: obj.GetKind(), Namespace: obj.GetNamespace(), Name: obj.GetName()})
	return reflect.DeepEqual(obj.Object, stub.Object)
}

// ParseInventory reads an entry of a Flux inventory. Its id is
// NAMESPACE_NAME_GROUP_KIND, with two underscores for a colon in the name.
func ParseInventory(id, version string) (ref Ref, ok bool) {
	parts := strings.Split(id, "_")
	if len(parts) < 4 {
		return Ref{}, false
	}
	last := len(parts) - 1
	return Ref{
		APIVersion: cmp.Or(schema.GroupVersion{Group: parts[last-1], Version: version}.String(), "v1"), Kind: parts[last],
		Namespace: parts[0], Name: strings.ReplaceAll(strings.Join(parts[1:last-1], "_"), "__", ":"),
	}, true
}

// In returns the identity of the like-named object in another namespace.
func (id ID) In(namespace string) ID {
	id.Namespace = namespace
	return id
}

// String gives Kind/namespace/name, safe to print.
func (id ID) String() string {
	parts := slices.DeleteFunc([]string{id.GroupKind.Kind, id.Namespace, id.Name}, func(s string) bool { return s == "" })
	return text.Message(strings.Join(parts, "/"))
}

// Compare orders by kind, namespace and name.
func (id ID) Compare(other ID) int {
	return cmp.Or(
		cmp.Compare(id.GroupKind.Kind, other.GroupKind.Kind), cmp.Compare(id.Namespace, other.Namespace),
		cmp.Compare(id.Name, other.Name), cmp.Compare(id.GroupKind.Group, other.GroupKind.Group),
	)
}
