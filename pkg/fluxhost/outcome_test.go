package fluxhost

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/runtime/features"
	"github.com/go-logr/logr"
	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

const (
	hostKind    = "apiVersion: metal3.io/v1alpha1, kind: BareMetalHost"
	healthyHost = "operationalStatus: OK, errorCount: 3, poweredOn: true, provisioning: {state: provisioned}"
	brokenHost  = "operationalStatus: error, errorCount: 3, errorType: provisioned registration error, provisioning: {state: provisioned}"
	remediating = "install: {remediation: {retries: 3}}, upgrade: {remediation: {retries: 3}}"
)

var foundingRule = []kustomize.CustomHealthCheck{{
	APIVersion: "metal3.io/v1alpha1", Kind: "BareMetalHost",
	HealthCheckExpressions: kustomize.HealthCheckExpressions{Current: "true", Failed: "status.errorCount > 0"},
}}

func parse(t *testing.T, source string) *unstructured.Unstructured {
	t.Helper()
	objects, err := manifest.Parse("test", []byte(source))
	require.NoError(t, err)
	return objects[0]
}

func helmRelease(t *testing.T, fields string) *unstructured.Unstructured {
	t.Helper()
	return parse(t, "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: hosts, namespace: ns, uid: '1'}, "+fields+"}")
}

// wait polls a host, whose status is the next of statuses at each poll, as Flux's waiter does.
func (f *fixture) wait(t *testing.T, owner *unstructured.Unstructured, checks []kustomize.CustomHealthCheck, timeout time.Duration, statuses ...string) (last *event.ResourceStatus) {
	t.Helper()
	newReader, err := f.NewStatusReader(log.IntoContext(t.Context(), logr.Discard()), owner, checks)
	require.NoError(t, err)
	reader := flux.Combine(newReader(nil), nil)[0]
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer synctest.Wait()
	defer cancel()
	for poll := 0; ctx.Err() == nil; poll++ {
		host := parse(t, "{"+hostKind+", metadata: {name: a}, spec: {online: true}, status: {"+statuses[min(poll, len(statuses)-1)]+"}}")
		last, err = reader.ReadStatusForObject(ctx, nil, host)
		require.NoError(t, err)
		if last.Status == status.CurrentStatus || last.Status == status.FailedStatus {
			break
		}
		time.Sleep(5*time.Second + time.Millisecond)
	}
	return last
}

// told gives the Events of one reason, as "type message".
func (f *fixture) told(reason string) string {
	var lines []string
	for _, e := range f.sent() {
		if e.Reason == reason {
			lines = append(lines, e.Type+" "+e.Message)
		}
	}
	return strings.Join(lines, "\n")
}

func TestSettlingThatIsCutShortIsAWarning(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, began := newFixture(t, Options{Packs: []string{"metal3"}}), time.Now()
		assert.Equal(t, status.CurrentStatus, f.wait(t, helmRelease(t, "spec: {"+remediating+"}"), nil, 3*time.Minute, brokenHost, healthyHost).Status)
		assert.InDelta(t, 160, time.Since(began).Seconds(), 5)
		assert.Regexp(t, "^Warning BareMetalHost/a is Current .*passed before then, since the wait ends at 2000-01-01T00:03:00Z$", f.told("HealthSettleCutShort"))
		assert.Regexp(t, "an edit cannot lengthen this wait.* is uninstalled, .*RetryOnFailure", f.told("HealthTimeoutTooShort"))
	})
}

