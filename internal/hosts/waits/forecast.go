package waits

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/health"
)

// Ending is how a wait ends.
type Ending string

// The endings. They are the values of a metric's label, so they stay.
const (
	Passed      Ending = "passed"
	PassedLater Ending = "passed_later"
	Failed      Ending = "failed"
	TimedOut    Ending = "timed_out"
	// Unknown is for a wait that the host ended before enforcing would have.
	Unknown Ending = "unknown"
)

// Forecast is what enforcing would have made of a wait that ran in shadow.
type Forecast struct {
	Host, Enforced Ending
	// Otherwise is Failed or TimedOut if Enforced is Unknown: the ending if nothing changes.
	Otherwise Ending
	// At is when it would have ended, if that is after the host's did.
	At time.Time
	// Look is the one that decides. It is zero if all passed.
	Look Look
}

// IsWorse reports whether the host passed a release that enforcing would have
// failed, or would have left waiting for an object that is in trouble.
func (f Forecast) IsWorse() bool {
	r := f.Look.Result
	inTrouble := r.Status == health.Unknown || r.Reason == health.ReasonGrace || r.Reason == health.ReasonSuspended
	return f.Host == Passed && (f.Enforced == Failed || (f.Enforced == Unknown && inTrouble))
}

// tally is what the looks of a wait in shadow add up to.
type tally struct {
	last   map[identity.ID]Look
	failed *Look // the first, at which enforcing would have stopped
	byRule bool
}

// Note adds a look in shadow.
func (w *Wait) Note(l Look) {
	w.mu.Lock()
	defer w.mu.Unlock()
	t := &w.shadow
	if t.last == nil {
		t.last = map[identity.ID]Look{}
	}
	if l.CutShort() {
		return
	}
	if t.last[l.ID], t.byRule = l, t.byRule || l.ByRule(); t.failed == nil && l.Result.Status == health.Failed {
		t.failed = &l
	}
}

// Forecast takes the error of the wait's context. It is not ok for a wait that was
// interrupted, or in which no rule had a say.
func (w *Wait) Forecast(ended error) (f Forecast, ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	looks := slices.SortedFunc(maps.Values(w.shadow.last), func(a, b Look) int { return a.ID.Compare(b.ID) })
	// A wait passes over a Job that its TTL has removed.
	looks = slices.DeleteFunc(looks, func(l Look) bool {
		return l.HostStatus == health.NotFound && !errors.Is(ended, context.DeadlineExceeded)
	})
	switch {
	case errors.Is(ended, context.DeadlineExceeded):
		f.Host = TimedOut
	case slices.ContainsFunc(looks, func(l Look) bool { return l.HostStatus == health.Failed }):
		f.Host = Failed
	case !slices.ContainsFunc(looks, func(l Look) bool { return l.HostStatus != health.Current }):
		f.Host = Passed
	}
	if f.Host == "" || !w.shadow.byRule {
		return f, false
	}
	// The host may have timed out on an object that we were never asked about.
	unseen := f.Host == TimedOut && !slices.ContainsFunc(looks, func(l Look) bool { return l.HostStatus != health.Current })
	pending := slices.DeleteFunc(looks, func(l Look) bool { return l.Result.Status == health.Current })
	unsettled := slices.DeleteFunc(slices.Clone(pending), func(l Look) bool { return l.OnlySettling })
	switch {
	case w.shadow.failed != nil:
		f.Enforced, f.Look = Failed, *w.shadow.failed
	case unseen:
		f.Enforced = TimedOut
	case len(pending) == 0:
		f.Enforced = Passed
	case len(unsettled) == 0:
		f.Enforced, f.Look = PassedLater, slices.MaxFunc(pending, func(a, b Look) int { return cmp.Compare(a.Window, b.Window) })
		f.At = time.Now().Add(f.Look.Window)
	case f.Host == TimedOut:
		f.Enforced, f.Look = TimedOut, unsettled[0]
	default:
		f.Look = slices.MinFunc(unsettled, func(a, b Look) int { return w.endsAt(a).Compare(w.endsAt(b)) })
		if i := slices.IndexFunc(unsettled, func(l Look) bool { return Forecast{Host: Passed, Enforced: Unknown, Look: l}.IsWorse() }); i >= 0 && w.endsAt(f.Look).Equal(w.end) {
			f.Look = unsettled[i]
		}
		if f.Enforced, f.Otherwise, f.At = Unknown, TimedOut, w.endsAt(f.Look); f.At.Before(w.end) {
			f.Otherwise = Failed
		}
	}
	return f, true
}

// endsAt is when an object that stays as it is ends the wait.
func (w *Wait) endsAt(l Look) time.Time {
	if at := l.Result.FailsAt; !at.IsZero() && at.Before(w.end) {
		return at
	}
	return w.end
}

// Describe words the forecast. remediation is what a failure does to the release, or empty.
func (f Forecast) Describe(remediation string) string {
	words := map[Ending]string{Passed: "passed", Failed: "failed", TimedOut: "timed out"}
	if remediation != "" {
		remediation = ", and the release been " + remediation
	}
	s := "Flux's wait " + words[f.Host]
	switch f.Enforced {
	case Passed:
		return s + "; enforced, it would have passed"
	case PassedLater:
		s += "; enforced, it would have passed later, at " + stamp(f.At)
	case Unknown:
		s += fmt.Sprintf(" too early to know how it would have ended if enforced; had nothing changed, it would have %s at %s%s", words[f.Otherwise], stamp(f.At), remediation)
	default:
		s += "; enforced, it would have " + words[f.Enforced] + remediation
	}
	if f.Look.Result.Status == "" {
		return s
	}
	return fmt.Sprintf("%s: %s is %s: %s", s, f.Look.ID, f.Look.Result.Status, f.Look.Result.Message)
}
