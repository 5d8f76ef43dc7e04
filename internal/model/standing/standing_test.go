package standing_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/internal/model/standing"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

var (
	start   = time.Date(2026, 6, 9, 17, 0, 0, 0, time.UTC)
	current = health.Result{Status: health.Current}
	rolling = health.Result{Status: health.InProgress, Reason: health.ReasonNoMatch}
	failed  = health.Result{Status: health.Failed}
	missing = health.Result{Status: health.NotFound}
	unread  = health.Result{Status: health.Unknown, Reason: health.ReasonUnreadable}
	inGrace = health.Result{Status: health.InProgress, Reason: health.ReasonGrace, FailsAt: start.Add(20 * time.Minute)}
)

// release has a timeout of five minutes, and is saved and restored between looks.
type release struct {
	saved    []byte
	revision string
	last     standing.Standing
}

func (r *release) look(t *testing.T, minute int, revision string, applied bool, results ...health.Result) standing.Standing {
	t.Helper()
	history, items := new(health.History), make([]bundle.Item, len(results))
	if r.saved != nil {
		require.NoError(t, json.Unmarshal(r.saved, history))
	}
	for i, result := range results {
		items[i] = bundle.Item{Ref: bundle.Ref{APIVersion: "a.test/v1", Kind: "A", Name: string(rune('a' + i))}, Result: result}
	}
	policy := standing.Policy{History: history, Now: func() time.Time { return start.Add(time.Duration(minute) * time.Minute) }}
	next, err := policy.Next(t.Context(), standing.Look{
		Release: "uid", Revision: revision, Before: r.last.Reason, WasAtRevision: revision == r.revision,
		Applied: applied, Timeout: 5 * time.Minute, Verdict: bundle.Verdict{Items: items},
	})
	require.NoError(t, err)
	r.last, r.revision = next, revision
	r.saved, err = json.Marshal(history)
	require.NoError(t, err)
	return next
}

func TestTimelines(t *testing.T) {
	type step struct {
		minute   int
		revision string
		result   health.Result
		want     standing.Reason
	}
	expiring := rolling
	expiring.FailsAt = start.Add(24 * time.Hour)
	settling := health.Result{Status: health.InProgress, Reason: health.ReasonSettling, Settle: time.Minute}
	for name, steps := range map[string][]step{
		"each blip has the whole timeout": {{1, "1", rolling, standing.Tolerating}, {5, "1", current, standing.Healthy}, {6, "1", missing, standing.Tolerating}, {10, "1", missing, standing.Tolerating}, {11, "1", rolling, standing.TimedOut}},
		"a window outlasts the timeout":   {{1, "1", inGrace, standing.Tolerating}, {19, "1", inGrace, standing.Tolerating}, {20, "1", settling, standing.Tolerating}, {21, "1", current, standing.Healthy}},
		"a far deadline is no window":     {{1, "1", expiring, standing.Tolerating}, {6, "1", expiring, standing.TimedOut}},
		"only all Current ends False":     {{1, "1", failed, standing.Failed}, {2, "1", rolling, standing.Recovering}, {3, "1", current, standing.Healthy}},
		"a new revision earns its own":    {{1, "1", rolling, standing.Tolerating}, {5, "2", rolling, standing.Progressing}, {9, "2", rolling, standing.Progressing}, {10, "2", rolling, standing.TimedOut}},
		"and so does each after it":       {{1, "2", rolling, standing.Progressing}, {5, "3", rolling, standing.Progressing}, {9, "4", rolling, standing.Progressing}, {13, "4", rolling, standing.Progressing}},
		"blindness ends at the timeout":   {{1, "1", unread, standing.Tolerating}, {6, "1", unread, standing.CannotJudge}, {7, "1", current, standing.Healthy}},
		"a fix has the timeout":           {{1, "1", failed, standing.Failed}, {9, "2", failed, standing.FailedBeforeApply}, {13, "2", failed, standing.FailedBeforeApply}, {14, "2", failed, standing.Failed}},
		"a new failure has none":          {{1, "2", failed, standing.Failed}},
	} {
		t.Run(name, func(t *testing.T) {
			r := &release{}
			require.Equal(t, standing.Applying, r.look(t, 0, "1", false, current).Reason)
			require.Equal(t, standing.Healthy, r.look(t, 0, "1", true, current).Reason)
			for _, s := range steps {
				assert.Equal(t, s.want, r.look(t, s.minute, s.revision, true, s.result).Reason, "at minute %d", s.minute)
			}
		})
	}
}

