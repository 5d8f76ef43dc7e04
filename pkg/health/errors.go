package health

import (
	"errors"
	"fmt"
	"strings"

	"github.com/celhealth/celhealth/internal/base/text"
)

// RuleError is one fault in a rule. [New] and [ParseRules] join all that they
// find; use [errors.As], or unwrap the joined error for the whole list.
type RuleError struct {
	// File and Line locate the key. They are zero for a rule built in Go.
	File string
	Line int
	// Key is the key at fault, such as "failed" or "grace.period". It is empty
	// when the fault is in the rule or the file as a whole.
	Key string
	// Err says what is wrong, and where in the expression.
	Err error

	rule string // names the rule by its kind, and its index if it has no line
}

func (e *RuleError) Error() string {
	var parts []string
	for _, part := range []string{Source{File: e.File, Line: e.Line}.String(), e.rule, e.Key, fmt.Sprint(e.Err)} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	return text.Message(strings.Join(parts, ": "))
}

func (e *RuleError) Unwrap() error { return e.Err }

// fault describes a fault in r. index is its place in its list, or -1.
func (r *Rule) fault(index int, key string, err error) *RuleError {
	name := selectorOf(r).String()
	if r.Source.Line == 0 && index >= 0 {
		name = fmt.Sprintf("rules[%d] (%s)", index, name)
	}
	return &RuleError{File: r.Source.File, Line: r.Source.LineOf(key), Key: key, Err: err, rule: name}
}

func join(faults []*RuleError) error {
	errs := make([]error, len(faults))
	for i, f := range faults {
		errs[i] = f
	}
	return errors.Join(errs...)
}
