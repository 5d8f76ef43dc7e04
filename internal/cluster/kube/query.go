package kube

import (
	"context"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
)

const pageSize = 500

// Query asks for objects of one type. It costs one list and one watch, however
// many objects it names.
type Query struct {
	Type Type
	// Namespace is empty for all of them, and ignored for a cluster-scoped type.
	Namespace string
	// Selector is a label selector. Use it or Names.
	Selector string
	// Names is sorted. Empty means any name.
	Names []string
}

// Listing answers a Query. It must not be modified.
type Listing struct {
	Objects map[types.NamespacedName]*unstructured.Unstructured
	// Deleted holds the last state of each object that a watch has seen go since
	// the previous Listing.
	Deleted []*unstructured.Unstructured
	// Err is why nothing is known of any object.
	Err error
	// Errs is why nothing is known of some named objects.
	Errs map[string]error
}

func (q Query) key() string {
	return strings.Join(append([]string{q.Type.String(), q.Namespace, q.Selector}, q.Names...), "\x00")
}

func (q Query) on(client dynamic.Interface) dynamic.ResourceInterface {
	resource := client.Resource(q.Type.GroupVersion().WithResource(q.Type.Resource))
	if q.Type.Namespaced {
		return resource.Namespace(q.Namespace)
	}
	return resource
}

// options selects a lone name on the server, which also suits a role that is
// limited to that name.
func (q Query) options() metav1.ListOptions {
	options := metav1.ListOptions{LabelSelector: q.Selector}
	if len(q.Names) == 1 {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", q.Names[0]).String()
	}
	return options
}

func (q Query) wants(obj *unstructured.Unstructured) bool {
	_, named := slices.BinarySearch(q.Names, obj.GetName())
	return named || len(q.Names) == 0
}

func nameOf(obj *unstructured.Unstructured) types.NamespacedName {
	return types.NamespacedName{Namespace: obj.GetNamespace(), Name: obj.GetName()}
}

// fetch reads the present state, never the server's cache of an earlier one.
// The version is where a watch can take over, or empty.
func (q Query) fetch(ctx context.Context, client dynamic.Interface) (listing Listing, version string) {
	listing, version = q.list(ctx, q.on(client))
	switch err := listing.Err; {
	case len(q.Names) > 0 && (apierrors.IsForbidden(err) || apierrors.IsMethodNotSupported(err)):
		return q.getEach(ctx, q.on(client)), ""
	case apierrors.IsNotFound(err):
		listing.Err = noType(q.Type.GroupKind())
	}
	return listing, version
}

func (q Query) list(ctx context.Context, client dynamic.ResourceInterface) (Listing, string) {
	objects := map[types.NamespacedName]*unstructured.Unstructured{}
	options := q.options()
	options.Limit = pageSize
	for {
		page, err := client.List(ctx, options)
		if err != nil {
			return Listing{Err: describe(err)}, ""
		}
		for _, obj := range page.Items {
			if q.wants(&obj) {
				objects[nameOf(&obj)] = &obj
			}
		}
		if options.Continue = page.GetContinue(); options.Continue == "" {
			return Listing{Objects: objects}, page.GetResourceVersion()
		}
	}
}

// getEach is for a user who may get but not list.
func (q Query) getEach(ctx context.Context, client dynamic.ResourceInterface) Listing {
	listing := Listing{Objects: map[types.NamespacedName]*unstructured.Unstructured{}, Errs: map[string]error{}}
	for _, name := range q.Names {
		obj, err := client.Get(ctx, name, metav1.GetOptions{})
		switch {
		case err == nil:
			listing.Objects[nameOf(obj)] = obj
		case apierrors.IsForbidden(err):
			listing.Errs[name] = err
		case !apierrors.IsNotFound(err):
			return Listing{Err: describe(err)}
		}
	}
	return listing
}
