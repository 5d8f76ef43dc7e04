package live

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

var (
	podKind        = schema.GroupKind{Kind: "Pod"}
	serviceKind    = schema.GroupKind{Kind: "Service"}
	deploymentKind = schema.GroupKind{Group: "apps", Kind: "Deployment"}
)

// backing is the Pods behind one object, or why they are not known.
type backing struct {
	pods []*unstructured.Unstructured
	err  error
}

// podsBehind finds the Pods behind each item that the set depends on.
func (l *look) podsBehind(ctx context.Context, items []bundle.Item, objects liveObjects) map[identity.ID]backing {
	finder := podFinder{look: l, lists: map[health.Need]objectList{}}
	found := map[identity.ID]backing{}
	for _, item := range items {
		id := identity.OfRef(item.Ref)
		if obj := objects[id]; obj != nil && counts(item) {
			pods, err := finder.behind(ctx, obj)
			found[id] = backing{pods, err}
		}
	}
	return found
}

// podFinder shares its lists with the search for causes, so they are watched and recorded once.
type podFinder struct {
	look  *look
	lists map[health.Need]objectList
}

type objectList struct {
	sorted []*unstructured.Unstructured
	byUID  map[types.UID]*unstructured.Unstructured
	err    error
}

func (f podFinder) list(ctx context.Context, need health.Need) objectList {
	list, done := f.lists[need]
	if done {
		return list
	}
	answer := f.look.list(ctx, []health.Need{need})[0]
	list = objectList{sorted: answer.Objects, byUID: make(map[types.UID]*unstructured.Unstructured, len(answer.Objects))}
	for _, obj := range answer.Objects {
		list.byUID[obj.GetUID()] = obj
	}
	if answer.Err != nil {
		list.err = fmt.Errorf("cannot read %s objects: %w", need.Kind, answer.Err)
	}
	f.lists[need] = list
	return list
}

// behind gives a Pod itself, the Pods that a Service selects, and those that
// anything else both selects and controls: workloads often share their labels.
func (f podFinder) behind(ctx context.Context, obj *unstructured.Unstructured) (pods []*unstructured.Unstructured, err error) {
	kind := obj.GroupVersionKind().GroupKind()
	if kind == podKind {
		return []*unstructured.Unstructured{obj}, nil
	}
	selector := selectorOf(obj)
	if selector == nil || obj.GetNamespace() == "" || kind == serviceKind && selector.Empty() {
		return nil, nil
	}
	all := f.list(ctx, health.Need{APIVersion: "v1", Kind: podKind.Kind, Namespace: obj.GetNamespace()})
	for _, pod := range all.sorted {
		if pod.GetDeletionTimestamp() != nil || !selector.Matches(labels.Set(pod.GetLabels())) {
			continue
		}
		related := kind == serviceKind
		if !related {
			if related, err = f.controls(ctx, obj, pod); err != nil {
				return nil, err
			}
		}
		if related {
			pods = append(pods, pod)
		}
	}
	return pods, all.err
}

// controls reports whether obj is the Pod's controller, or its controller's.
func (f podFinder) controls(ctx context.Context, obj, pod *unstructured.Unstructured) (bool, error) {
	owner, kind := metav1.GetControllerOfNoCopy(pod), obj.GroupVersionKind().GroupKind()
	switch {
	case owner == nil:
		return false, nil
	case owner.UID == obj.GetUID():
		return true, nil
	case slices.Contains([]string{"", "apps", "batch", "policy"}, kind.Group) && (kind != deploymentKind || owner.Kind != "ReplicaSet"):
		return false, nil // no need to ask: of these, only a Deployment selects Pods through another object
	}
	owners := f.list(ctx, health.Need{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: pod.GetNamespace()})
	between := owners.byUID[owner.UID]
	return between != nil && metav1.IsControlledBy(between, obj), owners.err
}

// selectorOf reads spec.selector or else status.selector, where the scale
// subresource has it. It is nil if there is neither. One in a form of its own
// selects everything, which leaves it to ownership.
func selectorOf(obj *unstructured.Unstructured) labels.Selector {
	for _, part := range []string{"spec", "status"} {
		switch value, _, _ := unstructured.NestedFieldNoCopy(obj.Object, part, "selector"); value := value.(type) {
		case string:
			if selector, err := labels.Parse(value); err == nil {
				return selector
			}
			return labels.Everything()
		case map[string]any:
			if plain, _, err := unstructured.NestedStringMap(obj.Object, part, "selector"); err == nil {
				return labels.SelectorFromSet(plain)
			}
			var typed metav1.LabelSelector
			if runtime.DefaultUnstructuredConverter.FromUnstructured(value, &typed) == nil {
				if selector, err := metav1.LabelSelectorAsSelector(&typed); err == nil {
					return selector
				}
			}
			return labels.Everything()
		}
	}
	return nil
}
