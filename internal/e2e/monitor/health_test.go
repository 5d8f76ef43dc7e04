package monitor_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestPeopleHearOfEachChange(t *testing.T) {
	for _, kind := range kinds {
		t.Run(kind, func(t *testing.T) {
			s := newSite(t)
			type notice struct {
				Severity, Reason, Message string
				InvolvedObject            corev1.ObjectReference
			}
			posted := make(chan notice, 16)
			notifications := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, req *http.Request) {
				var n notice
				assert.NoError(t, json.NewDecoder(req.Body).Decode(&n))
				posted <- n
			}))
			defer notifications.Close()
			host := s.host(t, "a", harness.HostPivoted)
			r := s.release(t, kind, "app", hostRules("4s")).apply("1", host)
			m := s.monitor(t, "--events-addr", notifications.URL)
			r.becomes("True Healthy 1 object Current")

			s.PatchStatus(t, host, harness.HostBroken)
			r.becomes(`True Tolerating until 20\S+: BareMetalHost/.*` + harness.HostFault)
			r.becomes("False Failed .*" + harness.HostFault)
			m.awaitMetric(t, `celhealth_release_health{kind=%q,name="app",reason="Failed",release_namespace=%q,status="False"} 1`, kind, s.namespace)
			s.release(t, kind, "new").becomes("Unknown NoInventory")
			list := s.command(t, "releases")
			out, _ := list.Output()
			assert.Equal(t, 1, list.ProcessState.ExitCode())
			assert.Regexp(t, `/app +False +Failed .*`+harness.HostFault+`.*\n.*/new +Unknown +NoInventory`, string(out))

			s.PatchStatus(t, host, harness.HostPivoted)
			r.becomes("True Healthy")
			want := []string{"Normal ReleaseHealthy", "Normal ReleaseTolerating", "Warning ReleaseFailed", "Normal ReleaseHealthy"}
			require.EventuallyWithT(t, func(c *assert.CollectT) { assert.ElementsMatch(c, want, r.events(c)) }, patience, tick)
			require.Eventually(t, func() bool { return len(posted) == len(want)+1 }, patience, tick)
			failure := []notice{<-posted, <-posted, <-posted}[2]
			assert.Equal(t, []string{"error", "ReleaseFailed", kind, "app"}, []string{failure.Severity, failure.Reason, failure.InvolvedObject.Kind, failure.InvolvedObject.Name})
			assert.Contains(t, failure.Message, harness.HostFault)

			metrics, err := m.scrape()
			require.NoError(t, err)
			for _, file := range []string{"dashboard/monitor.json", "alerts/monitor.rules.yaml"} {
				queries, err := os.ReadFile("../../../examples/" + file)
				require.NoError(t, err)
				for _, name := range regexp.MustCompile(`celhealth_\w+`).FindAllString(string(queries), -1) {
					assert.Contains(t, metrics, "# TYPE "+name+" ", file)
				}
			}
			require.NoError(t, s.Client.Delete(t.Context(), r.blank()))
			require.Eventually(t, func() bool {
				metrics, err := m.scrape()
				return err == nil && !strings.Contains(metrics, `name="app"`)
			}, patience, tick)
		})
	}
}

func TestTheCauseIsNamed(t *testing.T) {
	t.Parallel()
	s := siteIn(t, harness.Workloads(t))
	s.monitor(t)
	web := s.Create(t, s.namespace, harness.Deployment("web", 2, harness.ImageMissing))
	s.release(t, kustomization, "app").apply("1", web).becomes("(Unknown|False) .*Deployment/.*/web .*" + harness.ImageMissing)
}

func TestAFailedJobDoesNotPassByGoingAway(t *testing.T) {
	s := newSite(t)
	first := s.monitor(t)
	job := s.Create(t, s.namespace, `{apiVersion: batch/v1, kind: Job, metadata: {name: migrate},
  spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}`)
	s.PatchStatus(t, job, "{startTime: '2026-01-01T00:00:00Z', conditions: [{type: FailureTarget, status: 'True'}]}")
	r := s.release(t, helmRelease, "app").apply("1", job)
	r.becomes("False Failed")
	require.NoError(t, s.Client.Delete(t.Context(), job, client.PropagationPolicy(metav1.DeletePropagationBackground)))
	r.becomes("False Recovering .*did not succeed")
	first.stop()
	s.monitor(t)
	r.stays("False Recovering")
}

func TestReconcilingAgainKeepsWhatWasSeen(t *testing.T) {
	s := newSite(t)
	s.monitor(t)
	host := s.host(t, "a", harness.HostHealthy)
	r := s.release(t, kustomization, "app").apply("1", host)
	r.becomes("True Healthy")
	s.PatchStatus(t, host, harness.HostProvisioning)
	r.becomes("True Tolerating")
	r.apply("1", host).stays("True Tolerating")
	await(t, r.gate(), status.CurrentStatus)
	r.apply("2", host).becomes("Unknown Progressing")
}

