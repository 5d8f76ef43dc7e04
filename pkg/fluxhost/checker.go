// Package fluxhost is all that a fork of helm-controller or kustomize-controller
// needs to roll celhealth out: modes, Events, metrics, central rules and a
// stored History. Build one [Checker] at start-up, and call
// [Checker.NewStatusReader] in each reconcile.
//
// It links Prometheus and controller-runtime's manager. For the reader alone,
// see package flux.
package fluxhost

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/pkg/apis/kustomize"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/celhealth/celhealth/internal/hosts/fluxreader"
	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/internal/input/fluxowner"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/historystore"
	"github.com/celhealth/celhealth/pkg/packs"
)

// Checker holds what the reconciles of one process share. It is safe for
// concurrent use.
type Checker struct {
	mode    fluxowner.Mode
	opts    Options
	scheme  *runtime.Scheme
	history health.History
	store   *historystore.Store // nil without Options.LeaderElectionID
	central *central
	events  *events
	metrics *metrics
	ledger  *ledger
}

// New returns a Checker, and adds its background work to mgr. It makes no
// request until mgr is the leader.
func New(mgr manager.Manager, opts Options) (*Checker, error) {
	core, err := corev1client.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return nil, fmt.Errorf("celhealth: %w", err)
	}
	c, err := newChecker(core, mgr.GetScheme(), opts)
	if err != nil {
		return nil, fmt.Errorf("celhealth: %w", err)
	}
	if err := mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
		return c.run(log.IntoContext(ctx, mgr.GetLogger().WithName("celhealth")))
	})); err != nil {
		return nil, fmt.Errorf("celhealth: %w", err)
	}
	return c, nil
}

func newChecker(core corev1client.CoreV1Interface, scheme *runtime.Scheme, opts Options) (*Checker, error) {
	mode, err := fluxowner.ParseMode(string(opts.Mode), fluxowner.Enforce)
	if err = errors.Join(err, opts.validate()); err != nil {
		return nil, err
	}
	c := &Checker{mode: mode, opts: opts, scheme: scheme, events: newEvents(core), ledger: new(ledger)}
	c.central = newCentral(core.ConfigMaps(opts.Namespace), c.events, opts)
	if opts.LeaderElectionID != "" {
		c.store = historystore.New(core.ConfigMaps(opts.Namespace), "celhealth-history-"+opts.LeaderElectionID, &c.history)
	}
	if opts.Metrics == nil {
		opts.Metrics = ctrlmetrics.Registry
	}
	c.metrics = newMetrics(c)
	return c, opts.Metrics.Register(c.metrics)
}

// run is the leader's work.
func (c *Checker) run(ctx context.Context) error {
	defer c.events.broadcaster.Shutdown()
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() { c.central.run(ctx) })
	if c.store == nil {
		return nil
	}
	return c.store.Start(ctx)
}

// NewStatusReader replaces the function of that name in Flux's package cel.
// owner is the HelmRelease or Kustomization, which gets the Events, and ctx is
// the reconcile's, whose logger is used. As with Flux's, an error is a fault in
// the owner's rules, which no retry will mend.
//
// To report on objects that have no rule, and give them the status that the
// host would, a reader has to know the host's own readers. It knows those of a
// Kustomization; for any other owner, pass them to [flux.Combine].
//
// In enforce mode the first calls wait until the History and the central rules
// are loaded, for about 30 seconds at most. A nil Checker, as in a test of the
// reconciler, gives [flux.NewStatusReader] with the owner's annotations.
func (c *Checker) NewStatusReader(ctx context.Context, owner client.Object, checks []kustomize.CustomHealthCheck) (func(meta.RESTMapper) engine.StatusReader, error) {
	if c == nil {
		return flux.NewStatusReader(checks, flux.Options{Annotations: owner.GetAnnotations()})
	}
	mode, fault := fluxowner.ModeOf(owner.GetAnnotations(), c.mode)
	r := c.newReporter(ctx, owner, mode)
	for _, fault := range fluxowner.Misspelt(owner.GetAnnotations()) {
		r.ignored(fault)
	}
	switch {
	case fault != nil && mode == fluxowner.Enforce:
		return nil, fault
	case fault != nil:
		r.wouldStall(fault)
	case mode == fluxowner.Enforce:
		// If ctx is done, the wait will say so. An error here would stall the release.
		c.central.wait(ctx)
		if c.store != nil {
			_ = c.store.Wait(ctx)
		}
	}
	host := fluxreader.HelmController
	if r.owner.Kind == "Kustomization" {
		host = fluxreader.KustomizeController
	}
	var causeRules func(string) []health.Rule
	if c.opts.Causes {
		causeRules = packs.AllFor
	}
	return fluxreader.New(checks, fluxreader.Options{
		Mode: mode, EveryKind: true, Host: host, OnFault: r.wouldStall,
		Options: statusreader.Options{
			Defaults: c.central.defaults(), Annotations: owner.GetAnnotations(),
			History: &c.history, Limits: c.opts.Limits, CauseRules: causeRules, OnReport: r.report,
		},
	})
}
