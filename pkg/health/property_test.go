package health_test

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/health"
)

func TestScenariosReachEveryTimedReason(t *testing.T) {
	seen := map[health.Reason]int{}
	forScenarios(t, func(s scenario) {
		for _, r := range s.replay(t, unchanged) {
			seen[r.Reason]++
		}
	})
	for _, reason := range []health.Reason{
		health.ReasonGrace, health.ReasonGraceExpired, health.ReasonSettling, health.ReasonSuppressed,
		health.ReasonDeadlineExceeded, health.ReasonSuspended, health.ReasonMissingField, health.ReasonExpired,
	} {
		assert.Greater(t, seen[reason], 20, reason)
	}
}

func TestCurrentNeedsItsExpressions(t *testing.T) {
	forScenarios(t, func(s scenario) {
		oneLook := newWatcher(t, []health.Rule{s.rule})
		oneLook.history = nil
		for i, r := range s.replay(t, unchanged) {
			l := s.looks[i]
			if r.Status != health.Current {
				continue
			}
			require.True(t, l.field("failed") == false || (l.field("over") == true && s.rule.Suppress != nil && r.Suppressed))
			require.True(t, r.Reason == health.ReasonSuspended || (l.field("current") == true && l.field("busy") == false))
			require.Equal(t, health.Current, oneLook.look(l.at, l.obj).Status, "time made it Current")
		}
	})
}

func TestGraceOnlyTurnsFailedIntoInProgress(t *testing.T) {
	forComparisons(t, func(s scenario) {
		with := s.replay(t, func(r *health.Rule) { r.Deadline = nil })
		without := s.replay(t, func(r *health.Rule) { r.Deadline, r.Grace = nil, nil })
		for i := range with {
			if with[i].Status != without[i].Status {
				require.Equal(t, []health.Status{health.Failed, health.InProgress}, []health.Status{without[i].Status, with[i].Status})
			}
		}
	})
}

func TestADeadlineOnlyTurnsWaitingIntoFailed(t *testing.T) {
	forComparisons(t, func(s scenario) {
		with, without := s.replay(t, unchanged), s.replay(t, func(r *health.Rule) { r.Deadline = nil })
		for i := range with {
			if with[i].Status != without[i].Status {
				require.Equal(t, "Failed/DeadlineExceeded", outcome(with[i]))
				require.Contains(t, []health.Status{health.InProgress, health.Unknown}, without[i].Status)
			}
		}
	})
}

// This holds for a fixed resetAfter, which by default grows with the period.
func TestALongerPeriodNeverFailsEarlier(t *testing.T) {
	forComparisons(t, func(s scenario) {
		if s.rule.Grace == nil {
			return
		}
		short, long := s.replay(t, unchanged), s.replay(t, func(r *health.Rule) {
			r.Grace = new(*r.Grace)
			r.Grace.Period = &metav1.Duration{Duration: 2 * r.Grace.Period.Duration}
		})
		for i := range long {
			require.True(t, long[i].Status != health.Failed || short[i].Status == health.Failed)
		}
	})
}

func TestRecurringFailuresReachFailed(t *testing.T) {
	failing := widget(t, "status: {ok: false}")
	between := []*unstructured.Unstructured{widget(t, "status: {ok: true}"), widget(t, "status: {}"), failing}
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 4))
		period, resetAfter := time.Duration(1+r.IntN(30))*time.Minute, time.Duration(1+r.IntN(30))*time.Minute
		w := newWatcher(t, widgetRule(t, fmt.Sprintf("current: status.ok, failed: '!status.ok', grace: {period: %s, resetAfter: %s}", period, resetAfter)))
		at := time.Duration(0)
		for at < period {
			require.Equal(t, health.InProgress, w.look(at, failing).Status, "seed %d", seed)
			gap := time.Duration(1+r.Int64N(int64(resetAfter/time.Second)-1)) * time.Second
			w.look(at+gap/time.Duration(1+r.IntN(5)), pick(r, between...))
			at += gap
		}
		require.Equal(t, health.Failed, w.look(at, failing).Status, "seed %d", seed)
	}
}

