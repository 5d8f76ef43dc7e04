package health_test

import (
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/health"
)

const day = 24 * time.Hour

// scenario is a random rule and timeline. Each expression reads one status
// field, so a look says directly which are true, false or missing.
type scenario struct {
	rand  *rand.Rand
	rule  health.Rule
	looks []timedLook
}

type timedLook struct {
	at  time.Duration // by the clock of whoever looks
	obj *unstructured.Unstructured
}

func (l timedLook) field(name string) any { return l.obj.Object["status"].(map[string]any)[name] }

func minutes(n int) *metav1.Duration {
	return &metav1.Duration{Duration: time.Duration(n) * time.Minute}
}

// between is a whole number of seconds, often of minutes so that times coincide.
func between(r *rand.Rand, least, most time.Duration) time.Duration {
	return max(least, (least + time.Duration(r.Int64N(int64(most-least)+1))).Truncate(pick(r, time.Second, time.Minute)))
}

// retuned returns the rule with other durations.
func retuned(r *rand.Rand, rule health.Rule) health.Rule {
	duration := func(least, most time.Duration) *metav1.Duration {
		return &metav1.Duration{Duration: between(r, least, most)}
	}
	if rule.Grace != nil {
		rule.Grace = new(*rule.Grace)
		rule.Grace.Period, rule.Grace.ResetAfter = duration(time.Second, 15*time.Minute), duration(time.Second, 15*time.Minute)
	}
	if rule.Suppress != nil {
		rule.Suppress = new(*rule.Suppress)
		rule.Suppress.Settle = duration(time.Second, 6*time.Minute)
	}
	if rule.Deadline != nil {
		rule.Deadline = &health.Deadline{After: duration(30*time.Minute, 50*time.Minute), Since: rule.Deadline.Since}
	}
	return rule
}

func newScenario(seed uint64) scenario { return generateScenario(seed, false) }

// generateScenario can leave out what makes two rules differ only because one
// remembers a healthy object for longer: a second clock, and gaps over which a
// counter or a floor for since is forgotten.
func generateScenario(seed uint64, forComparing bool) scenario {
	r := rand.New(rand.NewPCG(seed, 3))
	chance := func(percent int) bool { return r.IntN(100) < percent }
	rule := health.Rule{
		APIVersion: "example.com/v1", Kind: "Widget", Lifecycle: new(chance(50)),
		InProgress: "status.busy", Failed: "status.failed", Current: "status.current", Expires: pick(r, "", "", "status.expires"),
		Suspended: &health.Suspended{When: "status.paused", Status: pick(r, health.Current, health.InProgress)},
	}
	if chance(80) {
		rule.Grace = &health.Grace{Unless: "status.fatal", Since: pick(r, "", "status.since"), Retrying: pick(r, "", "status.busy")}
	}
	if chance(70) {
		rule.Suppress = &health.Suppress{
			When: "status.over", Counter: pick(r, "", "status.count"), Since: pick(r, "", "status.since"),
			HiddenRetry: pick(r, nil, &health.HiddenRetry{When: "status.hidden", Settle: minutes(1 + r.IntN(10))}),
		}
	}
	if chance(70) {
		rule.Deadline = &health.Deadline{Since: pick(r, "", "status.since")}
	}
	s := scenario{rand: r, rule: retuned(r, rule)}

	var (
		at                      time.Duration
		generation, size, count int64 = 1, 1, 0
		skew                          = pick(r, 0, 0, between(r, time.Second, 10*time.Minute))
		noSubresource                 = chance(15)
	)
	gaps := []time.Duration{70 * time.Minute, 5 * time.Hour, day, 7 * day}
	if forComparing {
		skew = 0
		for key := range s.rule.Expressions() {
			if key == "suppress.counter" || key == "grace.since" || key == "deadline.since" {
				gaps = gaps[:1]
			}
		}
	}
	for i := range 30 {
		if at += time.Duration(pick(r, 0, 1, 30, 60, 60, 120, 300, 900)) * time.Second; chance(4) {
			at += pick(r, gaps...)
		}
		look := timedLook{at: at + pick(r, 0, skew)}
		if i > 0 && chance(25) {
			look.obj = s.looks[i-1].obj
			s.looks = append(s.looks, look)
			continue
		}
		if edited := chance(3); edited || noSubresource {
			if generation++; edited {
				size += pick[int64](r, 0, 1)
			}
		}
		count = max(count+pick[int64](r, 0, 0, 0, 0, 0, 0, 1, -1), 0)
		minutesAgo := func(n int) string { return t0.Add(at - time.Duration(n)*time.Minute).Format(time.RFC3339) }
		status := map[string]any{
			"busy": chance(10), "failed": chance(60), "current": chance(55), "over": chance(55), "paused": chance(3), "fatal": chance(4),
			"hidden": chance(30), "count": count, "since": minutesAgo(r.IntN(30) - 5), "expires": minutesAgo(3 - r.IntN(30)),
		}
		if chance(15) {
			delete(status, pick(r, "busy", "failed", "current", "over", "fatal", "count", "since"))
		}
		look.obj = &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "example.com/v1", "kind": "Widget", "spec": map[string]any{"size": size}, "status": status,
			"metadata": map[string]any{
				"name": "w", "uid": "1", "generation": generation, "resourceVersion": strconv.Itoa(i),
				"creationTimestamp": t0.Format(time.RFC3339),
			},
		}}
		s.looks = append(s.looks, look)
	}
	return s
}

// replay runs the timeline under the scenario's rule, after change has edited a copy of it.
func (s scenario) replay(t *testing.T, change func(*health.Rule)) []health.Result {
	t.Helper()
	rule := s.rule
	change(&rule)
	w := newWatcher(t, []health.Rule{rule})
	results := make([]health.Result, len(s.looks))
	for i, l := range s.looks {
		results[i] = w.look(l.at, l.obj)
	}
	return results
}

func unchanged(*health.Rule) {}

func forScenarios(t *testing.T, check func(s scenario)) {
	t.Helper()
	forSeeds(t, func(seed uint64) { check(newScenario(seed)) })
}

func forComparisons(t *testing.T, check func(s scenario)) {
	t.Helper()
	forSeeds(t, func(seed uint64) { check(generateScenario(seed, true)) })
}

func forRandom(t *testing.T, check func(r *rand.Rand)) {
	t.Helper()
	forSeeds(t, func(seed uint64) { check(rand.New(rand.NewPCG(seed, 7))) })
}

// forSeeds stops at the first seed that fails, and names it.
func forSeeds(t *testing.T, check func(seed uint64)) {
	t.Helper()
	seed := uint64(0)
	defer func() {
		if t.Failed() {
			t.Logf("seed %d", seed)
		}
	}()
	for ; seed < 200; seed++ {
		check(seed)
	}
}
