package impact

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/fluxcd/cli-utils/pkg/object"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/input/fluxowner"
	"github.com/celhealth/celhealth/internal/input/ruleformat"
	"github.com/celhealth/celhealth/internal/input/yamlfile"
	"github.com/celhealth/celhealth/internal/safe/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// release is a Release while it is being compared.
type release struct {
	Release
	judges
	// waitsFor names its objects. byLabel is true if only their labels can.
	waitsFor []object.ObjMetadata
	byLabel  bool
	objects  []*unstructured.Unstructured
}

// judges are Flux as it is released, and a fork with the packs.
type judges struct{ stock, fork *health.Evaluator }

// newJudges takes a release's healthCheckExprs, and those with its annotation.
func newJudges(opts Options, inSpec, all []health.Rule) (judges, error) {
	stock, stockErr := health.New(inSpec, health.Options{})
	fork, forkErr := health.New(health.Stack(opts.Rules, all), health.Options{Defaults: opts.Packs})
	return judges{stock, fork}, cmp.Or(stockErr, forkErr)
}

// covers leaves out Jobs, which Flux's own reader keeps in a fork, and Secrets.
func (j judges) covers(kind schema.GroupKind) bool {
	return j.fork.Supports(kind) && kind.String() != "Job.batch" && kind.String() != "Secret"
}

func newRelease(obj *unstructured.Unstructured, opts Options, shared judges) *release {
	r := &release{Release: Release{Ref: bundle.RefOf(obj)}, judges: shared}
	if err := r.load(obj, opts); err != nil {
		r.Errors, r.waitsFor, r.byLabel = []string{text.Message(err.Error())}, nil, false
	}
	for _, fault := range fluxowner.Misspelt(obj.GetAnnotations()) {
		r.Errors = append(r.Errors, text.Message(fault.Error()))
	}
	return r
}

func (r *release) load(obj *unstructured.Unstructured, opts Options) error {
	data, err := json.Marshal(map[string]any{"apiVersion": r.APIVersion, "kind": r.Kind, "spec": obj.Object["spec"]})
	if err != nil {
		return err
	}
	file := yamlfile.Parse(r.String(), data)
	if len(file.Documents) == 0 {
		return file.Faults[0]
	}
	owner := fluxowner.Of(file.Documents[0])
	r.Timeout, _ = owner.Timeout()
	// Flux builds the reader in every reconcile, whether or not it then waits.
	_, modeErr := fluxowner.ModeOf(obj.GetAnnotations(), fluxowner.Enforce)
	if err := cmp.Or(modeErr, r.loadRules(obj, opts)); err != nil {
		return fluxowner.WouldStall(err)
	}
	if r.NoWait = string(owner.WhyNoWait()); r.NoWait != "" {
		return nil
	}
	if field(obj, "spec", "kubeConfig") != nil {
		return errors.New("its objects are in another cluster, by spec.kubeConfig")
	}
	if !owner.WaitsForAll() {
		for _, check := range owner.HealthChecks() {
			r.waitsFor = append(r.waitsFor, object.ObjMetadata{
				GroupKind: schema.FromAPIVersionAndKind(check.Get("apiVersion").Text(), check.Get("kind").Text()).GroupKind(),
				Namespace: cmp.Or(check.Get("namespace").Text(), r.Namespace), Name: check.Get("name").Text(),
			})
		}
		return nil
	}
	r.byLabel = field(obj, "status", "inventory") == nil
	entries, _ := field(obj, "status", "inventory", "entries").([]any)
	for _, entry := range entries {
		fields, _ := entry.(map[string]any)
		id, _ := fields["id"].(string)
		ref, err := object.ParseObjMetadata(id)
		if err != nil {
			return errors.New("status.inventory: " + err.Error())
		}
		r.waitsFor = append(r.waitsFor, ref)
	}
	return nil
}

func (r *release) loadRules(obj *unstructured.Unstructured, opts Options) error {
	exprs, annotation := field(obj, "spec", ruleformat.FluxKey), obj.GetAnnotations()[health.RulesAnnotation]
	if exprs == nil && annotation == "" {
		return nil
	}
	data, err := json.Marshal(map[string]any{ruleformat.FluxKey: exprs})
	if err != nil {
		return err
	}
	var inSpec []health.Rule
	if exprs != nil {
		inSpec, err = health.ParseRules("spec."+ruleformat.FluxKey, data)
	}
	annotated, annotationErr := health.ParseRules("annotation "+health.RulesAnnotation, []byte(annotation))
	if err = cmp.Or(err, annotationErr); err == nil {
		r.judges, err = newJudges(opts, inSpec, health.Stack(inSpec, annotated))
	}
	return err
}

func field(obj *unstructured.Unstructured, path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(obj.Object, path...)
	return value
}

func (r *release) compare(ctx context.Context, history *health.History, obj *unstructured.Unstructured) error {
	stock, err := r.stock.Evaluate(ctx, obj)
	if err != nil {
		return err
	}
	fork, err := r.fork.Observe(ctx, history, obj)
	if err != nil || fork.Reason == health.ReasonNoRule {
		return err
	}
	if stock.Status != fork.Status {
		r.Differences = append(r.Differences, Difference{bundle.RefOf(obj), stock, fork})
	}
	for _, rule := range r.fork.RulesFor(obj.GroupVersionKind().GroupKind()) {
		if rule.Source.String() == fork.Source.String() {
			r.addWindows(obj.GetKind(), rule)
		}
	}
	return nil
}

// addWindows leaves out a deadline: one that outlasts the timeout changes nothing.
func (r *release) addWindows(kind string, rule health.Rule) {
	var grace, settle, hiddenSettle time.Duration
	if g := rule.Grace; g != nil && g.Period != nil {
		grace = g.Period.Duration
	}
	if s := rule.Suppress; s != nil {
		settle = cmp.Or(s.Settle, &metav1.Duration{Duration: ruleformat.DefaultSettle}).Duration
		if s.HiddenRetry != nil && s.HiddenRetry.Settle != nil {
			hiddenSettle = s.HiddenRetry.Settle.Duration
		}
	}
	windows := []Window{{kind, "grace.period", grace}, {kind, "suppress.settle", settle}, {kind, "suppress.hiddenRetry.settle", hiddenSettle}}
	if max(grace, settle) < r.Timeout {
		// A fault that clears at the end of its grace has still to settle.
		windows = append(windows, Window{kind, "grace.period + suppress.settle", grace + settle})
	}
	for _, w := range windows {
		if r.Timeout > 0 && w.Length >= r.Timeout && !slices.Contains(r.Windows, w) {
			r.Windows = append(r.Windows, w)
		}
	}
}
