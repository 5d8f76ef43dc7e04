package release

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/celhealth/celhealth/internal/base/diff"
	"github.com/celhealth/celhealth/pkg/bundle"
)

type driftDetection struct {
	Ignore []struct {
		Paths  []string `json:"paths"`
		Target target   `json:"target"`
	} `json:"ignore"`
}

// In a target the selectors are label selectors, and the rest regular
// expressions for the whole value. Empty matches anything.
type target struct {
	Group              string `json:"group"`
	Version            string `json:"version"`
	Kind               string `json:"kind"`
	Name               string `json:"name"`
	Namespace          string `json:"namespace"`
	LabelSelector      string `json:"labelSelector"`
	AnnotationSelector string `json:"annotationSelector"`
}

// WithoutIgnored returns a manifest that no longer asks for the fields in
// spec.driftDetection.ignore. namespace is that of objects that name none.
func (r *Release) WithoutIgnored(manifest []*unstructured.Unstructured, namespace string) ([]*unstructured.Unstructured, error) {
	var settings driftDetection
	written, _ := r.field("spec", "driftDetection").(map[string]any)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(written, &settings); err != nil {
		return nil, fmt.Errorf("spec.driftDetection: %w", err)
	}
	kept := slices.Clone(manifest)
	for n, rule := range settings.Ignore {
		matches, err := rule.Target.compile(namespace)
		if err != nil {
			return nil, fmt.Errorf("spec.driftDetection.ignore[%d].target: %w", n, err)
		}
		for i, obj := range manifest {
			if matches(obj) {
				kept[i] = without(kept[i], rule.Paths)
			}
		}
	}
	return kept, nil
}

// Ignoring leaves those fields out of the live objects too, where they would count as added by hand.
func (r *Release) Ignoring(opts bundle.Options, namespace string) bundle.Options {
	before := opts.BeforeCompare
	opts.BeforeCompare = func(obj *unstructured.Unstructured) *unstructured.Unstructured {
		// Only a live object has a UID. The manifest has been through WithoutIgnored.
		if obj.GetUID() != "" {
			if kept, err := r.WithoutIgnored([]*unstructured.Unstructured{obj}, namespace); err == nil {
				obj = kept[0]
			}
		}
		if before != nil {
			return before(obj)
		}
		return obj
	}
	return opts
}

func (t target) compile(namespace string) (func(*unstructured.Unstructured) bool, error) {
	byLabel, labelErr := labels.Parse(t.LabelSelector)
	byAnnotation, annotationErr := labels.Parse(t.AnnotationSelector)
	errs := []error{labelErr, annotationErr}
	var patterns []*regexp.Regexp
	for _, source := range []string{t.Group, t.Version, t.Kind, t.Name, t.Namespace} {
		pattern, err := regexp.Compile("^(?:" + cmp.Or(source, ".*") + ")$")
		patterns, errs = append(patterns, pattern), append(errs, err)
	}
	return func(obj *unstructured.Unstructured) bool {
		gvk := obj.GroupVersionKind()
		values := []string{gvk.Group, gvk.Version, gvk.Kind, obj.GetName(), cmp.Or(obj.GetNamespace(), namespace)}
		// Helm adds this label as it applies an object.
		applied := labels.Merge(obj.GetLabels(), labels.Set{"app.kubernetes.io/managed-by": "Helm"})
		return slices.EqualFunc(patterns, values, (*regexp.Regexp).MatchString) &&
			byLabel.Matches(applied) && byAnnotation.Matches(labels.Set(obj.GetAnnotations()))
	}, errors.Join(errs...)
}

// without drops the value at each JSON pointer. A list item becomes null, which a
// comparison passes over. The empty pointer is the whole object.
func without(obj *unstructured.Unstructured, pointers []string) *unstructured.Unstructured {
	out := (&unstructured.Unstructured{Object: diff.FoldStringData(obj.Object)}).DeepCopy()
	for _, pointer := range pointers {
		if path, ok := strings.CutPrefix(pointer, "/"); ok {
			blank(out.Object, strings.Split(path, "/"))
		}
	}
	// These say which object it is and how it is treated, so they must stay.
	out.SetGroupVersionKind(obj.GroupVersionKind())
	out.SetName(obj.GetName())
	out.SetNamespace(obj.GetNamespace())
	annotations := labels.Merge(out.GetAnnotations(), nil)
	for key, value := range obj.GetAnnotations() {
		if strings.HasPrefix(key, "helm.sh/hook") || key == diff.DriftDetection {
			annotations[key] = value
		}
	}
	if slices.Contains(pointers, "") {
		annotations[diff.DriftDetection] = "disabled"
	}
	if !maps.Equal(annotations, out.GetAnnotations()) {
		out.SetAnnotations(annotations)
	}
	return out
}

var unescape = strings.NewReplacer("~1", "/", "~0", "~")

func blank(parent any, path []string) {
	token, isLast := unescape.Replace(path[0]), len(path) == 1
	switch parent := parent.(type) {
	case map[string]any:
		if isLast {
			delete(parent, token)
		} else {
			blank(parent[token], path[1:])
		}
	case []any:
		switch i, err := strconv.Atoi(token); {
		case err != nil || i < 0 || i >= len(parent):
		case isLast:
			parent[i] = nil
		default:
			blank(parent[i], path[1:])
		}
	}
}
