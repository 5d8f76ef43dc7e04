package impact

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/origin"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/internal/model/window"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// comparison is a Release while it is being compared.
type comparison struct {
	Release
	judges
	source *release.Release
	// below leaves out the release's own rules.
	below   *health.Evaluator
	longest window.Sum
	// waitsFor names its objects. byLabel is true if only their labels can.
	waitsFor []identity.ID
	byLabel  bool
	objects  []*unstructured.Unstructured
}

// judges are Flux as it is released, and a fork with the packs.
type judges struct{ stock, fork *health.Evaluator }

// newJudges takes a release's healthCheckExprs, and those with its annotation.
func newJudges(opts Options, inSpec, all []health.Rule) (judges, error) {
	stock, stockErr := health.New(inSpec, health.Options{})
	fork, forkErr := opts.Layers.Evaluator(all)
	return judges{stock, fork}, cmp.Or(stockErr, forkErr)
}

// covers leaves out Jobs, which Flux's own reader keeps in a fork, and Secrets.
func (j judges) covers(kind schema.GroupKind) bool {
	return j.fork.Supports(kind) && kind.String() != "Job.batch" && kind.String() != "Secret"
}

func newComparison(source *release.Release, opts Options, shared judges) *comparison {
	r := &comparison{Release: Release{Ref: source.Ref, Timeout: source.ShortestWait().Timeout}, judges: shared, source: source, below: shared.fork}
	if err := r.load(opts); err != nil {
		r.Errors = []string{text.Message(err.Error())}
	}
	for _, fault := range mode.Misspelt(source.Object.GetAnnotations()) {
		r.Errors = append(r.Errors, text.Message(fault.Error()))
	}
	return r
}

func (r *comparison) load(opts Options) error {
	if r.isFleets() {
		return r.loadFleet()
	}
	// Flux builds the reader in every reconcile, whether or not it then waits.
	_, modeErr := mode.Of(r.source.Object.GetAnnotations(), mode.Enforce)
	inSpec, _ := r.source.SpecRules()
	all, err := r.source.Rules()
	if err == nil && len(all) > 0 {
		r.judges, err = newJudges(opts, inSpec, all)
	}
	if err = cmp.Or(modeErr, err); err != nil {
		return mode.WouldStall(err)
	}
	waitsFor := r.source.Checks
	r.CallsNoReader = r.source.NoWait.IsLegacy()
	switch r.NoWait = string(r.source.NoWait); {
	case r.source.NoWait == release.NoChecks && slices.ContainsFunc(r.source.Inventory, func(ref bundle.Ref) bool { return origin.IsStaged(ref.GroupVersionKind().GroupKind()) }):
		r.NoWait += "; as it applies, Flux waits for its Namespaces, CRDs and Class kinds by spec.healthCheckExprs alone, in a fork too"
		return nil
	case r.NoWait != "":
		return nil
	case r.source.Remote:
		return errors.New("its objects are in another cluster, by spec.kubeConfig")
	case r.source.WaitsForAll && r.source.Fault != nil:
		return r.source.Fault
	case r.source.WaitsForAll:
		waitsFor, r.byLabel = r.source.Members(), r.source.Inventory == nil
	}
	for _, ref := range waitsFor {
		r.waitsFor = append(r.waitsFor, identity.OfRef(ref))
	}
	return nil
}

func (r *comparison) compareAll(ctx context.Context, opts Options) error {
	if r.isFleets() {
		return r.compareFleet(ctx, opts)
	}
	for _, obj := range r.objects {
		if err := r.compare(ctx, opts.History, obj); err != nil {
			return err
		}
	}
	return nil
}

func (r *comparison) compare(ctx context.Context, history *health.History, obj *unstructured.Unstructured) error {
	stock, err := r.stock.Evaluate(ctx, obj)
	if err != nil {
		return err
	}
	fork, err := r.fork.Observe(ctx, history, obj)
	if err != nil || fork.Reason == health.ReasonNoRule {
		return err
	}
	if dispute := layers.Dispute(ctx, r.below, obj, fork); dispute != "" {
		r.Disputes = append(r.Disputes, Dispute{bundle.RefOf(obj), dispute})
	}
	if stock.Status != fork.Status {
		r.Differences = append(r.Differences, Difference{bundle.RefOf(obj), stock, fork})
	}
	for _, rule := range r.fork.RulesFor(obj.GroupVersionKind().GroupKind()) {
		if rule.Source.File == fork.Source.File && rule.Source.Line == fork.Source.Line {
			r.addWindows(obj.GetKind(), rule)
		}
	}
	return nil
}

// addWindows adds the sum, and each part that is too long by itself. It leaves out
// a deadline: one that outlasts the timeout changes nothing.
func (r *comparison) addWindows(kind string, rule health.Rule) {
	recovery := window.Recovery(&rule)
	if recovery.Total() > r.longest.Total() {
		r.longest = recovery
	}
	for _, sum := range append(slices.Collect(slices.Chunk(recovery, 1)), recovery) {
		if w := (Window{kind, strings.Join(sum.Keys(), " + "), sum.Total()}); sum.Outlasts(r.Timeout) && !slices.Contains(r.Windows, w) {
			r.Windows = append(r.Windows, w)
		}
	}
}
