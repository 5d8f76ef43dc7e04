// Package fleetagent amends the verdicts of Fleet's agent, for pkg/fleethost.
package fleetagent

import (
	"context"
	"fmt"
	"maps"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/hosts/rollout"
	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/internal/hosts/waits"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// Agent holds what the reconciles of one process share. It is safe for concurrent use.
type Agent struct {
	host *rollout.Host
	// local reads the agent's own cluster, without a cache.
	local   client.Client
	causes  bool
	requeue *requeue
}

// Wake has Fleet judge a BundleDeployment again. It reports whether that still exists.
type Wake func(context.Context, types.NamespacedName) bool

// New returns an Agent, whose Run must be called.
func New(host *rollout.Host, local client.Client, causes bool, wake Wake) *Agent {
	a := &Agent{host: host, local: local, causes: causes, requeue: newRequeue(wake)}
	host.OnRules = a.requeue.all
	return a
}

// Run does the background work until ctx is done.
func (a *Agent) Run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return a.host.Run(ctx) })
	group.Go(func() error { a.requeue.run(ctx); return nil })
	return group.Wait()
}

// deployment is a BundleDeployment during one reconcile.
type deployment struct {
	*Agent
	object *unstructured.Unstructured
	mode   mode.Mode
	// fault is in its mode, rules or options. With one, the fields below may be unset.
	fault    error
	reporter *rollout.Reporter
	ignored  bundle.Options
	// reading is for a status reader, and rules are compiled from it.
	reading statusreader.Options
	rules   *statusreader.Rules
}

// begin reads the mode and the rules. onReport is given each look of a reader.
func (a *Agent) begin(ctx context.Context, bd client.Object, manifest []*unstructured.Unstructured, onReport func(waits.Look)) (*deployment, error) {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(bd)
	if err != nil {
		return nil, fmt.Errorf("reading the BundleDeployment: %w", err)
	}
	d := &deployment{Agent: a, object: &unstructured.Unstructured{Object: maps.Clone(fields)}}
	d.object.SetGroupVersionKind(release.BundleDeployment.GroupVersionKind)
	d.object, d.fault = release.WithMode(d.object)
	if d.reporter, err = a.host.Begin(ctx, d.object); err != nil {
		return nil, err
	}
	if d.mode = d.reporter.Mode; d.mode != mode.Off && d.fault == nil {
		d.fault = d.compile(manifest, onReport)
	}
	if d.fault != nil && d.mode != mode.Enforce {
		d.reporter.WouldStall(d.fault)
	}
	return d, nil
}

func (d *deployment) compile(manifest []*unstructured.Unstructured, onReport func(waits.Look)) error {
	stack, err := release.WithBundled(d.reporter.Layers, manifest)
	if err != nil {
		return err
	}
	if d.ignored, err = release.Of(d.object).Options(bundle.Options{}); err != nil {
		return err
	}
	d.reading = statusreader.Options{
		Layers: stack, Annotations: d.object.GetAnnotations(), History: &d.host.History,
		Lists: d.reporter.Lists(), OnReport: onReport, OnIgnored: d.reporter.Ignored,
	}
	if d.causes {
		d.reading.CauseRules = func(group string) []health.Rule { return release.WithoutGuesses(packs.AllFor(group)) }
	}
	d.rules, err = statusreader.Compile(nil, d.reading)
	return err
}

func (d *deployment) text(path ...string) string {
	s, _, _ := unstructured.NestedString(d.object.Object, path...)
	return s
}

// leftToFleet reports whether an object keeps Fleet's verdict in spite of a rule.
func (d *deployment) leftToFleet(ctx context.Context, obj *unstructured.Unstructured) bool {
	ev := d.rules.Evaluator()
	return ev.Supports(obj.GroupVersionKind().GroupKind()) && release.LeftToFleet(ctx, ev, obj, d.ignored)
}
