package health

import "time"

// Status is one of kstatus's six statuses. No more will be added.
type Status string

// The statuses. Only Current means healthy.
const (
	Current     Status = "Current"
	InProgress  Status = "InProgress"
	Failed      Status = "Failed"
	Terminating Status = "Terminating"
	NotFound    Status = "NotFound"
	Unknown     Status = "Unknown"
)

// Reason says what decided a status. Reasons are stable, but more may be added.
type Reason string

// Reasons for a verdict reached in one look.
const (
	// ReasonMatched: the rule's inProgress, failed or current expression is true.
	ReasonMatched Reason = "Matched"
	// ReasonNoMatch: none of the three is true, so the object is InProgress.
	ReasonNoMatch Reason = "NoMatch"
	// ReasonNoRule: no rule covers the object, so kstatus judged it.
	ReasonNoRule Reason = "NoRule"
	// ReasonNoStatus: the object's controller has not written a status yet.
	ReasonNoStatus Reason = "NoStatus"
	// ReasonStaleGeneration: the status describes another generation.
	ReasonStaleGeneration Reason = "StaleGeneration"
	// ReasonSuspended: suspended.when is true.
	ReasonSuspended Reason = "Suspended"
	// ReasonDeleting: the object has a deletionTimestamp.
	ReasonDeleting Reason = "Deleting"
	// ReasonSuppressed: the object is Current once an old failure is set aside.
	ReasonSuppressed Reason = "Suppressed"
)

// Reasons for a verdict that depends on time.
const (
	// ReasonSettling: a failure looks over, but not yet for suppress.settle.
	ReasonSettling Reason = "Settling"
	// ReasonGrace: the object is failing, within its grace window.
	ReasonGrace Reason = "Grace"
	// ReasonGraceExpired: the failure has outlasted its grace window.
	ReasonGraceExpired Reason = "GraceExpired"
	// ReasonNoWindow: the object is failing, and neither a History nor
	// grace.since says for how long.
	ReasonNoWindow Reason = "NoWindow"
	// ReasonDeadlineExceeded: the object did not become Current in time.
	ReasonDeadlineExceeded Reason = "DeadlineExceeded"
	// ReasonExpired: the time that the rule's expires gives has passed.
	ReasonExpired Reason = "Expired"
)

// Reasons that only [Evaluator.Diagnose] gives.
const (
	// ReasonCauseFailed: the object is Failed because a cause with the effect Fail or Hold is,
	// or because what holds it has been missing for its window.
	ReasonCauseFailed Reason = "CauseFailed"
	// ReasonExcused: the object is Current because a cause with the effect Excuse exists.
	ReasonExcused Reason = "Excused"
	// ReasonHeld: the object is Current by itself, and InProgress by a cause with the effect Hold.
	ReasonHeld Reason = "Held"
	// ReasonUnreadable: what an entry with the effect Hold asks for could not be read, so the object is Unknown.
	ReasonUnreadable Reason = "Unreadable"
	// ReasonMissing: an object that is named as a cause does not exist, so it is NotFound.
	ReasonMissing Reason = "Missing"
	// ReasonWarning marks a Warning Event among the causes.
	ReasonWarning Reason = "Warning"
)

// Reasons for Unknown. Each comes with Result.Err.
const (
	// ReasonMissingField: an expression read a field that the object lacks.
	ReasonMissingField Reason = "MissingField"
	// ReasonExpressionError: an expression failed in some other way.
	ReasonExpressionError Reason = "ExpressionError"
	// ReasonLimitExceeded: the rule ran past the Limits.
	ReasonLimitExceeded Reason = "LimitExceeded"
	// ReasonInvalidRule: a rule in Options.Defaults does not compile, or two
	// extensions that both match the object conflict.
	ReasonInvalidRule Reason = "InvalidRule"
	// ReasonInvalidObject: the object has no type, or kstatus cannot read it.
	ReasonInvalidObject Reason = "InvalidObject"
)

// Result is the verdict on one object.
type Result struct {
	_ extensible

	Status Status
	Reason Reason
	// Message is one line for a person, safe to print. It holds absolute times
	// only, so it stays the same while the object and the verdict do.
	Message string
	// Source is where the rule that decided was written, such as "pack apps". For
	// a rule that others extend it is the lowest one. It is zero when no rule did.
	Source Source
	// Suppressed is true when failed holds but suppress.when set it aside.
	Suppressed bool
	// Since is the start of the clock behind the verdict: the failure, the
	// settling or the wait. It is zero when no clock runs.
	Since time.Time
	// RequeueAfter is when the verdict may next change with the object
	// unchanged. Zero means never.
	RequeueAfter time.Duration
	// FailsAt is when the object, left as it is, turns Failed: the end of its
	// grace window, its deadline or its expiry. It is zero if it never will, or has.
	FailsAt time.Time
	// Settle is how much longer the object has to look healed before it is Current.
	// While it is failing that is all of its rule's suppress.settle, or the longer
	// one of suppress.hiddenRetry. It counts down once the object looks healed.
	Settle time.Duration
	// Err is why the object could not be judged. It is set for Unknown, and kept
	// when a deadline turns Unknown into Failed.
	Err error
}
