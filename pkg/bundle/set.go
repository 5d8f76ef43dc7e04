package bundle

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/identity"
)

// Set is what was asked for, and what was found. Every field is optional.
//
// To assess a cluster, set Desired, Namespace and ClusterScoped; fetch each of
// [Set.Refs] into Live or Unreadable; and list Autoscalers.
type Set struct {
	// Desired objects must exist, and be a subset of the live ones. They may be
	// partial. Those with a helm.sh/hook annotation are hooks, and need not exist.
	Desired []*unstructured.Unstructured
	// Namespace is that of desired objects that name none. When it is empty, such
	// an object matches the live one of its kind and name in any namespace.
	Namespace string
	// ClusterScoped reports whether a kind has no namespace. When it is nil, the
	// live objects decide.
	ClusterScoped func(schema.GroupKind) bool
	// HideValues keeps the values of all desired objects out of the verdict, as
	// those of Secrets always are.
	HideValues bool

	// Live objects are all judged, whether they are desired or not.
	Live []*unstructured.Unstructured
	// Unreadable holds the cause for each object that could not be read, which is
	// then Unknown even if Live has a copy. An object known not to exist belongs
	// in neither. A Ref without a name can stand for a list that failed.
	Unreadable map[Ref]error
	// Absent says why an object cannot exist, such as that the server lacks its
	// type. A Ref that is not desired gets a NotFound item of its own.
	Absent map[Ref]string
	// Earlier holds what Live held in earlier calls, oldest first, so that deleting
	// an unhealthy object cannot make the set Current. An object that has gone
	// since is NotFound, unless it was Current, was a hook, or had a controller.
	// Two copies of each are enough: its last, and its last without a deletionTimestamp.
	Earlier []*unstructured.Unstructured
	// Unapplied is true while nothing shows that Desired has been applied. An
	// absent Job with a TTL is then still to come, and not taken to have finished.
	Unapplied bool
	// Autoscalers are HorizontalPodAutoscalers from outside the set. They are not
	// judged, but excuse their targets' spec.replicas as those in Live do.
	Autoscalers []*unstructured.Unstructured
	// AutoscalersErr is why Autoscalers could not be listed. It matters only to an
	// object that differs in nothing but spec.replicas, which is then Unknown.
	AutoscalersErr error

	// Problems always appear in the verdict.
	Problems []Problem
}

// Refs returns the objects to fetch, once each and with their namespaces filled
// in: the desired objects, and the hooks that bear on the verdict.
func (s Set) Refs() []Ref {
	var refs []Ref
	seen := map[identity.ID]bool{}
	for _, obj := range s.Desired {
		if obj == nil || obj.GetName() == "" || hookOf(obj).outsideRollout() {
			continue
		}
		if ref := s.refOf(obj); !seen[ref.id()] {
			refs, seen[ref.id()] = append(refs, ref), true
		}
	}
	return refs
}

// AutoscalerNamespaces returns the namespaces in which to list Autoscalers:
// those where a desired object sets spec.replicas.
func (s Set) AutoscalerNamespaces() []string {
	var namespaces []string
	for _, obj := range s.Desired {
		if obj == nil {
			continue
		}
		if _, ok := integer(obj, "spec", "replicas"); ok && s.refOf(obj).Namespace != "" {
			namespaces = append(namespaces, s.refOf(obj).Namespace)
		}
	}
	slices.Sort(namespaces)
	return slices.Compact(namespaces)
}

// refOf places a desired object as the API server would.
func (s Set) refOf(obj *unstructured.Unstructured) Ref {
	ref := RefOf(obj)
	ref.Namespace = cmp.Or(ref.Namespace, s.Namespace)
	if s.ClusterScoped != nil && s.ClusterScoped(ref.id().GroupKind) {
		ref.Namespace = ""
	}
	return ref
}
