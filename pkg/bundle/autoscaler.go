package bundle

import (
	"cmp"
	"math"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/identity"
)

// autoscalers holds, for each target, the replica counts that may be chosen for it.
type autoscalers map[identity.ID][]bounds

type bounds struct{ least, most int64 }

func autoscalersOf(s Set) autoscalers {
	all := autoscalers{}
	for _, obj := range slices.Concat(s.Live, s.Autoscalers) {
		target := func(key string) string {
			value, _, _ := unstructured.NestedString(obj.Object, "spec", "scaleTargetRef", key)
			return value
		}
		b := bounds{0, math.MaxInt64}
		switch obj.GroupVersionKind().GroupKind().String() {
		case "HorizontalPodAutoscaler.autoscaling":
			b = hpaBounds(obj)
		case "ScaledObject.keda.sh":
			// Idling, pausing and fallbacks all take KEDA outside its stated range.
		default:
			continue
		}
		ref := Ref{
			APIVersion: cmp.Or(target("apiVersion"), "apps/v1"), Kind: cmp.Or(target("kind"), "Deployment"),
			Namespace: obj.GetNamespace(), Name: target("name"),
		}
		all[ref.id()] = append(all[ref.id()], b)
	}
	return all
}

func hpaBounds(hpa *unstructured.Unstructured) bounds {
	b := bounds{1, math.MaxInt64}
	// KEDA scales to zero behind the back of the autoscaler that it creates.
	if slices.ContainsFunc(hpa.GetOwnerReferences(), func(o metav1.OwnerReference) bool { return o.Kind == "ScaledObject" }) {
		b.least = 0
	} else if n, ok := integer(hpa, "spec", "minReplicas"); ok {
		b.least = n
	}
	if n, ok := integer(hpa, "spec", "maxReplicas"); ok {
		b.most = n
	}
	return b
}

// explainsReplicas reports whether an autoscaler could have set live's replicas.
// One that was scaled to zero by hand, which switches its autoscaler off, has drifted.
func (a autoscalers) explainsReplicas(live *unstructured.Unstructured) bool {
	replicas, ok := integer(live, "spec", "replicas")
	return ok && slices.ContainsFunc(a[RefOf(live).id()], func(b bounds) bool { return b.least <= replicas && replicas <= b.most })
}

// integer also accepts what encoding/json makes of a number.
func integer(obj *unstructured.Unstructured, path ...string) (int64, bool) {
	n, ok, _ := unstructured.NestedNumberAsFloat64(obj.Object, path...)
	return int64(n), ok
}
