package progress

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func item(name string, status health.Status, message string) bundle.Item {
	return bundle.Item{
		Ref: bundle.Ref{Kind: "Job", Name: name}, UID: "uid",
		Result: health.Result{Status: status, Reason: health.ReasonMatched, Message: message},
	}
}

func verdict(items ...bundle.Item) bundle.Verdict { return bundle.Summarize(items) }

func TestLog(t *testing.T) { synctest.Test(t, testLog) }

func testLog(t *testing.T) {
	var out strings.Builder
	view := New(&out, 0)
	defer view.Close()
	done, slow := item("a", health.Current, "done"), item("b", health.InProgress, "1 of 3")
	for _, step := range []struct {
		name  string
		items []bundle.Item
		want  string
	}{
		{"at first, only what is pending", []bundle.Item{done, slow}, "Job/b is InProgress (Matched): 1 of 3"},
		{"no change", []bundle.Item{slow, done}, ""},
		{"a new message", []bundle.Item{done, item("b", health.InProgress, "2 of 3")}, "Job/b is InProgress (Matched): 2 of 3"},
		{"gone", []bundle.Item{done}, "Job/b is no longer in the set"},
		{"hidden by an outage", []bundle.Item{item("", health.Unknown, "down")}, "Job is Unknown (Matched): down"},
	} {
		out.Reset()
		view.Update(verdict(step.items...))
		if step.want == "" {
			assert.Empty(t, out.String(), step.name)
		} else {
			assert.Equal(t, "2000-01-01T00:00:00Z "+step.want+"\n", out.String(), step.name)
		}
	}
}

func TestLogIsNeverSilentForOverAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		view := New(&out, 5*time.Minute)
		time.Sleep(90 * time.Second)
		for range 5 {
			view.Update(verdict(item("a", health.InProgress, "slow")))
			time.Sleep(25 * time.Second)
		}
		view.Close()
		time.Sleep(time.Hour)
		assert.Equal(t, `2000-01-01T00:01:00Z still waiting after 1m0s of 5m0s: reading the cluster
2000-01-01T00:01:30Z Job/a is InProgress (Matched): slow
2000-01-01T00:02:30Z still waiting after 2m30s of 5m0s: 0 of 1 object current; Job/a is InProgress: slow
2000-01-01T00:03:30Z still waiting after 3m30s of 5m0s: 0 of 1 object current; Job/a is InProgress: slow
`, out.String())
	})
}

func TestScreenFitsTheTerminal(t *testing.T) {
	s := &screen{w: io.Discard, timeout: time.Minute, started: time.Now(), size: func() (int, int) { return 48, 5 }}
	assert.Equal(t, "Waiting 0s of 1m0s: reading the cluster\n", s.frame(s.started))

	failing := item("b", health.InProgress, "a message too long for its row")
	failing.RequeueAfter = 30 * time.Second
	s.Update(verdict(item("a", health.Current, ""), item("c", health.NotFound, ""), failing, item("a-very-long-name-number-7", health.Unknown, "down")))
	s.judged = s.started
	assert.Equal(t, `Waiting 10s of 1m0s: 1 of 4 objects current
  …very-long-name-number-7  Unknown     down
  Job/b                     InProgress  [20s le…
  and 1 more
`, s.frame(s.started.Add(10*time.Second)))
}

func TestScreenShowsCauses(t *testing.T) {
	s := &screen{w: io.Discard, started: time.Now(), size: func() (int, int) { return 60, 6 }}
	job, pod := item("a", health.InProgress, "1 running; caused by a Pod"), item("a-pod-with-a-very-long-name-1", health.Failed, "no image")
	pod.Kind, pod.Similar = "Pod", 2
	job.CauseMessage, job.Causes = "caused by a Pod", []bundle.Item{pod}
	s.Update(verdict(job, item("b", health.InProgress, "running"), item("c", health.InProgress, "running")))
	s.judged = s.started
	assert.Equal(t, `Waiting 0s: 0 of 3 objects current
  Job/a                           InProgress  1 running
  └─ …ery-long-name-1 and 2 more  Failed      no image
  Job/b                           InProgress  running
  and 1 more
`, s.frame(s.started))
}

func TestPendingIsShortAndWorstFirst(t *testing.T) {
	items := []bundle.Item{item("done", health.Current, "")}
	for i := range 1000 {
		items = append(items, item(fmt.Sprint(i), health.InProgress, "running"))
	}
	lines := strings.Split(Pending(verdict(append(items, item("last", health.Unknown, "down"))...)), "\n")
	assert.Len(t, lines, 11)
	assert.Equal(t, "  Job/last is Unknown (Matched): down", lines[0])
	assert.Equal(t, "  and 991 more", lines[10])
}
