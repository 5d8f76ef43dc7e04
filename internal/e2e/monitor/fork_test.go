package monitor_test

import (
	"context"
	"regexp"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/object"
	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/ssa"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/fluxhost"
	"github.com/celhealth/celhealth/pkg/packs"
)

func TestAForkRunsTheMonitorWithItsOwnHistory(t *testing.T) {
	s := newSite(t)
	scheme := runtime.NewScheme()
	require.NoError(t, helmv2.AddToScheme(scheme))
	mgr, err := manager.New(s.Config, manager.Options{Scheme: scheme, Metrics: metricsserver.Options{BindAddress: "0"}})
	require.NoError(t, err)
	opts, flags := fluxhost.Options{Defaults: packs.Defaults(), Namespace: s.namespace, Metrics: prometheus.NewPedanticRegistry()}, pflag.NewFlagSet("", pflag.ContinueOnError)
	opts.BindFlags(flags)
	flags.Bool("watch-all-namespaces", true, "")
	flags.String("default-service-account", "", "")
	require.NoError(t, flags.Parse([]string{"--celhealth-monitor", "--watch-all-namespaces=false", "--default-service-account=tenant"}))
	checker, err := fluxhost.New(mgr, opts)
	require.NoError(t, err)
	stopped := make(chan error)
	go func() { stopped <- mgr.Start(t.Context()) }()
	t.Cleanup(func() { assert.NoError(t, <-stopped) })

	host := s.host(t, "a", harness.HostProvisioning)
	r, notItsKind := s.release(t, helmRelease, "app"), s.release(t, kustomization, "app")
	wait := func(timeout time.Duration) error {
		newReader, err := checker.NewStatusReader(t.Context(), r.get(t), nil)
		require.NoError(t, err)
		poller := polling.NewStatusPoller(s.Client, s.Client.RESTMapper(), polling.Options{CustomStatusReaders: []engine.StatusReader{newReader(s.Client.RESTMapper())}})
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		return ssa.NewResourceManager(nil, poller, ssa.Owner{}).WaitForSetWithContext(ctx,
			object.ObjMetadataSet{object.UnstructuredToObjMetadata(host)}, ssa.WaitOptions{Interval: tick, Timeout: timeout})
	}

	// A first install has no inventory until its wait is over.
	r.begin("1")
	r.becomes("Unknown NoInventory")
	require.Error(t, wait(2*aWhile))
	r.becomes("Unknown CannotJudge .*tenant may not get")
	s.grant(t, s.namespace, "all", "{apiGroups: ['*'], resources: ['*'], verbs: [get, list]}")
	r.becomes("Unknown Applying BareMetalHost/.* is InProgress .*provisioning")
	s.PatchStatus(t, host, harness.HostHealthy)
	r.finish("1", true, host)
	r.becomes("True Healthy")

	// The next wait knows since when the host has been failing.
	s.PatchStatus(t, host, harness.HostBroken)
	state := r.becomes("True Tolerating .*failing since")
	time.Sleep(2 * time.Second)
	assert.ErrorContains(t, wait(2*aWhile), regexp.MustCompile(`failing since \S+`).FindString(state))
	assert.Empty(t, notItsKind.state(t))
}
