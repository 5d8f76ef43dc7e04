package lint

import (
	"fmt"
	"slices"

	"github.com/celhealth/celhealth/internal/base/cel/syntax"
	"github.com/celhealth/celhealth/pkg/health"
)

func (c *checker) formula(key string) formula { return translator{}.formula(c.inlined(key)) }

// checkFailedIsNotCurrent finds a rule that leaves an object no way to be on its way.
func (c *checker) checkFailedIsNotCurrent() {
	if c.trees[keyFailed] == nil || c.trees[keyFailed].Kind == syntax.Literal {
		return
	}
	f := Finding{
		ID: FailedNotCurrent, Severity: Error, Key: keyFailed, Rewrite: map[string]string{keyFailed: ""},
		Message:    "failed is true whenever current is not, so an object that is still starting is Failed and aborts the wait",
		Suggestion: "remove failed, or make it name the states that mean failure",
	}
	present := translator{present: true}
	failed, current := present.formula(c.inlined(keyFailed)), present.formula(c.inlined(keyCurrent))
	switch {
	case not(current).impossible():
		return // the kind is healthy unless it says otherwise
	case c.trees[keyInProgress] == nil && and(not(failed), not(current)).impossible() && !not(failed).impossible():
	case c.failsWhileUnknown():
		f.Message = "failed is true while the conditions that current needs are Unknown, so an object that is still starting is Failed and aborts the wait"
		f.Suggestion = "remove failed, or make it test for status == 'False'"
	default:
		return
	}
	if c.whole.Grace != nil {
		f.Severity, f.Message = Warning, f.Message+" once its grace is spent"
		f.Suggestion += "; to limit the wait, use deadline"
	}
	c.report(f)
}

// failsWhileUnknown tries each string in current as the type of an Unknown condition.
func (c *checker) failsWhileUnknown() bool {
	if !reads(c.trees[keyCurrent], path{"status", "conditions"}) || c.judge(condition(unrelated, "Unknown")).Status == health.Failed {
		return false
	}
	var unknown, ready []any
	for _, name := range stringsIn(c.trees[keyCurrent]) {
		unknown, ready = append(unknown, condition(name, "Unknown")), append(ready, condition(name, "True"))
	}
	return c.judge(unknown...).Status == health.Failed && c.judge(ready...).Status == health.Current
}

// checkReachable finds a verdict that an earlier expression always takes first.
func (c *checker) checkReachable() {
	for _, key := range []string{keyFailed, keyCurrent} {
		// A constant false says the same thing on purpose.
		if c.trees[key] == nil || c.trees[key].Value == false {
			continue
		}
		f := Finding{ID: Unreachable, Severity: Error, Key: key}
		consequence := map[string]string{keyFailed: "a failure is never reported", keyCurrent: "the object is never Current"}[key]
		holds, waiting := c.formula(key), c.formula(keyInProgress)
		failing := and(c.formula(keyFailed), not(c.formula(keySuppress)))
		switch {
		case holds.impossible():
			f.Message, f.Suggestion = fmt.Sprintf("%s contradicts itself, so %s", key, consequence), "look for an && that should be ||"
		case and(holds, not(waiting)).impossible():
			f.Message = fmt.Sprintf("inProgress is tried first and is true whenever %s is, so %s", key, consequence)
			f.Suggestion = "narrow inProgress, or remove it: an object that is neither failed nor current is in progress anyway"
			f.Rewrite = map[string]string{keyInProgress: fmt.Sprintf("(%s) && !(%s)", c.trees[keyInProgress], c.trees[key])}
		case key == keyCurrent && and(holds, not(waiting), not(failing)).impossible():
			f.Message = "failed is tried first and is true whenever current is, so a healthy object is Failed"
			f.Suggestion = "make failed name only the states that mean failure"
		default:
			continue
		}
		c.report(f)
	}
}

// checkSuppression finds a suppress.when that no failure can escape.
func (c *checker) checkSuppression() {
	failed := and(c.formula(keyFailed), not(c.formula(keyInProgress)))
	if !slices.Contains(c.keys, keySuppress) || failed.impossible() || !and(failed, not(c.formula(keySuppress))).impossible() {
		return
	}
	c.report(Finding{
		ID: AlwaysSuppressed, Severity: Error, Key: keySuppress,
		Message:    "suppress.when is true whenever failed is, so every failure is set aside and a broken object can be Current",
		Suggestion: "test for a sign that the error is over, such as a cleared error message",
	})
}
