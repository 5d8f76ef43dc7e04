package health

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// reference is one object that refs names.
type reference struct {
	Need
	name string
}

// referencesIn reads the result of refs. What a reference leaves out is taken from base.
func referencesIn(value any, base Need) ([]reference, error) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	var refs []reference
	for _, item := range items {
		ref := reference{Need: base}
		switch item := item.(type) {
		case nil:
		case string:
			ref.name = item
		case map[string]any:
			ref.read(item)
		default:
			return nil, errors.New("the result is not a name, a reference or a list of those")
		}
		if ref.name == "" {
			continue
		}
		if ref.Kind == "" || ref.APIVersion == "" {
			return nil, fmt.Errorf("neither the reference to %q nor the entry has an apiVersion and a kind", excerpt(ref.name))
		}
		refs = append(refs, ref)
	}
	return refs, nil
}

func (r *reference) read(ref map[string]any) {
	if r.readInventoryEntry(textAt(ref, "id"), textAt(ref, "v")) {
		return
	}
	r.name, r.Namespace, r.Kind = textAt(ref, "name"), cmp.Or(textAt(ref, "namespace"), r.Namespace), cmp.Or(textAt(ref, "kind"), r.Kind)
	group := cmp.Or(textAt(ref, "apiGroup"), textAt(ref, "group"))
	switch apiVersion := textAt(ref, "apiVersion"); {
	case apiVersion != "":
		r.APIVersion = apiVersion
	case group != "" && group != r.GroupKind().Group:
		r.APIVersion = schema.GroupVersion{Group: group, Version: textAt(ref, "version")}.String()
	case r.APIVersion == "" && (ref["apiGroup"] == "" || ref["group"] == ""):
		r.APIVersion = "v1"
	}
}

// readInventoryEntry reads Flux's NAMESPACE_NAME_GROUP_KIND, in which a colon
// in the name is written as two underscores.
func (r *reference) readInventoryEntry(id, version string) bool {
	parts := strings.Split(id, "_")
	if len(parts) < 4 {
		return false
	}
	last := len(parts) - 1
	r.Namespace, r.name, r.Kind = parts[0], strings.ReplaceAll(strings.Join(parts[1:last-1], "_"), "__", ":"), parts[last]
	r.APIVersion = cmp.Or(schema.GroupVersion{Group: parts[last-1], Version: version}.String(), "v1")
	return true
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

func labelsOf(obj *unstructured.Unstructured) objectLabels {
	l, _ := field[map[string]any](obj.Object, "metadata", "labels")
	return l
}

func (l objectLabels) Has(label string) bool   { _, ok := l.Lookup(label); return ok }
func (l objectLabels) Get(label string) string { return textAt(l, label) }

func (l objectLabels) Lookup(label string) (string, bool) {
	value, ok := l[label].(string)
	return value, ok
}
