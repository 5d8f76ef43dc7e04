package health

import (
	"fmt"
	"strings"

	"github.com/celhealth/celhealth/internal/base/deletion"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
)

// maxSubject leaves room in a message for what time adds to it.
const maxSubject = text.MaxMessage - 256

// describe returns the part of the message that does not depend on time.
func (j *judge) describe() string {
	switch f := j.facts; {
	case j.failure != nil:
		return j.failure.err.Error()
	case f.reason == ReasonDeleting:
		return deletion.Describe(j.object)
	case f.reason == ReasonNoStatus:
		return "no status yet; waiting for the object's controller"
	case f.reason == ReasonStaleGeneration:
		observed, generation, _ := staleGeneration(j.object)
		return fmt.Sprintf("the status is for generation %d; waiting for the controller to observe generation %d", observed, generation)
	}
	if own := j.text(ruleformat.Message); own != "" {
		return own
	}
	switch {
	case j.facts.failing:
		return j.evidence(ruleformat.Failed, "is true")
	case j.facts.reason == ReasonNoMatch:
		return j.evidence(ruleformat.Current, "is not yet true")
	case j.decider == ruleformat.Current:
		return j.rule.currentMessage
	}
	return j.evidence(j.decider, "is true")
}

// text is empty if the rule lacks the key, or its expression fails.
func (j *judge) text(k key) string {
	p := j.rule.programs[k]
	if p == nil {
		return ""
	}
	j.hideSecret()
	message, err := p.Text(j.scope)
	traceValue(j, k, message, err)
	return strings.TrimSpace(message)
}

// result puts a verdict into words.
func (j *judge) result(v verdict, subject string) Result {
	r := Result{Status: v.status, Reason: v.reason, Suppressed: j.facts.suppressed, Since: v.since.time(), Source: j.rule.source}
	if v.next > v.now {
		r.RequeueAfter = v.next.sub(v.now)
	}
	if r.FailsAt, r.Settle = v.failsAt().time(), v.settle; v.settleEnds != never {
		r.Settle = v.settleEnds.sub(v.now)
	}
	// What a healthy status says is no longer true.
	if v.expired() && j.facts.status == Current {
		subject = "the status is out of date"
	}
	if j.failure != nil {
		r.Err = j.failure.err
	}
	if subject != j.rule.currentMessage {
		subject = text.Line(subject, maxSubject)
	}
	if v.reason == ReasonSuspended {
		subject = "suspended: " + subject
	}
	if notes := j.notes(v); len(notes) > 0 {
		subject = text.Message(trimFullStop(subject) + "; " + strings.Join(notes, "; "))
	}
	r.Message = subject
	return r
}

func trimFullStop(s string) string {
	if strings.HasSuffix(s, "...") {
		return s
	}
	return strings.TrimSuffix(s, ".")
}

// notes say what time did.
func (j *judge) notes(v verdict) []string {
	var notes []string
	switch {
	case v.settleEnds != never && v.rose:
		notes = append(notes, fmt.Sprintf("the error count rose; settling until %s", v.settleEnds))
	case v.settleEnds != never:
		notes = append(notes, fmt.Sprintf("the failure looks over; settling until %s", v.settleEnds))
	case j.facts.suppressed && !v.expired():
		notes = append(notes, j.setAside())
	}
	switch {
	case v.expired():
		notes = append(notes, fmt.Sprintf("it expired at %s", v.expires))
	case v.young:
		notes = append(notes, fmt.Sprintf("created at %s, grace ends at %s", v.failingSince, v.graceEnds))
	case v.reason == ReasonGrace:
		notes = append(notes, fmt.Sprintf("failing since %s, grace ends at %s", v.failingSince, v.graceEnds))
	case v.reason == ReasonGraceExpired:
		notes = append(notes, fmt.Sprintf("failing since %s, grace ended at %s", v.failingSince, v.graceEnds))
	case v.reason == ReasonNoWindow && v.historyFull:
		notes = append(notes, "it lost its grace window because the history is full (raise History.MaxEntries)")
	case v.reason == ReasonNoWindow:
		notes = append(notes, "no grace window applies, since neither a history nor the object says when the failure began")
	case v.reason == ReasonSuspended && j.facts.failing:
		notes = append(notes, "it is failing while suspended")
	}
	switch {
	case v.reason == ReasonDeadlineExceeded:
		notes = append(notes, fmt.Sprintf("not healthy since %s, the deadline passed at %s", v.waitingSince, v.deadline))
		if advice := j.text(ruleformat.DeadlineAdvice); advice != "" {
			notes = append(notes, advice)
		}
	case v.deadline != never && v.deadline == v.next && !j.rule.quiet:
		notes = append(notes, fmt.Sprintf("the deadline is %s", v.deadline))
	case v.historyFull && j.rule.policy.deadline > 0 && !j.rule.quiet && v.deadline == never && v.status != Failed:
		notes = append(notes, "no deadline runs because the history is full (raise History.MaxEntries)")
	}
	return notes
}

func (j *judge) setAside() string {
	if j.facts.count > 0 {
		return text.Count(j.facts.count, "old error") + " set aside"
	}
	return "an old failure set aside (" + excerpt(j.rule.programs[ruleformat.Failed].Source()) + ")"
}
