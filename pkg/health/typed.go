package health

import (
	"fmt"
	"reflect"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// FromTyped returns a Go object, such as an *appsv1.Deployment, in the form that
// an Evaluator takes. A client leaves the apiVersion and kind of such an object
// empty, so they are then looked up in scheme. obj is not modified.
func FromTyped(obj runtime.Object, scheme *runtime.Scheme) (*unstructured.Unstructured, error) {
	if v := reflect.ValueOf(obj); !v.IsValid() || (v.Kind() == reflect.Pointer && v.IsNil()) {
		return nil, errNilObject
	}
	gvk := obj.GetObjectKind().GroupVersionKind()
	if gvk.Kind == "" || gvk.Version == "" {
		if scheme == nil {
			return nil, fmt.Errorf("the %T has no apiVersion or kind, and there is no scheme to find them in", obj)
		}
		kinds, _, err := scheme.ObjectKinds(obj)
		if err != nil {
			return nil, err
		}
		gvk = kinds[0]
		for _, other := range kinds[1:] {
			// Rules ignore the version.
			if other.GroupKind() != gvk.GroupKind() {
				return nil, fmt.Errorf("the scheme has %T as both %s and %s: set its apiVersion and kind", obj, gvk.GroupKind(), other.GroupKind())
			}
		}
	}
	if u, ok := obj.(runtime.Unstructured); ok {
		return &unstructured.Unstructured{Object: u.UnstructuredContent()}, nil
	}
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
	if err != nil {
		return nil, err
	}
	u := &unstructured.Unstructured{Object: content}
	u.SetGroupVersionKind(gvk)
	return u, nil
}
