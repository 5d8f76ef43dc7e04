package release

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// RulesLabel marks a ConfigMap that holds rules for the bundle that it is in.
const RulesLabel = health.RulesAnnotation

// bundledRules reads the ConfigMaps among a bundle's objects that have [RulesLabel].
// Each key is a file, and a later ConfigMap or key lies above an earlier one.
func bundledRules(objects []*unstructured.Unstructured) (rules []health.Rule, _ error) {
	configMaps := slices.DeleteFunc(slices.Clone(objects), func(obj *unstructured.Unstructured) bool {
		_, isLabelled := obj.GetLabels()[RulesLabel]
		return !isLabelled || obj.GetAPIVersion() != "v1" || obj.GetKind() != "ConfigMap"
	})
	slices.SortFunc(configMaps, func(a, b *unstructured.Unstructured) int { return identity.Of(a).Compare(identity.Of(b)) })
	for _, obj := range configMaps {
		var cm corev1.ConfigMap
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, &cm); err != nil {
			return nil, fmt.Errorf("ConfigMap %s: %w", obj.GetName(), err)
		}
		// kubectl puts a file that is not UTF-8 in binaryData.
		files := map[string][]byte{}
		maps.Copy(files, cm.BinaryData)
		for key, file := range cm.Data {
			files[key] = []byte(file)
		}
		for _, key := range slices.Sorted(maps.Keys(files)) {
			more, err := health.ParseRules("ConfigMap "+cm.Name+"/"+key, files[key])
			if err != nil {
				return nil, err
			}
			rules = health.Stack(rules, more)
		}
	}
	return rules, nil
}

// WithoutGuesses leaves out the pack that covers every kind. Fleet has a guess of its own.
func WithoutGuesses(defaults []health.Rule) []health.Rule {
	return slices.DeleteFunc(slices.Clone(defaults), func(rule health.Rule) bool { return rule.Source.Pack == "generic" })
}

// LeftToFleet reports whether Fleet's verdict on an object stands although a rule
// covers it. That is so if it is being deleted, or if an ignored condition may be
// all that holds it back. opts are from [Release.Options].
func LeftToFleet(ctx context.Context, ev *health.Evaluator, obj *unstructured.Unstructured, opts bundle.Options) bool {
	without := obj
	if opts.BeforeJudge != nil {
		without = opts.BeforeJudge(obj)
	}
	isDeleting := obj.GetDeletionTimestamp() != nil
	if without == obj && !isDeleting {
		return false
	}
	look := func(obj *unstructured.Unstructured) health.Result {
		result, _ := ev.Evaluate(ctx, obj) // a done ctx also fails the look that follows
		return result
	}
	if isCurrent := look(obj).Status == health.Current; isCurrent || without == obj {
		return isCurrent && isDeleting
	}
	// Waiting can be for the condition, or for a field that comes with it. Only a
	// failure that shows both without the condition and with it met is another matter.
	return !isFailing(look(without)) || !isFailing(look(withMet(obj, without)))
}

func isFailing(r health.Result) bool {
	return r.Reason == health.ReasonGrace || (r.Status == health.Failed && r.Reason != health.ReasonDeadlineExceeded && r.Reason != health.ReasonExpired)
}

// withMet returns obj with each condition that without lacks set to True.
func withMet(obj, without *unstructured.Unstructured) *unstructured.Unstructured {
	met := obj.DeepCopy()
	all, _, _ := unstructured.NestedSlice(met.Object, "status", "conditions")
	kept, _, _ := unstructured.NestedSlice(without.Object, "status", "conditions")
	for _, condition := range all {
		if fields, ok := condition.(map[string]any); ok && !slices.ContainsFunc(kept, func(k any) bool { return reflect.DeepEqual(k, condition) }) {
			fields["status"] = "True"
		}
	}
	_ = unstructured.SetNestedSlice(met.Object, all, "status", "conditions") // they came from there
	return met
}

// WithMode returns a BundleDeployment whose label for the mode stands as its annotation,
// unless it has that: Fleet copies a Bundle's labels, and not its annotations. A faulty
// mode is left out, so that the agent's applies.
func WithMode(bd *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	place, annotations := "annotation", map[string]string{}
	maps.Copy(annotations, bd.GetAnnotations())
	value, ok := annotations[mode.Annotation]
	if !ok {
		if value, ok = bd.GetLabels()[mode.Annotation]; !ok {
			return bd, nil
		}
		place, annotations[mode.Annotation] = "label", value
	}
	_, err := mode.Parse(value, mode.Off)
	if err != nil {
		err = fmt.Errorf("%s %s: %w", place, mode.Annotation, err)
		delete(annotations, mode.Annotation)
	}
	bd = bd.DeepCopy()
	bd.SetAnnotations(annotations)
	return bd, err
}

// WithBundled lays a bundle's rules above the central ones.
func WithBundled(stack layers.Stack, objects []*unstructured.Unstructured) (layers.Stack, error) {
	bundled, err := bundledRules(objects)
	if err != nil || len(bundled) == 0 {
		return stack, err
	}
	// As a default, a faulty rule would show only once an object needed it.
	below := stack
	below.Override = nil
	_, err = below.Evaluator(bundled)
	stack.Central = health.Stack(stack.Central, bundled)
	return stack, err
}
