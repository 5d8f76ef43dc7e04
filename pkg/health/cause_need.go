package health

import (
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Need asks for the objects of one kind in one namespace, so that many failing
// objects share a few requests. A Need will always be usable as a map key.
type Need struct {
	// APIVersion names the group. Its version is a hint, and may be empty.
	APIVersion string
	Kind       string
	// Namespace is empty for all namespaces. Ignore it for a cluster-scoped kind.
	Namespace string

	// The rest say which objects will do, and an answer may hold others too. The
	// next three are set only with [Related.Narrow].

	// Name is that of the object or, for Events, of the object that they are about.
	Name string
	// Owner is the name in one of their ownerReferences.
	Owner         string
	LabelSelector string
	// TroubleOnly leaves out the objects that are Current, and have neither needs nor warnings.
	TroubleOnly bool

	// bare is set if it only matters whether the objects exist.
	bare bool
}

// GroupKind returns the kind to list.
func (n Need) GroupKind() schema.GroupKind {
	return schema.FromAPIVersionAndKind(n.APIVersion, n.Kind).GroupKind()
}

// MetadataOnly reports whether only the objects' metadata is read. That is so for
// Secrets and some ConfigMaps, so list them as PartialObjectMetadata to keep their data out of memory.
func (n Need) MetadataOnly() bool { return n.bare || n.GroupKind() == secretKind }

// FieldSelector is a field selector that makes the list shorter, or empty. The
// verdict is the same without it.
func (n Need) FieldSelector() string {
	switch isEvents := n.GroupKind() == eventKind; {
	case isEvents && n.Name != "":
		return "type=Warning,involvedObject.name=" + fields.EscapeValue(n.Name)
	case isEvents:
		return "type=Warning"
	case n.Name != "":
		return "metadata.name=" + fields.EscapeValue(n.Name)
	}
	return ""
}

var (
	secretKind    = schema.GroupKind{Kind: "Secret"}
	configMapKind = schema.GroupKind{Kind: "ConfigMap"}
	eventKind     = schema.GroupKind{Kind: "Event"}
)

// whole asks for the kind's objects in the whole namespace.
func (n Need) whole() Need {
	n.Name, n.Owner, n.LabelSelector = "", "", ""
	return n
}

// key is equal for needs that differ only in version.
func (n Need) key() Need {
	n.APIVersion = n.GroupKind().Group + "/"
	return n
}
