package kube

import (
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
)

// Query asks for objects of one type. It costs one list and one watch, however
// many objects it names.
type Query struct {
	Type Type
	// Namespace is empty for all of them, and ignored for a cluster-scoped type.
	Namespace string
	// Names is sorted. Empty means any name. Use it or the fields below.
	Names []string
	// Selector is a label selector.
	Selector      string
	FieldSelector string
	// MetadataOnly leaves all but each object's metadata on the server.
	MetadataOnly bool
	// PageSize is 500 by default.
	PageSize int64
}

// Listing answers a Query. It must not be modified.
type Listing struct {
	Objects map[types.NamespacedName]*unstructured.Unstructured
	// Events are the changes since the previous look, for a Reader that follows.
	// What the first list finds is Added.
	Events []Event
	// Err is why nothing is known of any object.
	Err error
	// Errs is why nothing is known of some named objects.
	Errs map[string]error
}

// Sorted returns the objects by namespace and name.
func (l Listing) Sorted() []*unstructured.Unstructured {
	objects := make([]*unstructured.Unstructured, 0, len(l.Objects))
	for _, name := range sortedNames(l.Objects) {
		objects = append(objects, l.Objects[name])
	}
	return objects
}

// Event is a change that a watch reported, or that a new list showed.
type Event struct {
	At time.Time
	// Type is Added, Modified or Deleted.
	Type   watch.EventType
	Object *unstructured.Unstructured
}

func (q Query) key() string {
	if !q.Type.Namespaced {
		q.Namespace = ""
	}
	return strings.Join(append([]string{q.Type.String(), q.Namespace, q.Selector, q.FieldSelector, fmt.Sprint(q.MetadataOnly)}, q.Names...), "\x00")
}

func (q Query) on(api API) dynamic.ResourceInterface {
	client := api.Objects
	if q.MetadataOnly {
		client = api.Metadata
	}
	resource := client.Resource(q.Type.GroupVersion().WithResource(q.Type.Resource))
	if q.Type.Namespaced {
		return resource.Namespace(q.Namespace)
	}
	return resource
}

// options selects a lone name on the server, which also suits a role that is
// limited to that name.
func (q Query) options() metav1.ListOptions {
	options := metav1.ListOptions{LabelSelector: q.Selector, FieldSelector: q.FieldSelector}
	if len(q.Names) == 1 {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", q.Names[0]).String()
	}
	return options
}

func (q Query) wants(obj *unstructured.Unstructured) bool {
	_, named := slices.BinarySearch(q.Names, obj.GetName())
	return named || len(q.Names) == 0
}

// admit refuses what is not an object of the type, since with no status to show
// it would pass for healthy. It gives bare metadata its type back.
func (q Query) admit(obj *unstructured.Unstructured) error {
	if q.MetadataOnly && obj.GetKind() == "PartialObjectMetadata" {
		obj.SetGroupVersionKind(q.Type.GroupVersionKind)
	}
	if obj.GroupVersionKind() != q.Type.GroupVersionKind || obj.GetName() == "" {
		return q.wrongAnswer(obj.GetKind())
	}
	return nil
}

func (q Query) wrongAnswer(kind string) error {
	return fmt.Errorf("the server was asked for %s, and answered with something else (kind %q)", q.Type.Resource, kind)
}

func nameOf(obj *unstructured.Unstructured) types.NamespacedName {
	return types.NamespacedName{Namespace: obj.GetNamespace(), Name: obj.GetName()}
}
