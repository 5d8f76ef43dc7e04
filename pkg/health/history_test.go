package health_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/health"
)

func TestPlainRulesNeedNoEntry(t *testing.T) {
	w := newWatcher(t, widgetRule(t, "current: 'true', failed: 'true'"))
	w.look(0, widget(t, ""))
	assert.Zero(t, w.history.Len())
}

func TestAFullHistoryNeverGivesUpATimerThatIsLookedAt(t *testing.T) {
	w := newWatcher(t, widgetRule(t, graced))
	w.history.MaxEntries = 2
	look := func(at time.Duration, uid string, ok bool) string {
		return outcome(w.look(at, widget(t, fmt.Sprintf("metadata: {uid: %s}, status: {ok: %t}", uid, ok))))
	}
	assert.Equal(t, "InProgress/Grace", look(0, "a", false))
	assert.Equal(t, "InProgress/Grace", look(0, "b", false))
	assert.Equal(t, "Failed/NoWindow", look(0, "c", false))
	assert.Equal(t, "Failed/GraceExpired", look(10*time.Minute, "a", false))
	assert.Equal(t, "InProgress/Grace", look(2*time.Hour+10*time.Minute, "c", false), "b has gone unseen")
}

func TestExpiredEntriesAreDropped(t *testing.T) {
	w := newWatcher(t, widgetRule(t, graced))
	for i := range 100 {
		w.look(0, widget(t, fmt.Sprintf("metadata: {uid: u%d}, status: {ok: false}", i)))
	}
	w.look(8*day, widget(t, "status: {ok: true}"))
	assert.Equal(t, 100, w.history.Len())
	w.look(9*day, widget(t, "status: {ok: true}"))
	assert.Zero(t, w.history.Len())
}

func TestBadSavedHistoryIsRefusedAndChangesNothing(t *testing.T) {
	w := newWatcher(t, widgetRule(t, graced))
	w.look(0, widget(t, "status: {ok: false}"))
	good := w.saved()
	entry := good[strings.Index(good, `{"key"`) : len(good)-2]
	for data, want := range map[string]string{
		`{"version":3,"entries":{"new":"shape"}}`: "version 3, from a newer celhealth",
		`{"entries":[]}`:   "has no version",
		`null`:             "has no version",
		`[]`:               "corrupt",
		good[:len(good)/2]: "corrupt",
		good + good:        "corrupt",
		strings.Replace(good, `"failing"`, `"falling"`, 1):             "unknown field",
		strings.Replace(good, `"key":"`, `"key":"00`, 1):               "32 hexadecimal digits",
		strings.Replace(good, `"start":"2026`, `"start":"2027`, 1):     "starts after the last look",
		strings.Replace(good, `"seen":"2026`, `"seen":"x`, 1):          "corrupt",
		strings.Replace(good, `{"start"`, `{"upTo":"1m0s","start"`, 1): "out of order",
		strings.Replace(good, `"10m0s"`, `"-10m0s"`, 1):                "negative",
		strings.Replace(good, entry, entry+","+entry, 1):               "repeated",
	} {
		require.ErrorContains(t, w.history.UnmarshalJSON([]byte(data)), want, data)
		assert.Equal(t, good, w.saved())
	}
}

func FuzzHistory(f *testing.F) {
	s := newScenario(1)
	w := newWatcher(f, []health.Rule{s.rule})
	for _, l := range s.looks[:10] {
		w.look(l.at, l.obj)
		f.Add([]byte(w.saved()))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		w := newWatcher(t, []health.Rule{s.rule})
		if json.Unmarshal(data, w.history) != nil {
			return
		}
		for _, l := range s.looks[10:13] {
			require.GreaterOrEqual(t, w.look(l.at, l.obj).RequeueAfter, time.Duration(0))
			saved := w.saved()
			w.restore(saved)
			require.Equal(t, saved, w.saved())
		}
	})
}

func TestAHealthyObjectIsKeptOnlyForALaterComparison(t *testing.T) {
	for keys, want := range map[string]int{
		"grace: {period: 1m}, deadline: {after: 1h}, suppress: {when: status.ok}": 0,
		"suppress: {when: status.ok, counter: status.writes}":                     1,
		"grace: {period: 1m, since: status.at}":                                   1,
		"deadline: {after: 1h, since: status.at}":                                 1,
	} {
		w := newWatcher(t, widgetRule(t, "current: status.ok, failed: '!status.ok', "+keys))
		w.look(0, written(1, true))
		assert.Equal(t, health.HistoryStats{Entries: want}, w.history.Stats(), keys)
		w.look(time.Minute, written(2, false))
		w.look(2*time.Minute, written(2, true))
		assert.Equal(t, 1, w.history.Stats().Timers, keys)
		w.look(3*time.Minute, written(2, true))
		assert.Zero(t, w.history.Stats().Timers, keys)
		assert.Equal(t, want, w.history.Len(), keys)
	}
}

