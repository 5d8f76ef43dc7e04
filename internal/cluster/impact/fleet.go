package impact

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/health"
)

// Fleet's summariser is not linked, so its verdicts are read from a BundleDeployment's status.

// Host names the program whose stock verdicts a release's are.
func (r Release) Host() string {
	if r.isFleets() {
		return "Fleet"
	}
	return "Flux"
}

func (r Release) isFleets() bool { return r.Kind == release.BundleDeployment.Kind }

// loadFleet asks for every object but Secrets: its rules are among them, so it is not yet known which they cover.
func (r *comparison) loadFleet() error {
	switch {
	case r.source.Remote:
		return errors.New("its objects are in a downstream cluster")
	case !r.source.Applied || r.source.Suspended:
		return errors.New("it is paused or not applied, so its status does not hold Fleet's verdict")
	}
	for _, ref := range r.source.Members() {
		r.waitsFor = append(r.waitsFor, identity.OfRef(ref))
	}
	return nil
}

func (r *comparison) reads(kind schema.GroupKind) bool {
	return r.covers(kind) || (r.isFleets() && kind.String() != "Secret")
}

// fleetsJudge returns the evaluator of a fork's agent, and what the deployment ignores.
func (r *comparison) fleetsJudge(opts Options) (*health.Evaluator, bundle.Options, error) {
	_, modeErr := release.WithMode(r.source.Object)
	ignored, optionsErr := r.source.Options(bundle.Options{})
	own, ownErr := r.source.Rules()
	opts.Layers.Packs.Defaults = release.WithoutGuesses(opts.Layers.Packs.Defaults)
	if all := opts.Layers.Packs.DefaultsFor; all != nil {
		opts.Layers.Packs.DefaultsFor = func(group string) []health.Rule { return release.WithoutGuesses(all(group)) }
	}
	stack, err := release.WithBundled(opts.Layers, r.objects)
	if err = cmp.Or(modeErr, optionsErr, ownErr, err); err != nil {
		return nil, ignored, err
	}
	fork, err := stack.Evaluator(own)
	return fork, ignored, err
}

// compareFleet adds the objects that one would call ready and the other not. Fleet acts on nothing finer.
func (r *comparison) compareFleet(ctx context.Context, opts Options) error {
	var status fleet.Status
	fields, _ := r.source.Object.Object["status"].(map[string]any)
	data, err := json.Marshal(fields)
	if err == nil {
		err = json.Unmarshal(data, &status)
	}
	fork, ignored, fault := r.fleetsJudge(opts)
	if fault != nil {
		err = mode.WouldStall(fault)
	}
	if err != nil {
		r.Errors = append(r.Errors, text.Message(err.Error()))
		return nil
	}
	if slices.ContainsFunc(status.Conditions, func(c fleet.Condition) bool { return c.Type == gate.Type }) {
		r.Errors = append(r.Errors, "its agent already runs celhealth: see its condition "+gate.Type)
		return nil
	}
	// The flag is also set for modifiedStatus, and is never cleared.
	isCut := status.IncompleteState && len(status.NonReadyStatus) >= maxListed
	if isCut {
		r.Errors = append(r.Errors, "Fleet lists only ten objects that are not ready, and its verdict on the rest is not known")
	}
	for _, obj := range r.objects {
		stock := fleetsResult(status, obj)
		if (isCut && stock.Status == health.Current) || release.LeftToFleet(ctx, fork, obj, ignored) {
			continue
		}
		result, err := fork.Observe(ctx, opts.History, obj)
		if err != nil {
			return err
		}
		if result.Reason != health.ReasonNoRule && (result.Status == health.Current) != (stock.Status == health.Current) {
			r.Differences = append(r.Differences, Difference{bundle.RefOf(obj), stock, result})
		}
	}
	return nil
}

// maxListed is Fleet's limit on nonReadyStatus.
const maxListed = 10

func fleetsResult(status fleet.Status, obj *unstructured.Unstructured) health.Result {
	for _, e := range status.NonReadyStatus {
		if identity.OfRef(bundle.Ref{APIVersion: e.APIVersion, Kind: e.Kind, Namespace: e.Namespace, Name: e.Name}) == identity.Of(obj) {
			return release.FleetsResult(e.Summary)
		}
	}
	return release.FleetsResult(fleet.Summary{})
}