func TestShadowSaysWhatEnforcingWouldHaveDone(t *testing.T) {
	const (
		waiting  = "conditions: [{type: Reconciling, status: 'True'}], "
		starting = "operationalStatus: OK, provisioning: {state: provisioning}"
		final    = "operationalStatus: error, errorType: provisioning error, errorMessage: retry limit, provisioning: {state: available}"
	)
	for _, tt := range []struct {
		statuses     []string
		timeout      time.Duration
		want, labels string
	}{
		{[]string{healthyHost}, time.Minute, "Normal Flux's wait passed; enforced, it would have passed$", "passed passed false"},
		{[]string{waiting + brokenHost, healthyHost}, time.Minute, "Normal .*passed later, at 2000-01-01T00:00:45Z: BareMetalHost/a", "passed passed_later false"},
		{[]string{final}, time.Minute, "Warning .*would have failed, and the release been uninstalled: .*retry limit", "passed failed true"},
		{[]string{waiting + starting}, time.Minute, "Normal Flux's wait timed out; enforced, it would have timed out, and the release been uninstalled", "timed_out timed_out false"},
		{[]string{brokenHost}, time.Minute, "Warning .*too early to know.*would have timed out at 2000-01-01T00:01:00Z, and the release been uninstalled", "passed unknown true"},
		{[]string{brokenHost}, time.Hour, "Warning .*too early to know.*would have failed at 2000-01-01T00:20:00Z", "passed unknown true"},
		{[]string{starting}, time.Minute, "Normal .*too early to know", "passed unknown false"},
	} {
		synctest.Test(t, func(t *testing.T) {
			f := newFixture(t, Options{Mode: flux.Shadow, Defaults: packs.Defaults()})
			f.wait(t, helmRelease(t, "spec: {"+remediating+"}"), nil, tt.timeout, tt.statuses...)
			assert.Regexp(t, "^"+tt.want+"[^\n]*$", f.told("HealthShadowOutcome"))
			labels := strings.Fields(tt.labels)
			assert.NoError(t, testutil.GatherAndCompare(f.registry, strings.NewReader(fmt.Sprintf(`
# HELP celhealth_shadow_waits_total Waits in shadow mode, by how they ended and how they would have if enforced.
# TYPE celhealth_shadow_waits_total counter
celhealth_shadow_waits_total{flux_outcome=%q,outcome=%q,worse=%q} 1
`, labels[0], labels[1], labels[2])), "celhealth_shadow_waits_total"))
		})
	}
}

func TestAReleaseIsWarnedBeforeItsWait(t *testing.T) {
	const hosts = ", status: {inventory: {entries: [{id: ns_a_metal3.io_BareMetalHost, v: v1alpha1}]}}"
	for fields, want := range map[string]string{
		"spec: {" + remediating + "}" + hosts:                                                       "^Warning a passing fault of a BareMetalHost may take 24m0s, .*install .* after 5m0s is uninstalled, and an upgrade .* is rolled back; .* to RetryOnFailure, or raise spec.timeout to 25m0s",
		"spec: {upgrade: {remediation: {remediateLastFailure: true, strategy: uninstall}}}" + hosts: "enforced an upgrade that times out after 5m0s is uninstalled;",
		"spec: {timeout: 25m, " + remediating + "}" + hosts:                                         "^$",
		"spec: {install: {strategy: {name: RetryOnFailure}, remediation: {retries: 1}}}" + hosts:    "^$",
		"spec: {" + remediating + "}":                                                               "^$",
	} {
		synctest.Test(t, func(t *testing.T) {
			f := newFixture(t, Options{Mode: flux.Shadow, Defaults: packs.Defaults()})
			for range 2 {
				_, err := f.NewStatusReader(t.Context(), helmRelease(t, fields), nil)
				require.NoError(t, err)
			}
			assert.Regexp(t, want, f.told("HealthTimeoutRemediates"), fields)
			assert.LessOrEqual(t, len(f.sent()), 1)
		})
	}
}

