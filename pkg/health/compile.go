package health

import (
	"cmp"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
)

// compiled is a rule with its extensions merged in, ready to run. It is immutable.
type compiled struct {
	parts     []*Rule
	source    Source
	programs  [ruleformat.Count]*expr.Program // nil where the rule has no expression
	variables []expr.Variable
	causes    []compiledCause
	policy    policy

	lifecycle, checkGeneration bool
	whenSuspended              Status

	// timed is whether the rule has any use for a History.
	timed bool
	name  ruleName
	// A pack's deadline with no advice is quiet: a message names it only once it has passed.
	// With no since either it is a backstop, only there to end a wait that nothing else would.
	quiet, backstop bool

	currentMessage string // made once, since most looks end Current
}

// compile merges parts and compiles the result.
func compile(parts []*Rule) (*compiled, error) {
	r := merge(parts)
	c := &compiled{
		parts: parts, source: Source{File: r.Source.File, Line: r.Source.Line, Pack: r.Source.Pack, Guess: r.Source.Guess}, policy: policyOf(&r),
		lifecycle: orZero(r.Lifecycle), checkGeneration: !orZero(r.IgnoreObservedGeneration),
		whenSuspended: cmp.Or(orZero(r.Suspended).Status, InProgress), currentMessage: "current is true: " + excerpt(r.Current),
	}
	problems := checkValues(parts[len(parts)-1])
	if !r.extends() {
		problems = append(problems, checkWhole(&r)...)
	}
	if len(problems) > 0 {
		return nil, parts[0].fault(-1, problems[0].key, problems[0].err)
	}
	if err := c.compileVariables(&r); err != nil {
		return nil, err
	}
	for k, source := range r.sources() {
		if source == "" {
			continue
		}
		var err error
		if c.programs[k], err = r.program(source); err != nil {
			return nil, c.origin(key(k)).fault(-1, key(k).String(), err)
		}
	}
	if err := c.compileCauses(&r); err != nil {
		return nil, err
	}
	if c.timed = r.Suppress != nil || c.policy.period > 0 || c.policy.deadline > 0; c.timed {
		c.name = nameOf(&r, parts)
		d := orZero(r.Deadline)
		c.quiet = r.Source.Pack != "" && d.Advice == "" && outsidePacks(parts).Deadline == nil
		c.backstop = c.quiet && d.Since == ""
	}
	return c, nil
}

// origin returns the part that supplied an expression.
func (c *compiled) origin(k key) *Rule {
	for _, part := range c.parts {
		if k != ruleformat.Match && part.sources()[k] != "" {
			return part
		}
	}
	return c.parts[len(c.parts)-1]
}

// excerpt shortens an expression or a value for a message.
func excerpt(s string) string { return text.Line(s, 160) }