func TestTheWindowOfAMissingCauseOutlastsTheTimeout(t *testing.T) {
	closes := start.Add(time.Hour)
	held := bundle.Item{
		Ref: bundle.Ref{APIVersion: "a.test/v1", Kind: "A", Name: "a"}, UID: "a", Result: health.Result{Status: health.InProgress, Reason: health.ReasonHeld, FailsAt: closes},
		Causes: []bundle.Item{{Result: health.Result{Status: health.NotFound, Reason: health.ReasonMissing, FailsAt: closes}}},
	}
	history := new(health.History)
	for _, after := range []time.Duration{0, 59 * time.Minute} {
		next, err := standing.Policy{History: history, Now: func() time.Time { return start.Add(after) }}.Next(t.Context(), standing.Look{
			Before: standing.Healthy, WasAtRevision: true, Applied: true, Timeout: 5 * time.Minute, Verdict: bundle.Verdict{Items: []bundle.Item{held}},
		})
		require.NoError(t, err)
		assert.Equal(t, standing.Tolerating, next.Reason, after)
	}
}

func TestEachSpellWithoutAVerdictHasTheWholeTimeout(t *testing.T) {
	var (
		self    = bundle.Ref{APIVersion: "a.test/v1", Kind: "Release", Name: "web"}
		blind   = bundle.Item{Ref: self, Result: unread}
		judged  = bundle.Item{Ref: bundle.Ref{APIVersion: "a.test/v1", Kind: "A", Name: "a"}, Result: current}
		history = new(health.History)
	)
	for _, step := range []struct {
		minute int
		item   bundle.Item
		want   standing.Reason
	}{
		{0, blind, standing.Tolerating}, {4, judged, standing.Healthy},
		{6, blind, standing.Tolerating}, {10, blind, standing.Tolerating}, {11, blind, standing.CannotJudge},
	} {
		next, err := standing.Policy{History: history, Now: func() time.Time { return start.Add(time.Duration(step.minute) * time.Minute) }}.Next(t.Context(), standing.Look{
			Release: "uid", Self: self, Before: standing.Healthy, WasAtRevision: true, Applied: true, Timeout: 5 * time.Minute,
			Verdict: bundle.Verdict{Items: []bundle.Item{step.item}},
		})
		require.NoError(t, err)
		assert.Equal(t, step.want, next.Reason, "at minute %d", step.minute)
		if step.want == standing.Healthy {
			assert.Zero(t, history.Len(), "a healthy release stores nothing")
		}
	}
}

func TestToleratingSaysWhatAndUntilWhen(t *testing.T) {
	r := &release{}
	r.look(t, 0, "1", true, current, current)
	assert.Equal(t, standing.Standing{
		Reason: standing.Tolerating, RequeueAfter: 5 * time.Minute,
		Message: "until 2026-06-09T17:06:00Z: A/b is InProgress (NoMatch):  (and 1 more not Current)",
	}, r.look(t, 1, "1", true, inGrace, rolling))
}

func TestTrueMeansSeenHealthyAndNothingFailedOrLateSince(t *testing.T) {
	random, r := rand.New(rand.NewPCG(23, 1)), &release{}
	revision, earned, since, tolerated := "0", false, map[int]int{}, 0
	for minute := range 3000 {
		if random.IntN(30) == 0 {
			revision, earned, since = revision+"'", false, map[int]int{}
		}
		results := make([]health.Result, 2)
		for i := range results {
			results[i] = []health.Result{current, current, current, rolling, rolling, missing, unread, rolling, failed}[random.IntN(9)]
			if _, isOpen := since[i]; results[i].Status == health.Current {
				delete(since, i)
			} else if !isOpen {
				since[i] = minute
			}
		}
		earned = earned || len(since) == 0
		for i, began := range since {
			earned = earned && results[i].Status != health.Failed && minute-began < 5
		}
		got := r.look(t, minute, revision, true, results...)
		require.Equal(t, earned, got.Reason.Status() == metav1.ConditionTrue, "minute %d: %v", minute, got)
		if got.Reason == standing.Tolerating {
			tolerated++
		}
	}
	assert.Greater(t, tolerated, 100)
}
