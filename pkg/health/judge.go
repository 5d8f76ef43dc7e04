package health

import (
	"errors"
	"fmt"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/secret"
	"github.com/celhealth/celhealth/internal/base/text"
)

// judge runs one rule's expressions on one object. It knows nothing of time.
type judge struct {
	object  map[string]any
	scope   *expr.Scope
	rule    *compiled
	trace   *Explanation // nil unless explaining
	inquiry *inquiry     // nil unless causes are sought

	facts   facts
	decider key      // the expression that the verdict rests on
	failure *failure // why the object is Unknown
}

// failure is why an object cannot be judged.
type failure struct {
	reason Reason
	err    error
}

func (f *failure) result() Result {
	return Result{Status: Unknown, Reason: f.reason, Message: text.Message(f.err.Error()), Err: f.err}
}

func (j *judge) use(rule *compiled) {
	j.rule, j.scope.FillAbsent = rule, rule.lifecycle
	j.scope.Declare(rule.variables)
	if j.trace != nil {
		j.scope.OnVariable = traceVariable(*j)
	}
}

// gather fills in the facts.
func (j *judge) gather() {
	f := &j.facts
	if j.rule.lifecycle && metadataText(j.object, "deletionTimestamp") != "" {
		f.status, f.reason = Terminating, ReasonDeleting
		f.revision.generation = generationOf(j.object)
		return
	}
	failed := j.decide()
	if j.rule.timed {
		j.gatherClocks()
	}
	j.gatherExpiry()
	// Expressions whose errors are ignored still may not run past the limits.
	if stopped := j.scope.Stopped(); stopped != nil && failed == nil {
		failed = &failure{ReasonLimitExceeded, stopped}
	}
	switch {
	case failed == nil:
	case failed.reason == ReasonMissingField && j.awaitsStatus():
		f.status, f.reason = InProgress, ReasonNoStatus
	default:
		f.status, f.reason, f.failing, j.failure = Unknown, failed.reason, false, failed
	}
}

func (j *judge) awaitsStatus() bool { return j.rule.lifecycle && hasNoStatus(j.object) }

// decide follows the order of evaluation, and stops at the first error as Flux does.
func (j *judge) decide() *failure {
	if suspended, failed := j.test(ruleformat.SuspendedWhen); failed != nil {
		return failed
	} else if suspended {
		return j.decideSuspended()
	}
	return j.decideRunning()
}

func (j *judge) decideRunning() *failure {
	f := &j.facts
	if _, _, stale := staleGeneration(j.object); stale && j.rule.checkGeneration {
		f.status, f.reason = InProgress, ReasonStaleGeneration
		return nil
	}
	if inProgress, failed := j.test(ruleformat.InProgress); inProgress || failed != nil {
		f.status, f.reason, j.decider = InProgress, ReasonMatched, ruleformat.InProgress
		return failed
	}
	if failed := j.testFailed(); f.failing || failed != nil {
		f.status, f.reason, j.decider = Failed, ReasonMatched, ruleformat.Failed
		return failed
	}
	current, failed := j.test(ruleformat.Current)
	j.decider = ruleformat.Current
	switch {
	case current && f.suppressed:
		f.status, f.reason = Current, ReasonSuppressed
	case current:
		f.status, f.reason = Current, ReasonMatched
	case j.awaitsStatus():
		f.status, f.reason = InProgress, ReasonNoStatus
	default:
		f.status, f.reason = InProgress, ReasonNoMatch
	}
	return failed
}

// decideSuspended never lets a pause release the dependants of a broken object.
func (j *judge) decideSuspended() *failure {
	f := &j.facts
	if j.rule.whenSuspended == ruleformat.Keep {
		// What cannot be evaluated was not seen healthy.
		if j.decideRunning() != nil || f.status != Current {
			f.status = InProgress
		}
		f.reason, j.decider = ReasonSuspended, ruleformat.SuspendedWhen
		return nil
	}
	f.status, f.reason, j.decider = j.rule.whenSuspended, ReasonSuspended, ruleformat.SuspendedWhen
	failed := j.testFailed()
	if f.failing {
		f.status = InProgress
	}
	if f.status == InProgress {
		return nil
	}
	return failed
}

// testFailed runs failed and then suppress.when, whose error suppresses nothing.
func (j *judge) testFailed() *failure {
	holds, failed := j.test(ruleformat.Failed)
	if holds {
		j.facts.looksHealed, _ = j.test(ruleformat.SuppressWhen)
		j.facts.voided = !j.facts.looksHealed && j.inquiry.follows() && j.firstFound(EffectSuppress) != nil
		j.facts.suppressed = j.facts.looksHealed || j.facts.voided
		j.facts.failing = !j.facts.suppressed
	}
	return failed
}

// hideSecret comes before any expression whose value is shown or saved, and
// after all the boolean ones.
func (j *judge) hideSecret() {
	if secret.Is(j.object) {
		j.scope.Rebind(secret.Redact(j.object))
	}
}

// test runs a boolean expression. One that the rule lacks is false.
func (j *judge) test(k key) (bool, *failure) {
	p := j.rule.programs[k]
	if p == nil {
		return false, nil
	}
	value, err := p.Bool(j.scope)
	traceValue(j, k, value, err)
	if err != nil {
		reason, safe := j.classify(err)
		fault := p.Fault(err, safe, secret.Is(j.object))
		return false, &failure{reason, fmt.Errorf("cannot evaluate %s: %w (in %s)", k, fault, excerpt(p.Source()))}
	}
	return value, nil
}

// classify also makes the error safe to show: CEL's own errors can quote values.
func (j *judge) classify(err error) (Reason, error) {
	if _, ok := errors.AsType[*expr.MissingFieldError](err); ok {
		return ReasonMissingField, err
	}
	if _, ok := errors.AsType[*expr.LimitError](err); ok {
		return ReasonLimitExceeded, err
	}
	if secret.Is(j.object) {
		return ReasonExpressionError, errors.New("details are withheld for a Secret")
	}
	return ReasonExpressionError, errors.New(text.Line(err.Error(), text.MaxMessage/2))
}
