package export

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// This file finds the entries that would be worse than none.

// reasonToLeaveOut returns nil for a kind that should have an entry.
func (p kindPlan) reasonToLeaveOut(ctx context.Context, manifests []*unstructured.Unstructured) (*Loss, error) {
	kind, r := p.target.GroupKind(), p.rules[0]
	leftOut := func(key, why string) *Loss { return &Loss{kind, key, "left out, since " + why} }
	harm, err := hangs(ctx, p.target, r, manifests)
	switch {
	case err != nil:
		return nil, err
	case selectorOf(r).IsCatchAll() && (r.Match != "" || harm != harmless):
		return leftOut("apiVersion", "only the catch-all covers it; kstatus judges it"), nil
	case r.Match != "":
		return leftOut("match", "Flux has one rule for a kind; kstatus judges it, and may call a broken object Current"), nil
	case harm == hangsWithoutStatus:
		return leftOut("lifecycle", "an object with no status is healthy, and Flux would wait for one until its timeout; kstatus judges it"), nil
	case harm == hangsWithoutSpec:
		return leftOut("lifecycle", "your manifest has no spec, and Flux would wait for one until its timeout; write spec: {} to get an entry"), nil
	}
	return nil, nil //nolint:nilnil // no reason is not an error
}

// groupLeftOut is for a group's entry, from which Flux cannot exempt a kind.
func groupLeftOut(group schema.GroupKind) Loss {
	return Loss{group, "kind", "left out, since the entry would also judge a kind that is left out; name your manifests with --for to get an entry for each other kind"}
}

type harm int

const (
	harmless harm = iota
	hangsWithoutStatus
	hangsWithoutSpec
)

// hangs looks for an object that only lifecycle lets the rule judge, and that
// no controller need ever change. Plain CEL cannot test for a top-level field.
func hangs(ctx context.Context, target schema.GroupVersionKind, r health.Rule, manifests []*unstructured.Unstructured) (harm, error) {
	if !isSet(r.Lifecycle) {
		return harmless, nil
	}
	r.Match = ""
	check, err := flatten(&r, false)
	if err != nil {
		return harmless, nil //nolint:nilerr // Export reports it, with the rule's place
	}
	entry := health.Rule{APIVersion: r.APIVersion, Kind: r.Kind, InProgress: check.InProgress, Failed: check.Failed, Current: check.Current}
	judge := func(r health.Rule, object map[string]any) (result health.Result) {
		var evaluator *health.Evaluator
		if err == nil {
			evaluator, err = health.New(nil, health.Options{Defaults: []health.Rule{r}})
		}
		if err == nil {
			result, err = evaluator.Evaluate(ctx, &unstructured.Unstructured{Object: object})
		}
		return result
	}

	bare := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{}}}
	bare.SetGroupVersionKind(target)
	bare.SetName("bare")
	ofKind := slices.DeleteFunc(slices.Clone(manifests), func(m *unstructured.Unstructured) bool {
		return m.GroupVersionKind().GroupKind() != target.GroupKind()
	})
	for _, obj := range slices.Concat(ofKind, []*unstructured.Unstructured{bare}, finalized(bare, r)) {
		object := obj.DeepCopy().Object
		delete(object, "status")
		// A paused object gets its status like any other.
		if ours := judge(r, object); ours.Status == health.Current && ours.Reason != health.ReasonSuspended {
			if object["spec"] == nil {
				object["spec"] = map[string]any{}
			}
			if judge(entry, object).Status != health.Current {
				return hangsWithoutStatus, err
			}
		}
	}
	for _, obj := range ofKind {
		if obj.Object["spec"] == nil && readsSpec(check) {
			return hangsWithoutSpec, err
		}
	}
	return harmless, err
}

// finalized returns bare with each set of finalizers in the tests of a pack that reads them: an operator may add one, and nothing else.
func finalized(bare *unstructured.Unstructured, r health.Rule) (objects []*unstructured.Unstructured) {
	if !slices.ContainsFunc(r.Variables, func(v health.Variable) bool { return strings.Contains(v.Expression, "metadata.finalizers") }) {
		return nil
	}
	source, _ := packs.TestsYAML(r.Source.Pack)
	tests, _ := ruletest.InlineTests(r.Source.Pack, []byte(source))
	for _, test := range tests {
		for _, step := range test.Steps {
			if finalizers := (&unstructured.Unstructured{Object: step.Object}).GetFinalizers(); finalizers != nil {
				objects = append(objects, bare.DeepCopy())
				objects[len(objects)-1].SetFinalizers(finalizers)
			}
		}
	}
	return objects
}

func readsSpec(check Check) bool {
	return slices.ContainsFunc([]string{check.InProgress, check.Failed, check.Current}, func(source string) bool {
		program, err := expr.Compile(source)
		return err == nil && slices.ContainsFunc(program.Reads().Fields, func(p expr.Path) bool { return p[0] == "spec" })
	})
}
