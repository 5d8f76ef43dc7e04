package health_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/health"
)

// written returns a Widget as its nth write left it.
func written(n int, ok bool) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "example.com/v1", "kind": "Widget",
		"metadata": map[string]any{"name": "w", "generation": int64(1), "resourceVersion": strconv.Itoa(n)},
		"spec":     map[string]any{"size": int64(1)},
		"status":   map[string]any{"ok": ok, "writes": int64(n)},
	}}
}

func gracedRule(t *testing.T, period, resetAfter time.Duration) []health.Rule {
	t.Helper()
	return widgetRule(t, fmt.Sprintf("current: status.ok, failed: '!status.ok', grace: {period: %s, resetAfter: %s}", period, resetAfter))
}

func TestEachOwnerGetsTheVerdictItWouldGetAlone(t *testing.T) {
	forComparisons(t, func(s scenario) {
		shared := new(health.History)
		var owners, alone []*watcher
		for range 3 {
			rules := []health.Rule{retuned(s.rand, s.rule)}
			owner := newWatcher(t, rules)
			owner.history = shared
			owners, alone = append(owners, owner), append(alone, newWatcher(t, rules))
		}
		for step, l := range s.looks {
			for _, i := range s.rand.Perm(len(owners)) {
				want, got := alone[i].look(l.at, l.obj), owners[i].look(l.at, l.obj)
				require.Equal(t, outcome(want), outcome(got), "step %d, owner %d", step, i)
				require.Equal(t, want.RequeueAfter, got.RequeueAfter, "step %d, owner %d", step, i)
			}
		}
	})
}

// The model keeps every look and knows one resetAfter. The History is written
// under another, and keeps a bounded summary.
func TestAWindowStartsWhereTheWholeRecordSays(t *testing.T) {
	forRandom(t, func(r *rand.Rand) {
		resetAfter := between(r, time.Second, 30*time.Minute)
		writer, reader := newWatcher(t, gracedRule(t, time.Hour, time.Hour)), newWatcher(t, gracedRule(t, time.Hour, resetAfter))
		var (
			at, start, quiet      time.Duration
			open, lull, excused   bool
			writes, failingChecks int
		)
		for ok := false; failingChecks < 20; {
			gap, changed := between(r, 0, pick(r, time.Minute, 45*time.Minute)), r.IntN(2) == 0
			if at += gap; changed {
				writes, ok = writes+1, r.IntN(3) == 0
			}
			if open && !lull && changed && gap > resetAfter && (ok || !excused) {
				open, excused = false, true
			}
			writer.look(at, written(writes, ok))
			if ok {
				if excused = false; !lull {
					lull, quiet = true, at
				}
				continue
			}
			if !open || (lull && at-quiet >= resetAfter) {
				open, start = true, at
			}
			lull, failingChecks = false, failingChecks+1
			reader.restore(writer.saved())
			require.Equal(t, t0.Add(start), reader.look(at, written(writes, ok)).Since)
		}
	})
}

func TestALastingFailureFailsAtAnySpacingOfLooks(t *testing.T) {
	forRandom(t, func(r *rand.Rand) {
		period, spacing := between(r, time.Second, time.Hour), pick(r, time.Minute, time.Hour, day, 7*day)
		w := newWatcher(t, gracedRule(t, period, between(r, time.Second, time.Hour)))
		noSubresource := r.IntN(2) == 0
		var (
			at, start time.Duration
			starts    = map[time.Time]bool{}
			writes    int
		)
		for look := 1; look <= 20 || at < start+period; look++ {
			at, writes = at+between(r, spacing/2, spacing), writes+r.IntN(3)
			obj := written(writes, false)
			if noSubresource {
				obj.SetGeneration(int64(1 + writes))
			}
			got := w.look(at, obj)
			start, starts[got.Since] = got.Since.Sub(t0), true
			require.Equal(t, at >= start+period, got.Status == health.Failed)
			require.True(t, spacing < day || noSubresource || look < 3 || got.Status == health.Failed || len(starts) == 2 && at == start, "look %d", look)
		}
		// One for the failure, one for a gap, and one for a lone rise.
		require.LessOrEqual(t, len(starts), map[bool]int{false: 2, true: 3}[noSubresource])
	})
}

func TestSkewDoesNotAddUp(t *testing.T) {
	for name, tt := range map[string]struct {
		keys        string
		first, then *unstructured.Unstructured
		ends        health.Status
	}{
		"grace":    {"failed: '!status.ok', grace: {period: %s}", written(1, false), written(1, false), health.Failed},
		"deadline": {"deadline: {after: %s}", written(1, false), written(1, false), health.Failed},
		"settle":   {"failed: '!status.ok', suppress: {when: status.ok, settle: %s}", written(1, false), written(2, true), health.Current},
	} {
		t.Run(name, func(t *testing.T) {
			forRandom(t, func(r *rand.Rand) {
				length, skew := between(r, time.Minute, 20*time.Minute), between(r, time.Second, pick(r, 5*time.Minute, time.Hour))
				w, behind := newWatcher(t, widgetRule(t, "current: status.ok, "+fmt.Sprintf(tt.keys, length))), 1+r.IntN(9)
				look := func(at time.Duration, obj *unstructured.Unstructured) health.Status {
					if r.IntN(10) >= behind {
						at += skew
					}
					return w.look(at, obj).Status
				}
				look(0, tt.first)
				ended := false
				for at := time.Duration(0); at < length+skew+time.Minute; at += between(r, time.Second, length/4) {
					if look(at, tt.then) == tt.ends {
						require.GreaterOrEqual(t, at, length-skew)
						ended = true
					} else {
						require.False(t, ended, "the timer ran backwards")
						require.Less(t, at, length+skew)
					}
				}
			})
		})
	}
}

func TestSinceOnlyShortensSettling(t *testing.T) {
	forComparisons(t, func(s scenario) {
		if s.rule.Suppress == nil {
			return
		}
		since := func(source string) []health.Result {
			return s.replay(t, func(r *health.Rule) {
				r.Suppress = new(*r.Suppress)
				r.Suppress.Since = source
			})
		}
		with := since("status.since")
		for i, without := range since("") {
			require.True(t, without.Status != health.Current || with[i].Status == health.Current)
		}
	})
}

func TestFailsAtAndSettleComeTrue(t *testing.T) {
	fails, settles := 0, 0
	forComparisons(t, func(s scenario) {
		w := newWatcher(t, []health.Rule{s.rule})
		for _, l := range s.looks {
			r, state := w.look(l.at, l.obj), w.saved()
			if !r.FailsAt.IsZero() && r.Reason != health.ReasonSettling {
				fails++
				require.Equal(t, health.Failed, w.look(r.FailsAt.Sub(t0), l.obj).Status)
				w.restore(state)
			}
			if r.Reason == health.ReasonSettling {
				settles++
				require.NotEqual(t, health.Current, w.look(l.at+r.Settle-time.Millisecond, l.obj).Status)
				require.NotEqual(t, health.ReasonSettling, w.look(l.at+r.Settle, l.obj).Reason)
				w.restore(state)
			}
		}
	})
	assert.Greater(t, min(fails, settles), 100)
}
