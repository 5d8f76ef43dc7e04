package lists

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/pkg/health"
)

const (
	// MaxObjects bounds one list.
	MaxObjects = 20_000
	pageSize   = 500
	// timeout keeps a slow list from holding up a poll.
	timeout = 10 * time.Second
)

// Lister is the part of a client that a Fetch uses.
type Lister interface {
	List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error
}

// With fetches with a host's own client, and so with its permissions.
func With(c Lister, mapper meta.RESTMapper) Fetch {
	return func(ctx context.Context, need health.Need, limit int) ([]*unstructured.Unstructured, error) {
		mapping, err := mapper.RESTMapping(need.GroupKind())
		if meta.IsNoMatchError(err) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		// A cause's fields are known only in the version that its rule names.
		if version := schema.FromAPIVersionAndKind(need.APIVersion, need.Kind).Version; version != "" && version != mapping.GroupVersionKind.Version {
			if hinted, err := mapper.RESTMapping(need.GroupKind(), version); err == nil {
				mapping = hinted
			}
		}
		if mapping.Scope.Name() == meta.RESTScopeNameRoot {
			need.Namespace = ""
		}
		ctx, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		return listPages(ctx, c, mapping.GroupVersionKind, need, limit)
	}
}

func listPages(ctx context.Context, c Lister, gvk schema.GroupVersionKind, need health.Need, limit int) ([]*unstructured.Unstructured, error) {
	selector, err := labels.Parse(need.LabelSelector)
	if err != nil {
		return nil, err
	}
	opts := &client.ListOptions{Namespace: need.Namespace, LabelSelector: selector, Limit: int64(min(limit, pageSize))}
	if selector := need.FieldSelector(); selector != "" {
		opts.FieldSelector = fields.ParseSelectorOrDie(selector)
	}
	var objects []*unstructured.Unstructured
	for len(objects) < limit {
		var page client.ObjectList = new(unstructured.UnstructuredList)
		if need.MetadataOnly() {
			page = new(metav1.PartialObjectMetadataList)
		}
		page.GetObjectKind().SetGroupVersionKind(gvk.GroupVersion().WithKind(gvk.Kind + "List"))
		if err := c.List(ctx, page, opts); err != nil {
			return nil, err
		}
		objects = appendItems(objects, page)
		switch opts.Continue = page.GetContinue(); opts.Continue {
		case "":
			return objects, nil
		case "continue-not-supported": // controller-runtime's cache, which has no pages
			if len(objects) < int(opts.Limit) {
				return objects, nil
			}
			return objects, health.ErrPartial
		}
	}
	return objects, health.ErrPartial
}

func appendItems(objects []*unstructured.Unstructured, page client.ObjectList) []*unstructured.Unstructured {
	switch page := page.(type) {
	case *unstructured.UnstructuredList:
		for i := range page.Items {
			objects = append(objects, &page.Items[i])
		}
	case *metav1.PartialObjectMetadataList:
		for i := range page.Items {
			item, obj := &page.Items[i], new(unstructured.Unstructured)
			obj.SetNamespace(item.Namespace)
			obj.SetName(item.Name)
			obj.SetUID(item.UID)
			obj.SetLabels(item.Labels)
			obj.SetOwnerReferences(item.OwnerReferences)
			obj.SetDeletionTimestamp(item.DeletionTimestamp)
			objects = append(objects, obj)
		}
	}
	return objects
}
