package diff

import (
	"reflect"
	"slices"
	"sync"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	nodev1 "k8s.io/api/node/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	forkedjson "k8s.io/apimachinery/third_party/forked/golang/json"
)

// field is what is known about a place in an object. For Kubernetes' own kinds
// the Go type says how the server stores it; for the rest there are only names.
type field struct {
	name, parent string
	goType       reflect.Type // nil when unknown; never a pointer
	// present: the server tells a zero value here from an absent one.
	present    bool
	patchKey   string
	patchMerge bool
}

var builtInTypes = sync.OnceValue(func() map[schema.GroupVersionKind]reflect.Type {
	scheme := runtime.NewScheme()
	groups := runtime.NewSchemeBuilder(
		admissionv1.AddToScheme, appsv1.AddToScheme, autoscalingv1.AddToScheme, autoscalingv2.AddToScheme,
		batchv1.AddToScheme, corev1.AddToScheme, networkingv1.AddToScheme, nodev1.AddToScheme,
		policyv1.AddToScheme, rbacv1.AddToScheme, storagev1.AddToScheme,
	)
	utilruntime.Must(groups.AddToScheme(scheme))
	return scheme.AllKnownTypes()
})

func rootField(object map[string]any) field {
	t, ok := builtInTypes()[(&unstructured.Unstructured{Object: object}).GroupVersionKind()]
	if !ok {
		t = reflect.TypeFor[metav1.PartialObjectMetadata]()
	}
	return field{goType: t}
}

func (f field) typed() bool { return f.goType != nil }

func (f field) is(kind reflect.Kind) bool { return f.typed() && f.goType.Kind() == kind }

func (f field) withType(t reflect.Type) field {
	if t.Kind() == reflect.Pointer {
		t, f.present = t.Elem(), true
	}
	f.goType = t
	return f
}

func (f field) child(name string) field {
	child := field{name: name, parent: f.name}
	switch {
	case f.is(reflect.Map):
		child.present = true
		return child.withType(f.goType.Elem())
	case f.is(reflect.Struct):
		if t, strategies, key, err := forkedjson.LookupPatchMetadataForStruct(f.goType, name); err == nil {
			child.patchKey, child.patchMerge = key, slices.Contains(strategies, "merge")
			return child.withType(t)
		}
	}
	return child
}

func (f field) item() field {
	item := field{parent: f.name, present: true}
	if f.is(reflect.Slice) {
		return item.withType(f.goType.Elem())
	}
	return item
}

// mergeKey reports whether others may add to a list or reorder it, and the key
// of its items if they have one. Admission adds tolerations, controllers add a
// ServiceAccount's pull secrets, and older servers reorder an autoscaler's metrics.
func (f field) mergeKey() (string, bool) {
	return f.patchKey, f.patchMerge || f.name == "tolerations" || f.typed() && (f.name == "metrics" || f.name == "imagePullSecrets")
}

// defaultedFields are filled in by the server or a controller when empty.
var defaultedFields = sets.New(
	"apiGroup", "apiVersion", "clusterIP", "clusterIPs", "divisor", "failureThreshold", "finalizers", "healthCheckNodePort",
	"hostPort", "ipFamilies", "nodeName", "nodePort", "path", "periodSeconds", "policyTypes", "priorityClassName",
	"schedulerName", "serviceAccount", "serviceAccountName", "successThreshold", "targetPort",
	"terminationMessagePath", "timeoutSeconds", "volumeLifecycleModes", "volumeName",
)

// defaulted reports whether an empty value here leaves the choice to the
// server. That holds for every enumeration, such as imagePullPolicy.
func (f field) defaulted() bool {
	isEnum := f.is(reflect.String) && f.goType != reflect.TypeFor[string]()
	return f.typed() && !f.present && (isEnum || defaultedFields.Has(f.name))
}

var (
	quantityMaps   = sets.New("requests", "limits", "capacity", "hard")
	quantityFields = sets.New("cpu", "memory", "storage", "size", "sizeLimit")
)

func (f field) isQuantity() bool {
	if f.typed() {
		return f.goType == reflect.TypeFor[resource.Quantity]()
	}
	return quantityMaps.Has(f.parent) || quantityFields.Has(f.name)
}

func (f field) isBytes() bool {
	return f.goType == reflect.TypeFor[[]byte]() || !f.typed() && f.name == "caBundle"
}