func TestAParentIsQuietWhileItsChildReconciles(t *testing.T) {
	s := newSite(t)
	s.monitor(t)
	child := s.release(t, kustomization, "child").apply("1", s.host(t, "a", harness.HostHealthy))
	parent := s.release(t, kustomization, "parent").apply("1",
		harness.Object(t, s.namespace, "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: child}}"))
	parent.becomes("True Healthy")
	child.begin("1")
	parent.stays("True Healthy")
	parent.becomes("True Tolerating .*Kustomization/.*/child is InProgress")
}

func TestTimersSurviveAChangeOfLeader(t *testing.T) {
	s := newSite(t)
	host := s.host(t, "a", harness.HostHealthy)
	r := s.release(t, helmRelease, "app", "{spec: {timeout: 20s}}").apply("1", host)
	election := []string{"--enable-leader-election", "--leader-election-retry-period=200ms"}
	first := s.monitor(t, election...)
	r.becomes("True Healthy")
	second := s.monitor(t, election...)

	require.NoError(t, s.Client.Delete(t.Context(), host))
	tolerating := r.becomes("True Tolerating .* is NotFound")
	second.awaitMetric(t, "celhealth_monitor_leading 0")
	time.Sleep(time.Second) // so that a new timer would show
	first.stop()
	second.awaitMetric(t, `celhealth_release_health{kind="HelmRelease",name="app",reason="Tolerating"`)
	r.stays(regexp.QuoteMeta(tolerating))
	r.becomes("False TimedOut not Current since .* is NotFound")

	host = s.host(t, "a", harness.HostProvisioning)
	r.becomes("False TimedOut .* is InProgress")
	s.PatchStatus(t, host, harness.HostHealthy)
	r.becomes("True Healthy")
}

func TestEachReleaseSaysWhyItIsUnknownAndSpoilsNoOther(t *testing.T) {
	s := newSite(t)
	s.monitor(t)
	host := s.host(t, "a", harness.HostHealthy)
	rule := func(current string) string {
		return `{spec: {healthCheckExprs: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, current: "` + current + `"}]}}`
	}
	costly := "true"
	for range 9 {
		costly = "[1,2,3,4,5,6,7,8,9].all(x, " + costly + ")"
	}
	for name, c := range map[string]struct{ patch, want string }{
		"remote": {"{spec: {kubeConfig: {secretRef: {name: a}}}}", "Unknown RemoteCluster"},
		"faulty": {rule("status.("), "Unknown InvalidRules spec.healthCheckExprs"},
		"costly": {rule(costly), "Unknown CannotJudge .*LimitExceeded"},
		"own":    {rule("false"), "Unknown Progressing"},
		"plain":  {"{}", "True Healthy"},
	} {
		defer s.release(t, kustomization, name, c.patch).apply("1", host).becomes(c.want)
	}
}

func TestASuspendedReleaseIsJudgedByTheCentralRules(t *testing.T) {
	s := newSite(t)
	central := filepath.Join(t.TempDir(), "rules.yaml")
	require.NoError(t, os.WriteFile(central, []byte("[]"), 0o600))
	s.monitor(t, "--central-rules", central)
	r := s.release(t, helmRelease, "app").apply("1", s.host(t, "a", harness.HostHealthy))
	r.edit("{spec: {suspend: true}}")
	r.becomes("True Healthy")
	require.NoError(t, os.WriteFile(central, []byte("[{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, current: 'false', failed: 'true'}]"), 0o600))
	r.becomes("False Failed")
}

func TestKindsComeAndGo(t *testing.T) {
	s := newSite(t)
	s.monitor(t)
	const manifest = "{apiVersion: late.test/v1, kind: Widget, metadata: {name: a}}"
	r := s.release(t, helmRelease, "app").apply("1", harness.Object(t, s.namespace, manifest))
	r.becomes("Unknown Progressing .* is NotFound .*does not serve its kind")
	for _, version := range []string{"v1", "v2"} {
		crd := harness.CRD(schema.GroupVersionKind{Group: "late.test", Version: version, Kind: "Widget"}, "widgets")
		s.cluster.InstallCRD(t, crd)
		require.EventuallyWithT(t, func(c *assert.CollectT) {
			assert.NoError(c, s.Client.Create(t.Context(), harness.Object(t, s.namespace, strings.Replace(manifest, "v1", version, 1))))
		}, patience, tick)
		r.becomes("True Healthy")
		require.NoError(t, s.Client.Delete(t.Context(), crd))
		r.becomes("True Tolerating .* is NotFound .*does not serve its kind")
	}
}

func TestAtRestItAsksNothing(t *testing.T) {
	s := newSite(t)
	var requests atomic.Int64
	s.via(s.Proxy(t, func(w http.ResponseWriter, req *http.Request, upstream http.Handler) {
		requests.Add(1)
		upstream.ServeHTTP(w, req)
	})).monitor(t)
	host := s.host(t, "a", harness.HostPivoted)
	r := s.release(t, helmRelease, "app").apply("1", host)
	r.becomes("True Healthy")
	// Let the Event and the first save of the History pass.
	var before int64
	require.Eventually(t, func() bool { last := before; before = requests.Load(); return last == before }, patience, 2*aWhile)
	s.PatchStatus(t, host, "{hardwareProfile: unknown}")
	r.stays("True Healthy")
	assert.Equal(t, before, requests.Load())
}
