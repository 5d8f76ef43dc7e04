package hosts_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/prometheus/client_golang/prometheus"
	flag "github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/flowcontrol"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/fluxhost"
	"github.com/celhealth/celhealth/pkg/health"
)

const hostKind = `kind="BareMetalHost.metal3.io"`

func (s *site) hostRef() string { return "BareMetalHost/" + s.namespace + "/" + hostName }

// Not parallel: it sets the environment, and uses the default flags and registry.
func TestTheDocumentedSetUp(t *testing.T) {
	s := newSite(t, harness.HostBroken)
	t.Setenv("RUNTIME_NAMESPACE", s.namespace)
	flag.CommandLine, ctrlmetrics.Registry = flag.NewFlagSet("fork", flag.ContinueOnError), prometheus.NewRegistry()
	mgr, err := manager.New(s.Config, manager.Options{Metrics: metricsserver.Options{BindAddress: "0"}})
	require.NoError(t, err)
	r, err := setUp(mgr, electionID)
	require.NoError(t, err)
	assert.Equal(t, "shadow", flag.Lookup("celhealth-mode").DefValue)

	// The manager has not started, and shadow does not wait for it.
	newReader, err := r.checkedReader(t.Context(), s.newRelease(nil))
	require.NoError(t, err)
	require.NoError(t, fluxWait(t.Context(), forkPoller(s.Client, newReader), s.host))
	s.awaitEvents(t, releaseName, "Normal HealthShadowDiffers x1", "Warning HealthShadowOutcome x1 .* too early to know")
}

// To Flux a broken host is Current, since it has no conditions.
func TestEachMode(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		host, annotation flux.Mode
		want             flux.Mode
	}{
		"off":                   {flux.Off, "", flux.Off},
		"shadow":                {flux.Shadow, "", flux.Shadow},
		"enforce":               {flux.Enforce, "", flux.Enforce},
		"one release off":       {flux.Enforce, flux.Off, flux.Off},
		"one release in shadow": {flux.Enforce, flux.Shadow, flux.Shadow},
		"one release enforced":  {flux.Shadow, flux.Enforce, flux.Enforce},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, harness.HostBroken)
			p := s.startFork(t, fluxhost.Options{Mode: tc.host})
			obj := s.newRelease(tuning("grace: {period: 0s}"))
			obj.Annotations[flux.ModeAnnotation] = string(tc.annotation)
			var requests atomic.Int32
			counted := s.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
				if strings.Contains(r.URL.Path, "/baremetalhosts") {
					requests.Add(1)
				}
				upstream.ServeHTTP(w, r)
			})
			wait := p.reconcileThrough(t, counted.Client, obj, patience, s.host)
			err := wait.result()

			switch tc.want {
			case flux.Off:
				require.NoError(t, err)
				assert.Empty(t, wait.String())
				assert.NotContains(t, p.scrape(), "celhealth_verdicts_total")
				assert.Empty(t, s.events(t, releaseName))
			case flux.Shadow:
				require.NoError(t, err)
				s.awaitEvents(t, releaseName, "Normal HealthShadowDiffers x1 "+s.hostRef()+
					" is Current for Flux, and would be Failed by pack metal3.io.*"+harness.HostFault,
					"Warning HealthShadowOutcome x1 Flux's wait passed; enforced, it would have failed: "+s.hostRef())
				assert.Contains(t, wait.String(), `"fluxStatus"="Current"`)
				p.awaitMetric(t, `celhealth_shadow_disagreements_total{flux_status="Current",`+hostKind+`,status="Failed"} 1`)
			case flux.Enforce:
				require.ErrorContains(t, err, harness.HostFault)
				s.awaitEvents(t, releaseName, "Warning HealthFailed x1 "+s.hostRef()+" is Failed by pack metal3.io.*"+harness.HostFault)
				p.awaitMetric(t, `celhealth_verdicts_total{`+hostKind+`,mode="enforce",reason="Matched",status="Failed"} 1`)
			}
			assert.LessOrEqual(t, requests.Load(), int32(2), "one poll, and one that may have begun as it ended")
		})
	}
}

