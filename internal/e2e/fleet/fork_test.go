package fleet_test

import (
	"context"
	"os"
	"testing"

	"github.com/go-logr/logr"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v4/pkg/kube"
	helmrelease "helm.sh/helm/v4/pkg/release/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/metrics"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/fleethost"
)

// This file has the patch of docs/fleet.md, among stand-ins with the names that it uses.

type (
	monitor struct {
		Health   *fleethost.Checker
		client   client.Client
		deployer deployer
	}
	deployer struct{ as client.Client }
	objects  struct {
		Objects []runtime.Object
		Hooks   []*helmrelease.Hook
		// Modified stands for the result of Fleet's diff.
		Modified []fleet.ModifiedStatus
	}
)

func (d deployer) ImpersonatedClient(context.Context, string) (client.Client, error) {
	return d.as, nil
}

func modified(_ context.Context, _ client.Client, plan, _ objects) []fleet.ModifiedStatus {
	return plan.Modified
}

func updateFromResources(s *status, _ objects, nonReady []fleet.NonReadyStatus, modified []fleet.ModifiedStatus) {
	s.Ready, s.NonReady, s.Modified = len(nonReady) == 0, nonReady, modified
}

func (m *monitor) update(ctx context.Context, bd *bundleDeployment, resources, plan objects) error {
	ns, allResources, resourcesPreviousRelease := bd.Namespace, plan, objects{}
	release := fleethost.Release{Namespace: ns, Manifest: resources.Objects, Live: plan.Objects, ImpersonatedClient: m.deployer.ImpersonatedClient}
	return fleethost.UpdateStatus(ctx, m.Health, bd, release, resources.Hooks, func() ([]fleet.NonReadyStatus, []fleet.ModifiedStatus) {
		return nonReady(ctx, plan, bd.Spec.Options.IgnoreOptions), modified(ctx, m.client, plan, resourcesPreviousRelease)
	}, func(nonReady []fleet.NonReadyStatus, modified []fleet.ModifiedStatus) {
		updateFromResources(&bd.Status, allResources, nonReady, modified)
	})
}

type healthClient struct {
	*kube.Client
	ctx context.Context
}

func (c healthClient) GetWaiterWithOptions(s kube.WaitStrategy, opts ...kube.WaitOption) (kube.Waiter, error) {
	return fleethost.NewWaiter(c.ctx, c.Client.GetWaiterWithOptions, s, opts, kube.WithWaitContext, kube.WithKStatusReaders)
}

func (m *monitor) start(mgr manager.Manager, localConfig *rest.Config, systemNamespace string, driftChan chan event.TypedGenericEvent[*bundleDeployment]) (err error) {
	reconciler := struct{ Monitor *monitor }{m}
	healthOptions := fleethost.Options{Namespace: systemNamespace, Mode: "shadow", Causes: true, Getenv: os.Getenv}
	if reconciler.Monitor.Health, err = fleethost.New(mgr, localConfig, driftChan, healthOptions); err != nil {
		return err
	}
	return nil
}

func TestThePatchStartsInShadow(t *testing.T) {
	a := newAgent(t, "")
	mgr, err := manager.New(a.Config, manager.Options{Logger: logr.Discard(), Metrics: metricsserver.Options{BindAddress: "0"}})
	require.NoError(t, err)
	metrics.Registry = prometheus.NewRegistry() // the patch uses the default one, which takes a Checker once
	m := new(monitor)
	require.ErrorContains(t, m.start(mgr, a.Config, a.namespace, nil), "drift reconciler's channel")
	drift := make(chan event.TypedGenericEvent[*bundleDeployment])
	require.ErrorContains(t, m.start(mgr, a.Config, "", drift), "a namespace is required")
	require.NoError(t, m.start(mgr, a.Config, a.namespace, drift))

	a.checker = m.Health
	a.deploy(t, harness.Host("a"), harness.HostBroken)
	s := a.look(t)
	assert.True(t, s.Ready)
	assert.Contains(t, s.healthy().Message, harness.HostFault)
}
