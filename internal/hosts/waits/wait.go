package waits

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/model/window"
	"github.com/celhealth/celhealth/pkg/health"
)

const (
	// fluxPoll is the time between two of Flux's polls.
	fluxPoll = 5 * time.Second
	// lastPolls is the least that is left of a long wait when settling yields.
	lastPolls = 4 * fluxPoll
)

// Wait is one of a host's waits. It is safe for concurrent use.
type Wait struct {
	// Deadline is zero for a wait that has none.
	Deadline time.Time

	clock func() time.Time
	// start and end are by clock. A reader is not told when a wait began, so it
	// goes by its first look.
	start, end time.Time

	mu     sync.Mutex
	looked map[identity.ID]time.Time
	// poll is the longest time between two looks at one object.
	poll   time.Duration
	shadow tally
}

// Set tells waits apart by their deadlines. The zero value is ready.
type Set struct {
	mu    sync.Mutex
	waits map[time.Time]*Wait
}

// Of returns the wait that ctx belongs to, and whether this is its first look.
func (s *Set) Of(ctx context.Context, clock func() time.Time) (w *Wait, isNew bool) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return &Wait{clock: clock}, false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if w := s.waits[deadline]; w != nil {
		return w, false
	}
	if s.waits == nil {
		s.waits = map[time.Time]*Wait{}
	}
	maps.DeleteFunc(s.waits, func(deadline time.Time, _ *Wait) bool { return time.Until(deadline) < 0 })
	now := clock()
	s.waits[deadline] = &Wait{Deadline: deadline, clock: clock, start: now, end: now.Add(time.Until(deadline)), looked: map[identity.ID]time.Time{}}
	return s.waits[deadline], true
}

// margin is how long before the deadline the last polls begin. It leaves room
// for one that is twice as slow as the slowest yet. pause is the least that a
// host is known to leave between looks.
func (w *Wait) margin(id identity.ID, pause time.Duration) time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := time.Now()
	if last, again := w.looked[id]; again {
		w.poll = max(w.poll, now.Sub(last))
	}
	w.looked[id] = now
	if pause > 0 {
		return pause + fluxPoll
	}
	return max(min(lastPolls, w.end.Sub(w.start)/4), cmp.Or(w.poll*5/2, fluxPoll))
}

// Measure holds the look's window, if one is open, against the wait. An object
// that is only settling becomes Current in the last polls: caution must cost
// time, and never a release. pause is zero for a host that polls.
func (w *Wait) Measure(l *Look, pause time.Duration) {
	var margin time.Duration
	if !w.Deadline.IsZero() && l.Result.Status != health.Current {
		margin = w.margin(l.ID, pause)
	}
	switch r := &l.Result; {
	case r.Reason == health.ReasonGrace || l.CauseInGrace:
		w.measureGrace(l)
	case !l.OnlySettling || w.Deadline.IsZero():
		if r.Reason == health.ReasonSettling {
			l.Window = r.Settle
		}
	case time.Until(w.Deadline) > margin:
		l.Window = min(r.Settle, time.Until(w.Deadline)-margin)
		r.RequeueAfter = min(r.RequeueAfter, l.Window)
	default:
		r.Status, r.Reason, r.RequeueAfter, r.FailsAt = health.Current, ReasonSettleCutShort, 0, time.Time{}
		r.Message = text.Message(r.Message + "; passed before then, since the wait ends at " + stamp(w.Deadline))
	}
}

func (w *Wait) measureGrace(l *Look) {
	closes := l.Result.FailsAt
	if l.Window = closes.Sub(w.clock()); w.Deadline.IsZero() || !closes.After(w.end) {
		return
	}
	// The next attempt may get a whole new window, though this one began earlier.
	span := closes.Sub(w.start)
	if since := l.Result.Since; !since.IsZero() {
		span = max(span, closes.Sub(since))
	}
	l.Timeout = window.Sum{{Length: span}, {Length: l.Result.Settle}}.Timeout()
	l.Result.Message += fmt.Sprintf("; the wait ends first, at %s: a timeout of %s would cover this window in a later wait",
		stamp(w.Deadline), strings.TrimSuffix(l.Timeout.String(), "0s"))
}

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
