package waits

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/celhealth/celhealth/internal/model/window"
	"github.com/celhealth/celhealth/pkg/health"
)

// Wait is one of a host's waits. It is zero for one with no deadline.
type Wait struct {
	Deadline time.Time
	// start and end are by the evaluator's clock. A reader is not told when a
	// wait began, so it goes by its first look.
	start, end time.Time
}

// Set tells waits apart by their deadlines. The zero value is ready.
type Set struct {
	mu    sync.Mutex
	waits map[time.Time]Wait
}

// Of returns the wait that ctx belongs to.
func (s *Set) Of(ctx context.Context, clock func() time.Time) Wait {
	deadline, ok := ctx.Deadline()
	if !ok {
		return Wait{}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	w, ok := s.waits[deadline]
	if !ok {
		if s.waits == nil {
			s.waits = map[time.Time]Wait{}
		}
		maps.DeleteFunc(s.waits, func(deadline time.Time, _ Wait) bool { return time.Until(deadline) < 0 })
		now := clock()
		w = Wait{Deadline: deadline, start: now, end: now.Add(time.Until(deadline))}
		s.waits[deadline] = w
	}
	return w
}

// Measure holds the look's window, if one is open, against the wait.
func (w Wait) Measure(l *Look, clock func() time.Time) {
	l.Deadline = w.Deadline
	grace := l.Result.Reason == health.ReasonGrace || l.CauseInGrace
	if !grace && l.Result.Reason != health.ReasonSettling {
		return
	}
	now := clock()
	closes, then := now.Add(l.Result.Settle), time.Duration(0)
	if grace {
		closes, then = l.Result.FailsAt, l.Result.Settle
	}
	l.Window = closes.Sub(now)
	if w.Deadline.IsZero() || !closes.After(w.end) {
		return
	}
	// The next attempt may get a whole new window, though this one began earlier.
	span := closes.Sub(w.start)
	if since := l.Result.Since; !since.IsZero() {
		span = max(span, closes.Sub(since))
	}
	l.Timeout = window.Sum{{Length: span}, {Length: then}}.Timeout()
	l.Result.Message += fmt.Sprintf("; the wait ends first, at %s: a timeout of %s would cover this window",
		w.Deadline.UTC().Format(time.RFC3339), strings.TrimSuffix(l.Timeout.String(), "0s"))
}