func TestAFullHistorySaysWhatWasLost(t *testing.T) {
	for keys, want := range map[string]string{
		graced: "it lost its grace window because the history is full",
		"current: status.ok, deadline: {after: 1h}": "no deadline runs because the history is full",
	} {
		w := newWatcher(t, widgetRule(t, keys))
		w.history.MaxEntries = 1
		assert.NotContains(t, w.look(0, widget(t, "metadata: {uid: a}, status: {ok: false}")).Message, "full")
		assert.Contains(t, w.look(0, widget(t, "metadata: {uid: b}, status: {ok: false}")).Message, want)
		assert.Equal(t, health.HistoryStats{Entries: 1, Timers: 1, Changes: 1, Lost: 1}, w.history.Stats())
	}
}

func TestEntriesWithoutATimerAreEvictedFirst(t *testing.T) {
	w := newWatcher(t, widgetRule(t, graced+", suppress: {when: status.ok, counter: '0'}"))
	w.history.MaxEntries = 2
	look := func(at time.Duration, uid string, ok bool) string {
		return outcome(w.look(at, widget(t, fmt.Sprintf("metadata: {uid: %s}, status: {ok: %t}", uid, ok))))
	}
	look(0, "daily", false)
	look(day, "healthy", true)
	look(day, "another", true)
	assert.Equal(t, "InProgress/Grace", look(day, "new", false))
	assert.Equal(t, "Failed/GraceExpired", look(day, "daily", false))
	assert.Zero(t, w.history.Stats().Lost)
	assert.Equal(t, "InProgress/Grace", look(2*day, "newer", false))
	assert.Equal(t, uint64(1), w.history.Stats().Lost, "a timer that went unseen made room")
}

func TestPollingIsNoChange(t *testing.T) {
	w := newWatcher(t, widgetRule(t, graced+", suppress: {when: status.ok, settle: 3m}, deadline: {after: 1h}"))
	changes := func(from, to time.Duration, ok bool) uint64 {
		before := w.history.Stats().Changes
		for at := from; at < to; at += 5 * time.Second {
			w.look(at, written(int(at/time.Minute), ok))
		}
		return w.history.Stats().Changes - before
	}
	assert.Zero(t, changes(0, time.Minute, true))
	assert.Equal(t, uint64(1), changes(time.Minute, 9*time.Minute, false), "the window opens")
	assert.Equal(t, uint64(1), changes(9*time.Minute, 12*time.Minute, false), "a saved copy would take this for a gap")
	assert.Equal(t, uint64(2), changes(12*time.Minute, 21*time.Minute, true), "settling starts, and the wait ends")
	assert.Equal(t, uint64(1), changes(21*time.Minute, time.Hour, true), "the entry goes")
}

// A host that saves only when Changes rises, and restarts at any look.
func TestACopySavedAtTheLastChangeIsNeverHealthier(t *testing.T) {
	forComparisons(t, func(s scenario) {
		// The scenarios' since is random, and only the last look would contradict it.
		if s.rule.Suppress != nil {
			s.rule.Suppress.Since = ""
		}
		w, restarted := newWatcher(t, []health.Rule{s.rule}), newWatcher(t, []health.Rule{s.rule})
		saved, changes := w.saved(), uint64(0)
		for i, l := range s.looks {
			restarted.restore(saved)
			running := w.history.Stats().Timers > 0
			want, got := w.look(l.at, l.obj), restarted.look(l.at, l.obj)
			require.False(t, running && got.Status == health.Current && want.Status != health.Current, "step %d: %+v", i, want)
			if now := w.history.Stats().Changes; now != changes {
				saved, changes = w.saved(), now
			}
		}
	})
}

func TestMarshalWithinKeepsTheLatestTimers(t *testing.T) {
	w := newWatcher(t, widgetRule(t, graced+", suppress: {when: status.ok, counter: '0'}"))
	object := func(i int) *unstructured.Unstructured {
		return widget(t, fmt.Sprintf("metadata: {uid: u%d}, status: {ok: %t}", i, i >= 3))
	}
	for i := range 6 {
		w.look(time.Duration(i)*time.Minute, object(i))
	}
	whole, limit := w.history, len(w.saved())
	for _, want := range []struct{ entries, dropped int }{{6, 0}, {3, 0}, {2, 1}, {1, 2}, {0, 3}} {
		data, dropped, err := whole.MarshalWithin(limit)
		require.NoError(t, err)
		assert.LessOrEqual(t, len(data), limit)
		exact, _, err := whole.MarshalWithin(len(data))
		require.NoError(t, err)
		assert.Equal(t, data, exact)
		w.restore(string(data))
		assert.Equal(t, want, struct{ entries, dropped int }{w.history.Len(), dropped})
		assert.Equal(t, want.entries > 0, w.look(12*time.Minute, object(2)).Status == health.Failed)
		limit = len(data) - 1
	}
	_, _, err := whole.MarshalWithin(limit)
	assert.ErrorContains(t, err, "even an empty history")
}

func TestTheDigestsOfASecretAreNotOfItsData(t *testing.T) {
	saved := func(password string) string {
		w := newWatcher(t, parse(t, "[{apiVersion: v1, kind: Secret, current: 'false', deadline: {after: 1h}}]"))
		w.look(0, widget(t, "apiVersion: v1, kind: Secret, metadata: {generation: 1}, data: {password: "+password+"}"))
		require.Equal(t, 1, w.history.Len())
		return w.saved()
	}
	assert.Equal(t, saved("YQo="), saved("Ygo="))
}
