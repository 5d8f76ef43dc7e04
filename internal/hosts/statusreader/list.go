package statusreader

import (
	"context"
	"errors"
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
	// listTimeout keeps a slow list from holding up the poll.
	listTimeout = 10 * time.Second
	pageSize    = 500
	maxListed   = 20_000
)

// list answers a need with the host's own client, and so with its permissions.
func (r *Reader[I, C, S]) list(ctx context.Context, cluster C, need health.Need) ([]*unstructured.Unstructured, error) {
	mapping, err := r.mapper.RESTMapping(need.GroupKind())
	if meta.IsNoMatchError(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	// A cause's fields are known only in the version that its rule names.
	if version := schema.FromAPIVersionAndKind(need.APIVersion, need.Kind).Version; version != "" && version != mapping.GroupVersionKind.Version {
		if hinted, err := r.mapper.RESTMapping(need.GroupKind(), version); err == nil {
			mapping = hinted
		}
	}
	if mapping.Scope.Name() == meta.RESTScopeNameRoot {
		need.Namespace = ""
	}
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	if c := r.module.Client(cluster); c != nil {
		return listPages(ctx, c, mapping.GroupVersionKind, need)
	}
	if need.MetadataOnly() {
		return nil, errors.New("this host cannot list them without their data")
	}
	list := new(unstructured.UnstructuredList)
	list.SetGroupVersionKind(mapping.GroupVersionKind)
	if err := cluster.ListNamespaceScoped(ctx, list, need.Namespace, labels.Everything()); err != nil {
		return nil, err
	}
	return appendItems(nil, list), nil
}

func listPages(ctx context.Context, c client.Reader, gvk schema.GroupVersionKind, need health.Need) ([]*unstructured.Unstructured, error) {
	opts := &client.ListOptions{Namespace: need.Namespace, Limit: pageSize}
	if selector := need.FieldSelector(); selector != "" {
		opts.FieldSelector = fields.ParseSelectorOrDie(selector)
	}
	var objects []*unstructured.Unstructured
	for len(objects) < maxListed {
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
			if len(objects) < pageSize {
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
