package flux_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/statusreaders"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/runtime/cel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

const graceForWidgets = "- {apiVersion: example.com/v1, kind: Widget, grace: {period: 20m}}"

// To Flux the Widget is Failed, and to the annotation InProgress.
func TestModes(t *testing.T) {
	const inGrace, failed = status.InProgressStatus, status.FailedStatus
	for name, tc := range map[string]struct {
		host       flux.Mode
		annotation string
		rules      string
		want       status.Status
		judged     bool
		err        string
	}{
		"the default":               {want: inGrace, judged: true},
		"enforce":                   {host: flux.Enforce, want: inGrace, judged: true},
		"shadow":                    {host: flux.Shadow, want: failed, judged: true},
		"off":                       {host: flux.Off, want: failed},
		"one release off":           {annotation: "off", want: failed},
		"one release in shadow":     {host: flux.Off, annotation: " Shadow\r\n", want: failed, judged: true},
		"one release enforced":      {host: flux.Shadow, annotation: "enforce", want: inGrace, judged: true},
		"off, unquoted in YAML":     {annotation: "false", want: failed},
		"misspelt mode in shadow":   {host: flux.Shadow, annotation: "enforc", want: failed, judged: true},
		"misspelt mode in enforce":  {annotation: "of", err: `annotation celhealth/mode: the mode must be off, shadow or enforce, not "of"`},
		"misspelt mode of the host": {host: "on", err: `not "on"`},
		"faulty rules in shadow":    {host: flux.Shadow, rules: "- {", want: failed},
		"faulty rules when off":     {annotation: "off", rules: "- {", want: failed},
	} {
		t.Run(name, func(t *testing.T) {
			var results []health.Status
			build, err := flux.NewStatusReader(widgetChecks(), flux.Options{
				Mode:        tc.host,
				Annotations: map[string]string{flux.ModeAnnotation: tc.annotation, health.RulesAnnotation: graceForWidgets + "\n" + tc.rules},
				OnResult:    func(_ *unstructured.Unstructured, r health.Result) { results = append(results, r.Status) },
			})
			if tc.err != "" {
				require.ErrorContains(t, err, tc.err)
				return
			}
			require.NoError(t, err)
			rs, err := build(mapper()).ReadStatus(t.Context(), cluster{obj: widget(t, "{phase: Broken}")}, widgetID)
			require.NoError(t, err)
			assert.Equal(t, tc.want, rs.Status)
			if tc.judged {
				assert.Equal(t, []health.Status{health.InProgress}, results)
			} else {
				assert.Empty(t, results)
			}
		})
	}
}

func TestOutsideEnforceFaultyChecksGetFluxsOwnError(t *testing.T) {
	checks := []kustomize.CustomHealthCheck{check("example.com/v1", "Widget", "status.", "")}
	_, want := cel.NewStatusReader(checks)
	require.Error(t, want)
	for _, mode := range []flux.Mode{flux.Off, flux.Shadow} {
		_, err := flux.NewStatusReader(checks, flux.Options{Mode: mode})
		assert.EqualError(t, err, want.Error())
	}
}

// Some waits expect a Job to finish, and some do not.
func TestShadowLeavesAJobToTheHostsReaders(t *testing.T) {
	running := decode(t, "{apiVersion: batch/v1, kind: Job, status: {active: 1, startTime: '2026-01-01T00:00:00Z'}}")
	looks := 0
	reader := newReader(t, nil, flux.Options{
		Mode: flux.Shadow, Annotations: annotated("- {apiVersion: batch/v1, kind: Job, current: 'false'}"),
		OnResult: func(*unstructured.Unstructured, health.Result) { looks++ },
	})
	assert.False(t, reader.Supports(running.GroupVersionKind().GroupKind()), "the host's readers are not known")

	var combined engine.StatusReader = &statusreaders.DelegatingStatusReader{StatusReaders: flux.Combine(reader, nil)}
	assert.Equal(t, status.CurrentStatus, read(t, combined, running).Status)
	assert.Equal(t, 1, looks)
}

func TestCostlyLooksDoNotHoldUpAWaitInShadow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		looks := 0
		reader := newReader(t, widgetChecks(), flux.Options{Mode: flux.Shadow, OnResult: func(*unstructured.Unstructured, health.Result) {
			looks++
			time.Sleep(50 * time.Millisecond)
		}})
		for poll := range 3 {
			start, before, obj := time.Now(), looks, widget(t, "{phase: Ready}")
			for range 500 {
				require.Equal(t, status.CurrentStatus, read(t, reader, obj).Status)
			}
			assert.Less(t, time.Since(start), 600*time.Millisecond, "poll %d", poll)
			assert.Greater(t, looks, before, "poll %d", poll)
			time.Sleep(5 * time.Second)
		}
	})
}