func TestShadowShowsAFailureThatEnforceWouldSetAside(t *testing.T) {
	t.Parallel()
	s := newSite(t, harness.HostPivoted)
	p := s.startFork(t, fluxhost.Options{Mode: flux.Shadow})
	obj := s.newRelease(tuning("suppress: {when: \"status.operationalStatus == 'OK'\", counter: status.errorCount}"))
	obj.Spec.HealthCheckExprs = []kustomize.CustomHealthCheck{{
		APIVersion: "metal3.io/v1alpha1", Kind: "BareMetalHost",
		HealthCheckExpressions: kustomize.HealthCheckExpressions{Current: "true", Failed: "status.errorCount > 0"},
	}}
	for range 3 {
		require.EqualError(t, p.reconcile(t, obj, patience, s.host).result(), "failed early due to stalled resources: ["+s.hostRef()+" status: 'Failed']")
	}
	s.PatchStatus(t, s.host, harness.HostHealthy)
	require.NoError(t, p.reconcile(t, obj, patience, s.host).result())
	s.awaitEvents(t, releaseName,
		"Normal HealthShadowDiffers x1 .* is Failed for Flux, and would be Current by spec.healthCheckExprs: .*3 old errors set aside",
		"Normal HealthShadowOutcome x3 Flux's wait failed; enforced, it would have passed",
		"Normal HealthShadowAgrees x1 .* is Current for both", "Normal HealthShadowOutcome x1 Flux's wait passed; enforced, it would have passed")
}

func TestShadowReportsATypoAndGoesOn(t *testing.T) {
	t.Parallel()
	s := newSite(t, harness.HostHealthy)
	p := s.startFork(t, fluxhost.Options{Mode: flux.Shadow})
	obj := s.newRelease(tuning("graze: {period: 1m}"))
	obj.Annotations[flux.ModeAnnotation] = "enforc"
	for range 2 {
		require.NoError(t, p.reconcile(t, obj, patience, s.host).result())
	}
	s.awaitEvents(t, releaseName, `Warning HealthAnnotationIgnored x1 .*not "enforc"`, "Warning HealthAnnotationIgnored x1 .*celhealth/rules:1.*graze")

	obj.Annotations[flux.ModeAnnotation] = string(flux.Enforce)
	assert.ErrorAs(t, p.reconcile(t, obj, patience, s.host).result(), new(*health.RuleError))
}

func TestEachChangeOfVerdictIsToldOnce(t *testing.T) {
	t.Parallel()
	s := newSite(t, harness.HostProvisioning)
	p := s.startFork(t, fluxhost.Options{})
	healthy := s.Create(t, s.namespace, "{apiVersion: v1, kind: ConfigMap, metadata: {name: healthy}}")
	absent := harness.Object(t, s.namespace, "{apiVersion: v1, kind: ConfigMap, metadata: {name: absent}}")
	running := s.Create(t, s.namespace, job("{name: running}"))
	s.PatchStatus(t, running, jobRunning)
	var refuse atomic.Bool
	flaky := s.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if refuse.Load() && strings.HasSuffix(r.URL.Path, "/jobs/running") {
			http.Error(w, "not today", http.StatusForbidden)
			return
		}
		upstream.ServeHTTP(w, r)
	})

	obj := s.newRelease(tuning("suppress: {settle: 3s}"))
	wait := p.reconcileThrough(t, flaky.Client, obj, time.Hour, s.host, healthy, absent, running)
	var want []string
	expect := func(events ...string) {
		t.Helper()
		want = append(want, events...)
		s.awaitEvents(t, releaseName, want...)
	}
	expect("Normal HealthInProgress x1 BareMetalHost/.* by pack metal3.io", "Warning HealthNotFound x1 ConfigMap/.*/absent", "Normal HealthInProgress x1 Job/")

	s.PatchStatus(t, s.host, harness.HostBroken)
	expect("Warning HealthInGrace x1 .*" + harness.HostFault + ".*" + inGrace)
	p.awaitMetric(t, `celhealth_open_windows{window="grace"} 1`)
	p.awaitMetric(t, `celhealth_history_timers 1`)
	p.awaitMetric(t, `celhealth_history_entries 1`)
	p.awaitMetric(t, `celhealth_history_losses_total 0`)

	refuse.Store(true)
	expect("Warning HealthUnknown x1 Job/.*not today.*; last seen InProgress")
	s.PatchStatus(t, running, jobComplete)
	refuse.Store(false)
	expect("Normal HealthCurrent x1 Job/")

	s.PatchStatus(t, s.host, `{operationalStatus: OK, errorType: null, errorMessage: ""}`)
	// The words for settling change if the rise of the count settles first.
	expect("(Normal HealthInProgress x1 .*settling until.*\n){1,2}Normal HealthErrorSetAside x1 .*4 old errors set aside")
	require.NoError(t, s.Client.Create(t.Context(), absent.DeepCopy()))
	require.NoError(t, wait.result())
	expect("Normal HealthCurrent x1 ConfigMap/.*/absent")
	assert.Equal(t, len(s.events(t, releaseName)), strings.Count(wait.String(), "health verdict changed"))

	again := p.reconcile(t, obj, time.Hour, s.host, healthy, absent, running)
	require.NoError(t, again.result())
	assert.Empty(t, again.String(), "a later reconcile has nothing new to tell")
	p.awaitMetric(t, `celhealth_open_windows{window="grace"} 0`)
	p.awaitMetric(t, `celhealth_verdicts_total{`+hostKind+`,mode="enforce",reason="Grace",status="InProgress"} 1`)
	p.awaitMetric(t, `celhealth_verdicts_total{kind="ConfigMap",mode="enforce",reason="Missing",status="NotFound"} 1`)
	assert.Regexp(t, `celhealth_evaluation_duration_seconds_count [1-9]`, p.scrape())
}

