package statusreader

import (
	"time"

	"github.com/celhealth/celhealth/pkg/health"
)

// ReasonUnreadable is for an object that could not be read, as in package bundle.
const ReasonUnreadable health.Reason = "Unreadable"

// Report is one look at one object, whoever judged it.
type Report struct {
	ID     ID
	Result health.Result
	// HostStatus is set only in shadow: the status that the host went by.
	HostStatus health.Status
	// Took is the time spent on the rule, or zero if none ran.
	Took time.Duration
	// Window is what is left of an open grace or settle window.
	Window time.Duration
	// Timeout is set when the wait ends before that window: the one that would do.
	Timeout time.Duration
	// Deadline is the end of the wait, if it has one.
	Deadline time.Time

	// listFailed is set if a list for causes could not be read.
	listFailed bool
	// causeInGrace is set if the object fails when a cause's window closes.
	causeInGrace bool
}

// CutShort reports whether the read failed as the wait was ending, which says
// nothing of the object.
func (r *Report) CutShort() bool {
	return r.Result.Reason == ReasonUnreadable && !r.Deadline.IsZero() && time.Until(r.Deadline) < time.Second
}

func (r *Report) byRule() bool {
	reason := r.Result.Reason
	return reason != health.ReasonNoRule && reason != health.ReasonMissing && reason != ReasonUnreadable
}
