package health

import (
	"cmp"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/identity"
)

// referencesIn reads the result of refs, each object once. What a reference leaves out is taken from base.
func referencesIn(value any, base Need) ([]Need, error) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	var refs []Need
	seen := map[Need]bool{}
	for _, item := range items {
		ref := base
		switch item := item.(type) {
		case nil:
		case string:
			ref.Name = item
		case map[string]any:
			ref = readReference(item, base)
		default:
			return nil, errors.New("the result is not a name, a reference or a list of those")
		}
		if ref.Name == "" || seen[ref] {
			continue
		}
		if ref.Kind == "" || ref.APIVersion == "" {
			return nil, fmt.Errorf("neither the reference to %q nor the entry has an apiVersion and a kind", excerpt(ref.Name))
		}
		refs, seen[ref] = append(refs, ref), true
	}
	return refs, nil
}

func readReference(ref map[string]any, r Need) Need {
	if entry, ok := identity.ParseInventory(textAt(ref, "id"), textAt(ref, "v")); ok {
		return Need{APIVersion: entry.APIVersion, Kind: entry.Kind, Namespace: entry.Namespace, Name: entry.Name}
	}
	r.Name, r.Namespace, r.Kind = textAt(ref, "name"), cmp.Or(textAt(ref, "namespace"), r.Namespace), cmp.Or(textAt(ref, "kind"), r.Kind)
	group := cmp.Or(textAt(ref, "apiGroup"), textAt(ref, "group"))
	switch apiVersion := textAt(ref, "apiVersion"); {
	case apiVersion != "":
		r.APIVersion = apiVersion
	case group != "" && group != r.GroupKind().Group:
		r.APIVersion = schema.GroupVersion{Group: group, Version: textAt(ref, "version")}.String()
	case r.APIVersion == "" && (ref["apiGroup"] == "" || ref["group"] == ""):
		r.APIVersion = "v1"
	}
	return r
}

// selectorIn reads the result of selector. An empty one selects nothing, as a Service's does.
func selectorIn(value any) (selector labels.Selector, err error) {
	switch value := value.(type) {
	case nil:
		return labels.Nothing(), nil
	case string:
		selector, err = labels.Parse(value)
	case map[string]any:
		selector, err = labelSelectorIn(value)
	default:
		err = errors.New("the result is not labels, a LabelSelector or a selector string")
	}
	if err == nil && selector.Empty() {
		return labels.Nothing(), nil
	}
	return selector, err
}

func labelSelectorIn(mapping map[string]any) (labels.Selector, error) {
	_, hasLabels := mapping["matchLabels"].(map[string]any)
	if _, hasExpressions := mapping["matchExpressions"].([]any); !hasLabels && !hasExpressions {
		mapping = map[string]any{"matchLabels": mapping}
	}
	var selector metav1.LabelSelector
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(mapping, &selector); err != nil {
		return nil, err
	}
	return metav1.LabelSelectorAsSelector(&selector)
}

// objectLabels lets a selector read labels without copying them.
type objectLabels map[string]any

func labelsOf(object map[string]any) objectLabels {
	l, _ := field[map[string]any](object, "metadata", "labels")
	return l
}

func (l objectLabels) Has(label string) bool   { _, ok := l.Lookup(label); return ok }
func (l objectLabels) Get(label string) string { return textAt(l, label) }

func (l objectLabels) Lookup(label string) (string, bool) {
	value, ok := l[label].(string)
	return value, ok
}

// workloadSelector narrows the search for a workload's ReplicaSets and Pods:
// Kubernetes' controllers disown those that spec.selector does not match.
func workloadSelector(owner map[string]any, owned Need) string {
	gk, _ := groupKindOf(owner)
	spec, _ := field[map[string]any](owner, "spec", "selector")
	if (gk.Group != "apps" && gk.Group != "batch") || (owned.Kind != "Pod" && owned.Kind != "ReplicaSet") {
		return ""
	}
	selector, err := labelSelectorIn(spec)
	if err != nil {
		return ""
	}
	return selector.String()
}
