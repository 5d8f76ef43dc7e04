package health_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/healthtest"
)

func TestTimelines(t *testing.T) {
	healthtest.Run(t, "testdata/timelines_test.yaml", healthtest.Options{RequireCoverage: true})
}

const graced = "current: status.ok, failed: '!status.ok', grace: {period: 10m}"

func TestSinceAndMessageStayFixedWhileAWindowRuns(t *testing.T) {
	w, failing := newWatcher(t, widgetRule(t, graced)), widget(t, "status: {ok: false}")
	first, later := w.look(time.Minute, failing), w.look(5*time.Minute, failing)
	assert.Equal(t, t0.Add(time.Minute), later.Since)
	assert.Equal(t, first.Message, later.Message)
	assert.Equal(t, 6*time.Minute, later.RequeueAfter)
}

func TestAClockThatStepsBackLosesNoTime(t *testing.T) {
	w, failing := newWatcher(t, widgetRule(t, graced)), widget(t, "status: {ok: false}")
	w.look(0, failing)
	w.look(7*time.Minute, failing)
	assert.Equal(t, 3*time.Minute, w.look(-time.Hour, failing).RequeueAfter)
	assert.Equal(t, health.Failed, w.look(-time.Hour+3*time.Minute, failing).Status)
}

func TestTuningKeepsTheClockAndEditingResetsIt(t *testing.T) {
	w, failing := newWatcher(t, widgetRule(t, graced)), widget(t, "status: {ok: false}")
	w.look(0, failing)
	w.compile(widgetRule(t, "current: status.ok, failed: '!status.ok', grace: {period: 20m}, deadline: {after: 1h}, message: kind"))
	assert.Equal(t, 15*time.Minute, w.look(5*time.Minute, failing).RequeueAfter)
	w.compile(widgetRule(t, "current: status.ok, failed: status.ok == false, grace: {period: 20m}"))
	assert.Equal(t, 20*time.Minute, w.look(5*time.Minute, failing).RequeueAfter)
}

func TestAFutureSinceAsksForAnotherLook(t *testing.T) {
	rules := widgetRule(t, "current: 'false', failed: 'true', grace: {period: 10m, since: status.at}")
	got := evaluate(t, rules, widget(t, "status: {at: '2026-01-01T00:00:03Z'}"))
	assert.Equal(t, "Failed/NoWindow", outcome(got))
	assert.Equal(t, 3*time.Second, got.RequeueAfter)
}

func TestAgeBoundsAFailure(t *testing.T) {
	w := newWatcher(t, widgetRule(t, graced))
	w.history = nil
	young := widget(t, "metadata: {creationTimestamp: '2026-01-01T00:00:00Z'}, status: {ok: false}")
	got := w.look(time.Minute, young)
	assert.Equal(t, "InProgress/Grace", outcome(got))
	assert.Equal(t, 9*time.Minute, got.RequeueAfter)
	assert.Contains(t, got.Message, "created at 2026-01-01T00:00:00Z, grace ends at 2026-01-01T00:10:00Z")
	assert.Equal(t, "InProgress/Grace", outcome(w.look(-time.Second, young)), "the API server's clock is ahead")
	assert.Equal(t, "Failed/NoWindow", outcome(w.look(10*time.Minute, young)))
}

func TestManagedFieldsDateTheLastEdit(t *testing.T) {
	rules := widgetRule(t, "current: 'false', failed: 'true', grace: {period: 10m, since: status.at}")
	for name, tt := range map[string]struct {
		generation   int
		time, fields string
		want         time.Duration
	}{
		"an edit":                     {2, "2025-12-31T23:59:00Z", "'f:spec': {}", 9 * time.Minute},
		"by a clock that is ahead":    {2, "2026-01-01T00:00:01Z", "'f:spec': {}", 10 * time.Minute},
		"the spec never changed":      {1, "2025-12-31T23:59:00Z", "'f:spec': {}", 0},
		"a manager of labels":         {2, "2025-12-31T23:59:00Z", "'f:metadata': {}", 0},
		"a manager of the status too": {2, "2025-12-31T23:59:00Z", "'f:spec': {}, 'f:status': {}", 0},
	} {
		got := evaluate(t, rules, widget(t, fmt.Sprintf(
			"metadata: {generation: %d, managedFields: [{time: '%s', fieldsV1: {%s}}]}, status: {at: '2025-01-01T00:00:00Z'}", tt.generation, tt.time, tt.fields)))
		assert.Equal(t, tt.want, got.RequeueAfter, name)
		assert.Equal(t, tt.want == 0, got.Status == health.Failed, name)
	}
}

func TestAResultSaysHowLongAHostMustWait(t *testing.T) {
	w := newWatcher(t, widgetRule(t, graced+", suppress: {when: status.ok, settle: 3m}"))
	failing := w.look(0, written(1, false))
	assert.Equal(t, t0.Add(10*time.Minute), failing.FailsAt)
	assert.Equal(t, 3*time.Minute, failing.Settle)
	w.look(time.Minute, written(2, true))
	settling := w.look(2*time.Minute, written(2, true))
	assert.Zero(t, settling.FailsAt)
	assert.Equal(t, 2*time.Minute, settling.Settle)
	assert.Zero(t, w.look(4*time.Minute, written(2, true)).Settle)
}
