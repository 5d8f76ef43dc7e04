package statusreader

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/celhealth/celhealth/pkg/health"
)

// slack lets two of Flux's polls see that a window has closed.
const slack = 10 * time.Second

// wait is one of the host's waits. It is zero for one with no deadline.
type wait struct {
	deadline time.Time
	// start and end are by the evaluator's clock. A reader is not told when a
	// wait began, so it goes by its first look.
	start, end time.Time
}

func (m *memory) waitOf(ctx context.Context, clock *health.Evaluator) wait {
	deadline, ok := ctx.Deadline()
	if !ok {
		return wait{}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	w, ok := m.waits[deadline]
	if !ok {
		if m.waits == nil {
			m.waits = map[time.Time]wait{}
		}
		maps.DeleteFunc(m.waits, func(deadline time.Time, _ wait) bool { return time.Until(deadline) < 0 })
		now := clock.Now()
		w = wait{deadline: deadline, start: now, end: now.Add(time.Until(deadline))}
		m.waits[deadline] = w
	}
	return w
}

// measure holds the report's window, if one is open, against the wait.
func (w wait) measure(r *Report, clock *health.Evaluator) {
	r.Deadline = w.deadline
	grace := r.Result.Reason == health.ReasonGrace || r.causeInGrace
	if !grace && r.Result.Reason != health.ReasonSettling {
		return
	}
	now := clock.Now()
	closes, then := now.Add(r.Result.Settle), time.Duration(0)
	if grace {
		closes, then = r.Result.FailsAt, r.Result.Settle
	}
	r.Window = closes.Sub(now)
	if w.deadline.IsZero() || !closes.After(w.end) {
		return
	}
	// The next attempt may get a whole new window, though this one began earlier.
	span := closes.Sub(w.start)
	if since := r.Result.Since; !since.IsZero() {
		span = max(span, closes.Sub(since))
	}
	r.Timeout = (span + then + slack + time.Minute - 1).Truncate(time.Minute)
	r.Result.Message += fmt.Sprintf("; the wait ends first, at %s: a timeout of %s would cover this window",
		w.deadline.UTC().Format(time.RFC3339), strings.TrimSuffix(r.Timeout.String(), "0s"))
}
