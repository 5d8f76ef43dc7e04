package watched

import (
	"context"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/pkg/health"
)

// Fetch answers a need as [Cache.Read] does, from the server.
func (c *Cache) Fetch(ctx context.Context, typ *meta.RESTMapping, need health.Need, metadataOnly bool) (objects []*unstructured.Unstructured, err error) {
	whole, partial := c.objects.Resource(typ.Resource).Namespace(need.Namespace), c.metadata.Resource(typ.Resource).Namespace(need.Namespace)
	var answer runtime.Object
	if need.Name != "" && !related.IsEvent(need.GroupKind()) {
		if metadataOnly {
			answer, err = partial.Get(ctx, need.Name, metav1.GetOptions{})
		} else {
			answer, err = whole.Get(ctx, need.Name, metav1.GetOptions{})
		}
		if err != nil {
			return nil, ignoreNotFound(err)
		}
		obj, err := plain(answer, typ.GroupVersionKind)
		return []*unstructured.Unstructured{obj}, err
	}
	for opts := (metav1.ListOptions{Limit: pageSize, LabelSelector: need.LabelSelector, FieldSelector: need.FieldSelector()}); ; {
		if metadataOnly {
			answer, err = partial.List(ctx, opts)
		} else {
			answer, err = whole.List(ctx, opts)
		}
		if err != nil {
			return nil, err
		}
		if err := meta.EachListItemWithAlloc(answer, func(item runtime.Object) error {
			obj, err := plain(item, typ.GroupVersionKind)
			objects = append(objects, obj)
			return err
		}); err != nil {
			return nil, err
		}
		objects = answering(need, objects)
		if opts.Continue = answer.(metav1.ListInterface).GetContinue(); opts.Continue == "" {
			return objects, nil
		}
	}
}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// answering keeps the objects that answer a need, in one order.
func answering(need health.Need, objects []*unstructured.Unstructured) []*unstructured.Unstructured {
	isExcluded := related.Excluded(need)
	objects = slices.DeleteFunc(objects, func(obj *unstructured.Unstructured) bool {
		return isExcluded(obj) || (need.Name == "" && need.Owner != "" &&
			!slices.ContainsFunc(obj.GetOwnerReferences(), func(owner metav1.OwnerReference) bool { return owner.Name == need.Owner }))
	})
	slices.SortFunc(objects, func(a, b *unstructured.Unstructured) int { return identity.Of(a).Compare(identity.Of(b)) })
	return objects
}