// An episode begins at its first failure, so flapping is the one way back past such a look.
func TestAFailureIsNeverDatedBeforeALookThatSawNone(t *testing.T) {
	forComparisons(t, func(s scenario) {
		if s.rule.Grace == nil {
			return
		}
		results := s.replay(t, func(r *health.Rule) {
			r.Grace = &health.Grace{Period: r.Grace.Period, Since: "status.since"}
			r.Deadline, r.Suppress, r.Expires = nil, nil, ""
		})
		var well time.Time
		for i, r := range results {
			if r.Reason == health.ReasonGrace || r.Reason == health.ReasonGraceExpired {
				require.False(t, r.Since.Before(well))
				return
			}
			if i+1 < len(results) && s.looks[i+1].at-s.looks[i].at > 2*time.Hour {
				well = time.Time{} // such a look is forgotten
			} else if r.Status == health.Current || r.Status == health.InProgress {
				well = t0.Add(s.looks[i].at)
			}
		}
	})
}

func TestAFalseOrErroringWhenIsNoSuppression(t *testing.T) {
	forComparisons(t, func(s scenario) {
		without := s.replay(t, func(r *health.Rule) { r.Suppress = nil })
		for _, when := range []string{"false", "status.absent", "1"} {
			for i, got := range s.replay(t, func(r *health.Rule) { r.Suppress = &health.Suppress{When: when} }) {
				require.Equal(t, outcome(without[i]), outcome(got))
				require.Equal(t, without[i].RequeueAfter, got.RequeueAfter)
			}
		}
	})
}

func TestALookThatSeesTheCounterRiseIsNeverCurrent(t *testing.T) {
	forScenarios(t, func(s scenario) {
		last := int64(-1)
		for i, r := range s.replay(t, func(r *health.Rule) {
			r.Suppress = &health.Suppress{When: "status.over", Counter: "status.count", Since: "status.since"}
		}) {
			// The count of an object with no running timer is kept for two hours.
			if i > 0 && s.looks[i].at-s.looks[i-1].at > 2*time.Hour {
				last = -1
			}
			if count, ok := s.looks[i].field("count").(int64); ok {
				require.False(t, last >= 0 && count > last && r.Status == health.Current)
				last = count
			}
		}
	})
}

func TestRepeatingALookChangesNothing(t *testing.T) {
	forScenarios(t, func(s scenario) {
		w := newWatcher(t, []health.Rule{s.rule})
		for _, l := range s.looks {
			first, state := w.look(l.at, l.obj), w.saved()
			require.Equal(t, first, w.look(l.at, l.obj))
			require.Equal(t, state, w.saved())
		}
	})
}

func TestAnUnchangedObjectKeepsItsStatusUntilRequeueAfter(t *testing.T) {
	forScenarios(t, func(s scenario) {
		w, oneLook := newWatcher(t, []health.Rule{s.rule}), newWatcher(t, []health.Rule{s.rule})
		oneLook.history = nil
		holds := func(w *watcher, l timedLook, r health.Result) {
			until := r.RequeueAfter
			if until == 0 {
				until = time.Hour
			}
			for _, later := range []time.Duration{until / 2, until - time.Millisecond} {
				require.Equal(t, r.Status, w.look(l.at+later, l.obj).Status, "%s after %+v", later, r)
			}
		}
		for _, l := range s.looks {
			r := w.look(l.at, l.obj)
			state := w.saved()
			holds(w, l, r)
			w.restore(state)
			holds(oneLook, l, oneLook.look(l.at, l.obj))
		}
	})
}

func TestSavingAndRecompilingChangeNothing(t *testing.T) {
	forScenarios(t, func(s scenario) {
		w := newWatcher(t, []health.Rule{s.rule})
		for i, want := range s.replay(t, unchanged) {
			w.restore(w.saved())
			w.compile([]health.Rule{s.rule})
			require.Equal(t, want, w.look(s.looks[i].at, s.looks[i].obj))
		}
	})
}