func TestATimeoutThatIsTooShortIsToldAtOnce(t *testing.T) {
	t.Parallel()
	s := newSite(t, harness.HostBroken)
	p := s.startFork(t, fluxhost.Options{})
	wait := p.reconcile(t, s.newRelease(tuning("grace: {period: 20m}, suppress: {settle: 4m}")), 5*time.Minute, s.host)
	s.awaitEvents(t, releaseName, "Warning HealthTimeoutTooShort x1 .*"+harness.HostFault+".*a timeout of 25m would cover this window")
	p.awaitMetric(t, `celhealth_windows_past_timeout_total{`+hostKind+`,mode="enforce"} 1`)
	assert.False(t, wait.ended())
}

// A client's rate limiter refuses a request that it could not send before the deadline.
func TestTheCauseSurvivesTheLastPoll(t *testing.T) {
	t.Parallel()
	const refusal = "client rate limiter Wait returned an error"
	for _, mode := range []flux.Mode{flux.Off, flux.Enforce} {
		t.Run(string(mode), func(t *testing.T) {
			t.Parallel()
			s := newSite(t, harness.HostBroken)
			running := s.Create(t, s.namespace, job("{name: running}"))
			s.PatchStatus(t, running, jobRunning)
			config := rest.CopyConfig(s.Config)
			config.RateLimiter = flowcontrol.NewTokenBucketRateLimiter(1e-6, 2) // one poll
			limited, err := client.New(config, client.Options{Mapper: s.Client.RESTMapper()})
			require.NoError(t, err)

			p := s.startFork(t, fluxhost.Options{Mode: mode})
			err = p.reconcileThrough(t, limited, s.newRelease(nil), 15*time.Second, s.host, running).result()
			if mode == flux.Off {
				require.ErrorContains(t, err, refusal)
				assert.NotContains(t, err.Error(), "running", "Flux alone names no object")
				return
			}
			require.ErrorContains(t, err, "timeout waiting for")
			for name, cause := range map[string]string{hostName: harness.HostFault, "running": "Job in progress"} {
				assert.Regexp(t, fmt.Sprintf("/%s status: 'Unknown': %s[^;]*; last seen InProgress: [^;]*%s", name, refusal, cause), err.Error())
			}
		})
	}
}

func TestAWindowOutlivesItsLeader(t *testing.T) {
	t.Parallel()
	s := newSite(t, harness.HostBroken)
	first := s.startFork(t, fluxhost.Options{})
	wait := first.reconcile(t, s.newRelease(tuning("grace: {period: 1h}")), 2*time.Hour, s.host)
	wait.awaitLog(t, inGrace)
	began := failingSince.FindString(wait.String())
	require.NotEmpty(t, began)

	// Changing a duration keeps the clock.
	second := s.startFork(t, fluxhost.Options{})
	next := second.reconcile(t, s.newRelease(shortWindow()), patience, s.host)
	time.Sleep(window)
	require.Error(t, wait.stop())
	require.NoError(t, first.stop())

	require.ErrorContains(t, next.result(), began+" "+graceOver)
	assert.NotContains(t, next.String(), inGrace, "the new leader's first look opened a window")
	second.awaitMetric(t, "celhealth_history_store_failing 0")
}
