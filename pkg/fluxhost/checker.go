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
	"fmt"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/pkg/apis/kustomize"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/celhealth/celhealth/internal/hosts/fluxreader"
	"github.com/celhealth/celhealth/internal/hosts/monitor"
	"github.com/celhealth/celhealth/internal/hosts/rollout"
	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// Checker holds what the reconciles of one process share. It is safe for
// concurrent use.
type Checker struct {
	host *rollout.Host
	opts Options
}

// New returns a Checker, and adds its background work to mgr. It makes no
// request until mgr is the leader.
func New(mgr manager.Manager, opts Options) (*Checker, error) {
	hostOpts, err := opts.rollout()
	if err != nil {
		return nil, fmt.Errorf("celhealth: %w", err)
	}
	host, err := rollout.Add(mgr, hostOpts)
	if err == nil && opts.Monitor {
		err = monitor.Add(mgr, host, opts.monitor(mgr.GetScheme()))
	}
	if err != nil {
		return nil, fmt.Errorf("celhealth: %w", err)
	}
	return &Checker{host, opts}, nil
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
	r, err := c.host.Begin(ctx, owner)
	if err != nil {
		return nil, err
	}
	host := fluxreader.HelmController
	if r.Kind() == "Kustomization" {
		host = fluxreader.KustomizeController
	}
	var causeRules func(string) []health.Rule
	if c.opts.Causes {
		causeRules = packs.AllFor
	}
	return fluxreader.New(checks, fluxreader.Options{
		Mode: r.Mode, EveryKind: true, Host: host, OnFault: r.WouldStall,
		Options: statusreader.Options{
			Layers: r.Layers, Annotations: owner.GetAnnotations(), History: &c.host.History,
			CauseRules: causeRules, Lists: r.Lists(), OnReport: r.Report, OnForecast: r.Forecast, OnIgnored: r.Ignored,
		},
	})
}
