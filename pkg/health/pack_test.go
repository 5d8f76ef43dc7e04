package health_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
