package health

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/secret"
	"github.com/celhealth/celhealth/internal/base/text"
)

// Explanation shows how a Result was reached. All its text is safe to print,
// and holds no value of a Secret.
type Explanation struct {
	// Rules is the rule that applied, then each one that extended it. It is empty
	// when none did.
	Rules []AppliedRule `json:"rules,omitempty"`
	// Steps are the expressions that ran, in order, including each match tried.
	Steps []Step `json:"steps,omitempty"`
	// Notes say what suppression, grace and the deadline did, with times.
	Notes []string `json:"notes,omitempty"`
}

// AppliedRule identifies a rule in an Explanation.
type AppliedRule struct {
	_ extensible

	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind,omitempty"`
	Match      string `json:"match,omitempty"`
	Source     Source `json:"source,omitzero"`
}

// Step is one run of one expression.
type Step struct {
	// Key names the expression, such as "failed", "grace.since" or "variables.phase".
	Key        string `json:"key"`
	Expression string `json:"expression"`
	// Source is that of the rule that supplied the expression.
	Source Source `json:"source,omitzero"`
	// Value is the outcome, such as "true". It is empty when there is an Error.
	Value string `json:"value,omitempty"`
	Error string `json:"error,omitempty"`
	// Fields are the fields that the expression names.
	Fields []Field `json:"fields,omitempty"`
}

// Field is a field of the object, as an expression saw it.
type Field struct {
	Path string `json:"path"`
	// Value is JSON, shortened if it is long. It is empty when the field is absent.
	Value string `json:"value,omitempty"`
}

// Explain is [Evaluator.Observe], and also says how the result was reached.
// history may be nil. It costs several times as much.
func (e *Evaluator) Explain(ctx context.Context, history *History, obj *unstructured.Unstructured) (Result, Explanation, error) {
	var trace Explanation
	result, err := e.look(ctx, history, obj, &trace, nil)
	if err != nil {
		return Result{}, Explanation{}, err
	}
	trace.noteOutcome(result.Reason)
	return result, trace, nil
}

// noteOutcome explains the verdicts that no step of the object's rule gave.
func (e *Explanation) noteOutcome(reason Reason) {
	if note := map[Reason]string{
		ReasonNoRule:      "no rule covers this object, so kstatus judged it",
		ReasonCauseFailed: "causes: an entry with the effect Fail or Hold found a Failed object, or nothing for its whole window",
		ReasonHeld:        "causes: the object is Current by itself, but an entry with the effect Hold is not met",
		ReasonExcused:     "causes: an entry with the effect Excuse found an object",
	}[reason]; note != "" {
		e.Notes = append(e.Notes, note)
	}
}

// traceValue is generic so that a look without a trace boxes nothing.
func traceValue[T bool | int64 | string | time.Time](j *judge, k key, value T, err error) {
	if j.trace != nil {
		j.trace.Steps = append(j.trace.Steps, j.step(k, value, err))
	}
}

// traceVariable takes a copy, so that a judge without a trace stays off the heap.
func traceVariable(j judge) func(expr.Variable, any, error) {
	return func(v expr.Variable, value any, err error) {
		if _, isBool := value.(bool); !isBool && secret.Is(j.object) {
			value = secret.Redacted
		}
		j.trace.Steps = append(j.trace.Steps, j.stepOf(variableKey(v.Name), v.Program, j.rule.originOf(v.Name), value, err))
	}
}

func (j *judge) step(k key, value any, err error) Step {
	return j.stepOf(k.String(), j.rule.programs[k], j.rule.origin(k), value, err)
}

func (j *judge) stepOf(key string, p *expr.Program, origin *Rule, value any, err error) Step {
	s := Step{Key: key, Expression: text.Message(p.Source()), Source: shownSource(origin)}
	object := secret.Redact(j.object)
	for _, path := range p.Reads().Fields {
		f := Field{Path: text.Message(path.String())}
		if v, found, _ := unstructured.NestedFieldNoCopy(object, path...); found {
			f.Value = showValue(secret.RedactEnv(path[len(path)-1], v))
		}
		s.Fields = append(s.Fields, f)
	}
	if err == nil {
		s.Value = showValue(secret.RedactEnv("", value))
	} else {
		_, err = j.classify(err)
		s.Error = text.Message(err.Error())
	}
	return s
}

func shownSource(r *Rule) Source {
	return Source{File: text.Message(r.Source.File), Line: r.Source.Line}
}

func showValue(v any) string {
	var buf strings.Builder
	encoder := json.NewEncoder(&buf)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(v) != nil {
		return "(not JSON)"
	}
	return text.Message(buf.String())
}

func (j *judge) finishTrace(v verdict) {
	for _, r := range slices.Backward(j.rule.parts) {
		j.trace.Rules = append(j.trace.Rules, AppliedRule{
			APIVersion: text.Message(r.APIVersion), Kind: text.Message(r.Kind),
			Match: text.Message(r.Match), Source: shownSource(r),
		})
	}
	note := func(when bool, pattern string, args ...any) {
		if when {
			j.trace.Notes = append(j.trace.Notes, fmt.Sprintf(pattern, args...))
		}
	}
	f, p := j.facts, j.rule.policy
	note(f.reason == ReasonDeleting, "lifecycle: the object is being deleted, so no expression ran")
	note(f.reason == ReasonNoStatus, "lifecycle: the status is empty, so the object is in progress")
	note(f.reason == ReasonStaleGeneration, "generation: status.observedGeneration differs from metadata.generation")
	note(f.reason == ReasonSuspended && j.rule.timed, "suspended: the grace and deadline clocks are cleared")
	note(f.failing && j.rule.programs[ruleformat.SuppressWhen] != nil, "suppress: when does not hold, so the failure stands")
	note(f.suppressed && v.settleEnds == never, "suppress: when holds, so the failure is set aside")
	note(v.rose, "suppress: the counter rose, which restarts settling")
	note(v.settleEnds != never, "suppress: settling for %s, from %s to %s", v.settle, v.since, v.settleEnds)
	note(f.hiddenRetry, "suppress: a retry of this failure looks healed, so settling will take %s", max(p.settle, p.hiddenSettle))
	note(f.retrying, "grace: retrying holds, so an earlier failure is not taken to be over")
	note(f.terminal && p.period > 0, "grace: unless holds, so the failure gets no window")
	note(v.reason == ReasonNoWindow, "grace: no window, since there is no history and no usable since")
	note(v.historyFull, "history: it is full, so no timer could start")
	note(v.young, "grace: there is no history and no usable since, but the object is younger than the period")
	note(v.restarted, "grace: the object changed while nobody looked for over %s, so this may be a new failure", p.resetAfter)
	note(v.graceEnds != never, "grace: a window of %s, from %s to %s", p.period, v.failingSince, v.graceEnds)
	note(v.deadline != never, "deadline: %s allowed, from %s to %s", p.deadline, v.waitingSince, v.deadline)
	note(v.expires != never, "expires: the status is true until %s", v.expires)
	note(v.graceEnds != never || v.deadline != never || v.settleEnds != never || v.expires != never, "now: %s", v.now)
}
