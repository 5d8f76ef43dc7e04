// Package waits knows what a host's wait has to do with a verdict, whichever host it is.
package waits

import (
	"time"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/health"
)

// ReasonSettleCutShort is for an object that is Current because its wait ends before it has settled.
const ReasonSettleCutShort health.Reason = "SettleCutShort"

// Look is one verdict on one object, whoever judged it.
type Look struct {
	ID     identity.ID
	Result health.Result
	// HostStatus is set only in shadow: the status that the host went by.
	HostStatus health.Status
	// Took is the time spent on the rule, or zero if none ran.
	Took time.Duration
	// OnlySettling is set if nothing but the memory of a failure holds the object back.
	OnlySettling bool
	// Dispute is set if the release's own rule fails an object that its pack calls healthy.
	Dispute string
	// CauseInGrace is set if the object fails when a cause's window closes.
	CauseInGrace bool
	// Window is what is left of an open grace or settle window.
	Window time.Duration
	// Timeout is set when the wait ends before a grace window: the one that would do.
	Timeout time.Duration
	// Deadline is the end of the wait, if it has one.
	Deadline time.Time
}

// CutShort reports whether the read failed as the wait was ending, which says
// nothing of the object.
func (l *Look) CutShort() bool {
	return l.Result.Reason == health.ReasonUnreadable && !l.Deadline.IsZero() && time.Until(l.Deadline) < time.Second
}

// ByRule reports whether a rule reached the verdict.
func (l *Look) ByRule() bool {
	reason := l.Result.Reason
	return reason != health.ReasonNoRule && reason != health.ReasonMissing && reason != health.ReasonUnreadable
}
