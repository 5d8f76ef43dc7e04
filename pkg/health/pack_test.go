package health_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/health"
)

// extendedPack returns a pack's rule for Widgets, below an extension if that has keys.
func extendedPack(t *testing.T, pack, keys, extension string) []health.Rule {
	t.Helper()
	rules := widgetRule(t, keys)
	rules[0].Source.Pack = pack
	if extension == "" {
		return rules
	}
	return health.Stack(rules, widgetRule(t, extension))
}

func TestTimersOutliveAnEditOfAPack(t *testing.T) {
	const (
		before = "variables: [{name: bad, expression: '!status.ok'}], current: status.ok, failed: variables.bad, grace: {period: 10m}"
		after  = "variables: [{name: bad, expression: 'status.ok == false'}], current: '!variables.bad', failed: variables.bad, grace: {period: 10m}"
		unless = "grace: {unless: has(status.fatal)}"
	)
	for name, tc := range map[string]struct {
		from, to []health.Rule
		kept     bool
	}{
		"the pack":             {extendedPack(t, "a", before, ""), extendedPack(t, "a", after, ""), true},
		"below an extension":   {extendedPack(t, "a", before, unless), extendedPack(t, "a", after, unless), true},
		"and tuning":           {extendedPack(t, "a", before, ""), extendedPack(t, "a", after, "deadline: {after: 1h}"), true},
		"saved by its text":    {extendedPack(t, "", before, unless), extendedPack(t, "a", before, unless), true},
		"a rule with a match":  {extendedPack(t, "a", before, ""), extendedPack(t, "a", before+", match: 'true'", ""), false},
		"another pack":         {extendedPack(t, "a", before, ""), extendedPack(t, "b", before, ""), false},
		"an added expression":  {extendedPack(t, "a", before, ""), extendedPack(t, "a", before, unless), false},
		"a replaced variable":  {extendedPack(t, "a", before, ""), extendedPack(t, "a", before, "variables: [{name: bad, expression: 'true'}]"), false},
		"a rule of the user's": {extendedPack(t, "", before, ""), extendedPack(t, "", after, ""), false},
		"a copy of the pack's": {extendedPack(t, "a", before, ""), extendedPack(t, "", before, ""), false},
	} {
		w, failing := newWatcher(t, tc.from), widget(t, "status: {ok: false}")
		w.look(0, failing)
		w.restore(w.saved())
		w.compile(tc.to)
		assert.Equal(t, tc.kept, w.look(4*time.Minute, failing).Since.Equal(t0), name)
	}
}

func TestAPackTakesNoTimerFromARuleInUse(t *testing.T) {
	own, failing := newWatcher(t, widgetRule(t, graced)), widget(t, "status: {ok: false}")
	own.look(0, failing)
	own.look(0, widget(t, "metadata: {name: other}, status: {ok: false}"))
	own.restore(own.saved())
	own.look(time.Minute, failing)

	pack := newWatcher(t, extendedPack(t, "a", graced, ""))
	pack.history = own.history
	assert.Equal(t, t0.Add(2*time.Minute), pack.look(2*time.Minute, failing).Since)
	assert.Equal(t, t0, own.look(3*time.Minute, failing).Since)
}

func TestAPacksDurationGivesWayToAnExtensions(t *testing.T) {
	for extension, want := range map[string][2]time.Duration{
		"grace: {period: 30m}":  {30 * time.Minute, time.Hour},
		"grace: {period: 2h}":   {2 * time.Hour, 3 * time.Hour},
		"deadline: {after: 1m}": {time.Minute, time.Minute},
	} {
		w := newWatcher(t, extendedPack(t, "a", graced+", deadline: {after: 1h}", extension))
		rules := w.evaluator.RulesFor(widget(t, "").GroupVersionKind().GroupKind())
		require.Len(t, rules, 1)
		assert.Equal(t, want, [2]time.Duration{rules[0].Grace.Period.Duration, rules[0].Deadline.After.Duration}, extension)
	}
	_, err := health.New(extendedPack(t, "a", graced, "grace: {period: 2h}, deadline: {after: 1h}"), health.Options{})
	assert.ErrorContains(t, err, "shorter than the grace period")
}

// diagnose answers the needs as a caller would, in later rounds.
func (w *watcher) diagnose(at time.Duration, obj *unstructured.Unstructured, others ...*unstructured.Unstructured) health.Diagnosis {
	w.t.Helper()
	w.now = t0.Add(at)
	var related health.Related
	for {
		d, err := w.evaluator.Diagnose(w.t.Context(), w.history, obj, &related)
		require.NoError(w.t, err)
		if len(d.Needs) == 0 {
			return d
		}
		for _, need := range d.Needs {
			related.Add(need, slices.DeleteFunc(slices.Clone(others), func(o *unstructured.Unstructured) bool { return o.GetKind() != need.Kind }), nil)
		}
	}
}

func TestABackstopRunsOnlyForACauseThatHolds(t *testing.T) {
	for effect, want := range map[string]health.Status{"Fail": health.InProgress, "Hold": health.Failed} {
		top := parse(t, "[{apiVersion: a.io/v1, kind: Top, current: 'false', causes: [{apiVersion: example.com/v1, kind: Widget, refs: \"'w'\", effect: "+effect+"}]}]")
		w := newWatcher(t, health.Stack(extendedPack(t, "a", "current: 'false', deadline: {after: 1h}", ""), top))
		obj := widget(t, "apiVersion: a.io/v1, kind: Top")
		assert.NotContains(t, w.diagnose(0, obj, widget(t, "")).Message, "deadline")
		assert.Equal(t, want, w.diagnose(time.Hour, obj, widget(t, "")).Status, effect)
	}
}

func TestAFailureThatACauseSuppressesUsesUpNoWindow(t *testing.T) {
	w := newWatcher(t, widgetRule(t, `current: 'true', failed: 'true', grace: {period: 3m}, causes: [{apiVersion: a.io/v1, kind: Proof, refs: "'w'", effect: Suppress}]`))
	obj := widget(t, "")
	for minute := range 5 {
		require.Equal(t, health.Current, w.diagnose(time.Duration(minute)*time.Minute, obj, widget(t, "apiVersion: a.io/v1, kind: Proof")).Status)
	}
	assert.Equal(t, 3*time.Minute, w.diagnose(5*time.Minute, obj).RequeueAfter)
}

func TestACauseWhoseSinceIsTooOldStillFails(t *testing.T) {
	w := newWatcher(t, health.Stack(
		widgetRule(t, `current: 'false', failed: status.bad, grace: {period: 5m, since: "'2025-12-31T00:00:00Z'"}`),
		parse(t, `[{apiVersion: a.io/v1, kind: Top, current: 'false', causes: [{apiVersion: example.com/v1, kind: Widget, refs: "'w'", effect: Fail}]}]`)))
	for i, want := range []health.Status{health.InProgress, health.InProgress, health.InProgress, health.Failed, health.Failed} {
		cause := widget(t, fmt.Sprintf("metadata: {name: w, resourceVersion: '%d'}, status: {bad: %t}", i, i > 0))
		assert.Equal(t, want, w.diagnose(time.Duration(i)*20*time.Minute, widget(t, "apiVersion: a.io/v1, kind: Top"), cause).Status, i)
	}
}