func TestAReleaseWhoseWaitCallsNoReaderIsToldSo(t *testing.T) {
	require.NoError(t, new(features.FeatureGates).SupportedFeatures(map[string]bool{"UseHelm3Defaults": true}))
	t.Cleanup(func() { require.NoError(t, new(features.FeatureGates).SupportedFeatures(map[string]bool{})) })
	for spec, want := range map[string]string{"": "UseHelm3Defaults", "waitStrategy: {name: legacy}": "legacy", "waitStrategy: {name: poller}": "^$"} {
		synctest.Test(t, func(t *testing.T) {
			f := newFixture(t, Options{})
			_, err := f.NewStatusReader(t.Context(), helmRelease(t, "spec: {"+spec+"}"), nil)
			require.NoError(t, err)
			assert.Regexp(t, want, f.told("HealthNotChecked"))
		})
	}
}

func TestTheFoundingReleaseIsToldWhyAndCanBeMendedFromAbove(t *testing.T) {
	pack, err := packs.YAML("metal3.io")
	require.NoError(t, err)
	for name, tt := range map[string]struct {
		mode     flux.Mode
		override string
		want     status.Status
	}{
		"shadow":                      {flux.Shadow, "", status.FailedStatus},
		"enforce":                     {flux.Enforce, "", status.FailedStatus},
		"under the pack":              {flux.Enforce, pack, status.CurrentStatus},
		"under an extension":          {flux.Enforce, "[{" + hostKind + `, suppress: {when: "status.operationalStatus == 'OK'"}}]`, status.CurrentStatus},
		"under one that does not fit": {flux.Enforce, "[{" + hostKind + ", suppress: {settle: 1m}}]", status.FailedStatus},
	} {
		synctest.Test(t, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "override.yaml")
			require.NoError(t, os.WriteFile(path, []byte(tt.override), 0o600))
			f := newFixture(t, Options{Mode: tt.mode, Defaults: packs.Defaults(), OverrideFile: path})
			f.start(t)
			assert.Equal(t, tt.want, f.wait(t, helmRelease(t, "spec: {}"), foundingRule, time.Minute, healthyHost).Status, name)
			hint := map[status.Status]string{
				status.FailedStatus: "^Warning BareMetalHost/a: spec.healthCheckExprs fails it, but pack metal3.io calls it Current .*3 old errors set aside", status.CurrentStatus: "^$",
			}
			assert.Regexp(t, hint[tt.want], f.told("HealthRuleDisputed"), name)
			assert.Equal(t, strings.Contains(name, "not fit"), f.told("HealthAnnotationIgnored") != "", name)
		})
	}
}

func TestOneSwitchTurnsEveryReleaseOff(t *testing.T) {
	var opts Options
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	opts.BindFlags(flags)
	require.NoError(t, flags.Parse([]string{"--celhealth-disable", "--celhealth-packs=defaults,apps"}))
	for _, annotation := range []string{"enforce", "shadow", "enforc"} {
		synctest.Test(t, func(t *testing.T) {
			f, release := newFixture(t, opts), helmRelease(t, "spec: {"+remediating+"}")
			release.SetAnnotations(map[string]string{flux.ModeAnnotation: annotation, health.RulesAnnotation: "faulty"})
			newReader, err := f.NewStatusReader(t.Context(), release, nil)
			require.NoError(t, err)
			assert.False(t, newReader(nil).Supports(schema.GroupKind{Group: "metal3.io", Kind: "BareMetalHost"}))
			assert.Empty(t, f.sent())
		})
	}
}

func TestExtendingAPackThatIsNotLoadedNamesIt(t *testing.T) {
	release := owner("HelmRelease")
	release.Annotations[health.RulesAnnotation] = "[{apiVersion: v1, kind: Pod, grace: {period: 1m}}]"
	_, err := newFixture(t, Options{Packs: []string{"defaults"}}).NewStatusReader(t.Context(), release, nil)
	assert.ErrorContains(t, err, "extends the pack core, which is not loaded")
	assert.ErrorAs(t, err, new(*health.RuleError))
	_, err = newFixture(t, Options{Packs: []string{"defaults", "core"}}).NewStatusReader(t.Context(), release, nil)
	assert.NoError(t, err)
}