func TestOtherUIDsAndRulesNeverInteract(t *testing.T) {
	forScenarios(t, func(s scenario) {
		inverse := s.rule
		inverse.Failed = "!status.failed"
		w, otherRule := newWatcher(t, []health.Rule{s.rule}), newWatcher(t, []health.Rule{inverse})
		otherRule.history = w.history
		for i, want := range s.replay(t, unchanged) {
			l, twin := s.looks[i], s.looks[(i+7)%len(s.looks)].obj.DeepCopy()
			twin.SetUID("2")
			w.look(l.at, twin)
			otherRule.look(l.at, l.obj)
			require.Equal(t, want, w.look(l.at, l.obj))
		}
	})
}

func TestAboveCapacityALastingFailureStillFails(t *testing.T) {
	for seed := range uint64(50) {
		r := rand.New(rand.NewPCG(seed, 5))
		w := newWatcher(t, widgetRule(t, graced))
		w.history.MaxEntries = 1 + r.IntN(10)
		objects := make([]*unstructured.Unstructured, 30)
		for i := range objects {
			objects[i] = widget(t, fmt.Sprintf("metadata: {uid: u%d}, status: {ok: %t}", i, i%2 == 0))
		}
		for minute := range 11 {
			for _, i := range r.Perm(len(objects)) {
				got := w.look(time.Duration(minute)*time.Minute, objects[i])
				require.Equal(t, i%2 == 0, got.Status == health.Current)
				require.True(t, minute < 10 || got.Status != health.InProgress, "seed %d", seed)
				require.LessOrEqual(t, w.history.Len(), w.history.MaxEntries)
			}
		}
	}
}

func TestIllTypedObjectsAreNeitherFatalNorModified(t *testing.T) {
	for seed := range uint64(200) {
		g := generator{rand.New(rand.NewPCG(seed, 6))}
		w := newWatcher(t, nil)
		evaluator, err := health.New([]health.Rule{{
			APIVersion: "example.com/v1", Lifecycle: new(true), Match: pick(g.Rand, "", g.boolean(1)),
			Current: g.boolean(2), Failed: "isFalse('Ready') || " + g.boolean(2), Message: g.expression('s', 2),
			Suppress: &health.Suppress{When: g.boolean(1), Counter: g.expression('v', 1)},
			Grace:    &health.Grace{Period: minutes(1), Since: g.expression('v', 1), Unless: g.boolean(1)},
		}}, health.Options{})
		if err != nil {
			continue
		}
		for range 20 {
			obj := g.object()
			before := obj.DeepCopy()
			result, _, err := evaluator.Explain(t.Context(), w.history, obj)
			require.NoError(t, err)
			require.NotEmpty(t, result.Message, "seed %d", seed)
			require.NotEmpty(t, result.Reason, "seed %d", seed)
			require.Equal(t, before, obj, "seed %d", seed)
		}
	}
}

// This test is for the race detector as much as for its assertions.
func TestConcurrentUse(t *testing.T) {
	rules, history := widgetRule(t, graced+", message: \"messageOf('Ready')\""), new(health.History)
	shared, err := health.New(rules, health.Options{})
	require.NoError(t, err)
	objects := make([]*unstructured.Unstructured, 50)
	for i := range objects {
		objects[i] = widget(t, fmt.Sprintf("metadata: {uid: u%d}, status: {ok: false}", i))
	}
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			for _, obj := range objects {
				own, err := health.New(rules, health.Options{})
				if !assert.NoError(t, err) {
					return
				}
				for _, evaluator := range []*health.Evaluator{shared, own} {
					result, _, err := evaluator.Explain(t.Context(), history, obj)
					assert.NoError(t, err)
					assert.Equal(t, health.ReasonGrace, result.Reason)
				}
				_, err = history.MarshalJSON()
				assert.NoError(t, err)
			}
		})
	}
	wg.Wait()
	assert.Equal(t, len(objects), history.Len())
}
