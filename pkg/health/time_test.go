package health_test

import (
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
