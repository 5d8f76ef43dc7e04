package flux_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

const settlingWidgets = `- {apiVersion: example.com/v1, kind: Widget, grace: {period: 20m}, suppress: {when: has(status.mended), settle: 4m}}`

func TestAWindowThatOutlastsTheWaitSaysSoAtOnce(t *testing.T) {
	const broken, mended = "{phase: Broken}", "{phase: Ready, mended: true}"
	for name, tc := range map[string]struct {
		// failingFor is how long before the wait the Widget was first seen broken.
		failingFor, timeout time.Duration
		status, want        string
	}{
		"grace and settle":       {0, 5 * time.Minute, broken, "the wait ends first, at 2000-01-01T00:05:00Z: a timeout of 25m would cover this window"},
		"just too short":         {0, 20*time.Minute - time.Second, broken, "a timeout of 25m"},
		"the timeout advised":    {0, 25 * time.Minute, broken, ""},
		"no deadline":            {0, 0, broken, ""},
		"opened in another wait": {10 * time.Minute, 5 * time.Minute, broken, "a timeout of 25m"},
		"about to close":         {16 * time.Minute, 5 * time.Minute, broken, ""},
		"settling":               {time.Minute, 3 * time.Minute, mended, ""},
		"settling in time":       {time.Minute, 5 * time.Minute, mended, ""},
		"no window":              {0, time.Minute, "{phase: New}", ""},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				reader := newReader(t, widgetChecks(), flux.Options{Annotations: annotated(settlingWidgets), History: new(health.History)})
				if tc.failingFor > 0 {
					read(t, reader, widget(t, broken))
					time.Sleep(tc.failingFor)
				}
				ctx := t.Context()
				if tc.timeout > 0 {
					var cancel context.CancelFunc
					ctx, cancel = context.WithTimeout(ctx, tc.timeout)
					defer cancel()
				}
				var first string
				for poll := range 10 {
					rs, err := reader.ReadStatus(ctx, cluster{obj: widget(t, tc.status)}, widgetID)
					require.NoError(t, err)
					require.Equal(t, status.InProgressStatus, rs.Status)
					if poll == 0 {
						first = rs.Message
					}
					assert.EqualError(t, rs.Error, first, "the text changed at poll %d", poll)
					time.Sleep(5 * time.Second)
				}
				if tc.want == "" {
					assert.NotContains(t, first, "timeout")
				} else {
					assert.Contains(t, first, tc.want)
				}
			})
		})
	}
}

func TestAPacksBackstopNeverEndsAWaitThatHasATimeout(t *testing.T) {
	for name, tc := range map[string]struct {
		advice, extension string
		timeout           time.Duration
		want              status.Status
	}{
		"a backstop":        {"", "", 2 * time.Hour, status.InProgressStatus},
		"no timeout":        {"", "", 0, status.FailedStatus},
		"one with advice":   {"'see the log'", "", 2 * time.Hour, status.FailedStatus},
		"one of the user's": {"", "- {apiVersion: example.com/v1, kind: Widget, deadline: {after: 1h}}", 2 * time.Hour, status.FailedStatus},
	} {
		synctest.Test(t, func(t *testing.T) {
			stuck := health.Rule{
				APIVersion: "example.com/v1", Kind: "Widget", Current: "false", Source: health.Source{Pack: "example.com"},
				Deadline: &health.Deadline{After: &metav1.Duration{Duration: time.Hour}, Advice: tc.advice},
			}
			reader := newReader(t, nil, flux.Options{Defaults: []health.Rule{stuck}, Annotations: annotated(tc.extension)})
			ctx := t.Context()
			if tc.timeout > 0 {
				var cancel context.CancelFunc
				ctx, cancel = context.WithTimeout(ctx, tc.timeout)
				defer cancel()
			}
			for _, want := range []status.Status{status.InProgressStatus, tc.want} {
				rs, err := reader.ReadStatus(ctx, cluster{obj: widget(t, "{}")}, widgetID)
				require.NoError(t, err)
				assert.Equal(t, want, rs.Status, name)
				time.Sleep(time.Hour)
			}
		})
	}
}

func TestAFailedReadKeepsTheLastVerdict(t *testing.T) {
	reader := newReader(t, widgetChecks(), flux.Options{Annotations: annotated(graceForWidgets)})
	limited := cluster{err: errors.New("client rate limiter Wait returned an error")}
	poll := func(c cluster) (status.Status, error) {
		rs, err := reader.ReadStatus(t.Context(), c, widgetID)
		require.NoError(t, err)
		return rs.Status, rs.Error
	}
	_, err := poll(limited)
	assert.EqualError(t, err, limited.err.Error())

	_, cause := poll(cluster{obj: widget(t, "{phase: Broken}")})
	for range 2 {
		got, err := poll(limited)
		assert.Equal(t, status.UnknownStatus, got)
		assert.EqualError(t, err, limited.err.Error()+"; last seen InProgress: "+cause.Error())
		assert.ErrorIs(t, err, limited.err)
	}

	_, _ = poll(cluster{obj: widget(t, "{phase: Ready}")})
	got, err := poll(limited)
	assert.Equal(t, status.UnknownStatus, got, "what was not read is never healthy")
	assert.ErrorContains(t, err, "last seen Current")
}

func TestAFailedReadKeepsFluxsPhrase(t *testing.T) {
	reader := newReader(t, widgetChecks(), flux.Options{})
	_, err := reader.ReadStatus(t.Context(), cluster{obj: widget(t, "{}")}, widgetID)
	require.NoError(t, err)
	rs, err := reader.ReadStatus(t.Context(), cluster{err: errors.New("refused")}, widgetID)
	require.NoError(t, err)
	assert.ErrorContains(t, rs.Error, "refused; last seen Unknown: failed to evaluate the CEL expression 'status.phase == 'Broken'': no such key: phase")
}

func TestAHealthyObjectDoesNotJoinTheErrorAtTheDeadline(t *testing.T) {
	for phase, listed := range map[string]bool{"Ready": false, "New": true} {
		synctest.Test(t, func(t *testing.T) {
			reader := newReader(t, widgetChecks(), flux.Options{})
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			_, err := reader.ReadStatus(ctx, cluster{obj: widget(t, "{phase: "+phase+"}")}, widgetID)
			require.NoError(t, err)

			time.Sleep(time.Minute - 20*time.Millisecond)
			rs, err := reader.ReadStatus(ctx, cluster{err: errors.New("refused")}, widgetID)
			if listed {
				require.NoError(t, err)
				assert.ErrorContains(t, rs.Error, "refused; last seen InProgress")
			} else {
				assert.ErrorIs(t, err, context.DeadlineExceeded)
				assert.Error(t, ctx.Err(), "Flux takes an early context error for success")
			}
		})
	}
}
