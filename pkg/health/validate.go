package health

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

var errTooManyRules = fmt.Errorf("there are more rules than the limit of %d", ruleformat.MaxRules)

func checkSize(rules []Rule) *RuleError {
	size := 0
	for i := range rules {
		for _, source := range rules[i].Expressions() {
			// Lines of comment cost nothing to compile, and an export has many.
			for line := range strings.Lines(source) {
				if !strings.HasPrefix(strings.TrimLeft(line, " "), "// ") {
					size += len(line)
				}
			}
		}
		if i == ruleformat.MaxRules {
			return rules[i].fault(i, "", errTooManyRules)
		}
		if size > ruleformat.MaxSourceBytes {
			return rules[i].fault(i, "", fmt.Errorf("the expressions up to here exceed the limit of %d MiB in all", ruleformat.MaxSourceBytes>>20))
		}
	}
	return nil
}

// validate returns every fault in rules. checkExtension, if not nil, checks a
// rule against those it extends.
func validate(rules []Rule, checkExtension func(*Rule) []problem) []*RuleError {
	type slot struct {
		layer int
		ruleformat.Selector
	}
	var faults []*RuleError
	first := make(map[slot]int, len(rules))
	compiledBytes := 0
	for i := range rules {
		r := &rules[i]
		for key, source := range r.Expressions() {
			size, err := r.compiledSize(source)
			if err != nil {
				faults = append(faults, r.fault(i, key, err))
			}
			if compiledBytes += size; compiledBytes > ruleformat.MaxCompiledBytes {
				return append(faults, r.fault(i, key, fmt.Errorf("compiled, the expressions up to here exceed the limit of %d MiB in all", ruleformat.MaxCompiledBytes>>20)))
			}
		}
		problems := checkValues(r)
		if !r.extends() {
			problems = append(problems, checkWhole(r)...)
		} else if len(problems) == 0 && checkExtension != nil {
			problems = checkExtension(r)
		}
		if at := (slot{r.Layer, selectorOf(r)}); r.Match == "" {
			if j, taken := first[at]; taken {
				problems = append(problems, problem{"", fmt.Errorf("duplicate of the rule at %s; give one of them a match", rules[j].place(j))})
			} else {
				first[at] = i
			}
		}
		for _, p := range problems {
			faults = append(faults, r.fault(i, p.key, p.err))
		}
	}
	return faults
}

func (r *Rule) place(index int) string {
	if r.Source.Line == 0 {
		return fmt.Sprintf("rules[%d]", index)
	}
	return r.Source.String()
}

func (r *Rule) compiledSize(source string) (int, error) {
	program, err := r.program(source)
	if err == nil {
		return program.Size(), nil
	}
	if syntax, ok := errors.AsType[*expr.SyntaxError](err); ok {
		return syntax.Size, err
	}
	return 0, err
}

// problem is a fault that is not yet tied to the rule to blame.
type problem struct {
	key string
	err error
}

var (
	errRequired    = errors.New("is required")
	errNegative    = errors.New("must not be negative")
	errNotPositive = errors.New("must be positive")
)

// checkValues checks what is wrong in any rule, whole or extending.
func checkValues(r *Rule) []problem {
	var problems []problem
	duration := func(key string, d *metav1.Duration, zeroAllowed bool) {
		switch {
		case d == nil:
		case d.Duration <= 0 && !zeroAllowed:
			problems = append(problems, problem{key, errNotPositive})
		case d.Duration < 0:
			problems = append(problems, problem{key, errNegative})
		}
	}
	duration("suppress.settle", orZero(r.Suppress).Settle, true)
	duration("suppress.hiddenRetry.settle", orZero(orZero(r.Suppress).HiddenRetry).Settle, true)
	duration("grace.period", orZero(r.Grace).Period, r.extends())
	duration("grace.resetAfter", orZero(r.Grace).ResetAfter, false)
	duration("deadline.after", orZero(r.Deadline).After, r.extends())
	if s := orZero(r.Suspended).Status; s != "" && s != InProgress && s != Current && s != ruleformat.Keep {
		problems = append(problems, problem{"suspended.status", fmt.Errorf("must be InProgress or Current, or Keep, not %q", s)})
	}
	problems = append(problems, checkLists(r)...)
	if r.extends() && (r.InProgress != "" || r.Failed != "" || !r.hasExtensionKeys()) {
		problems = append(problems, problem{"current", fmt.Errorf("%w, unless the rule only sets extension keys on another", errRequired)})
	}
	return problems
}

// checkLists needs no merged rule: an extension brings whole items.
func checkLists(r *Rule) []problem {
	var problems []problem
	if r.Variables == nil && r.Causes == nil {
		return nil
	}
	for s := range r.settings() {
		switch {
		case s.key.Facts().Type == ruleformat.List && s.field.Len() > ruleformat.MaxItems:
			return []problem{{s.key.String(), fmt.Errorf("has more items than the limit of %d", ruleformat.MaxItems)}}
		case s.key.Facts().Required && s.key.Parent().Facts().Type == ruleformat.List && s.field.IsZero():
			problems = append(problems, problem{itemName(s.key.Parent(), s.item) + "." + s.key.Leaf(), errRequired})
		}
	}
	problems = append(problems, checkVariables(r.Variables)...)
	for i, c := range r.Causes {
		if err := c.check(); err != nil {
			problems = append(problems, problem{itemName(ruleformat.Causes, i), err})
		}
	}
	return problems
}

func (c Cause) check() error {
	searches := c.Owned || c.Selector != ""
	switch {
	case c.Message != "" && !c.looksBehind() && cmp.Or(c.Effect, EffectExplain) != EffectExplain:
		return errors.New("message needs the effect Explain, Hold or Warn")
	case c.Window != nil && (c.Effect != EffectHold || c.Window.Duration < 0):
		return errors.New("window needs the effect Hold, and must not be negative")
	case c.findsNothing() && (!c.looksBehind() || c.When == "" || c.Message == "" || c.Kind != ""):
		return errors.New("say how to find the objects: owned, selector or refs, or where alone; or hold or warn by when and message alone")
	case searches && c.Refs != "":
		return errors.New("refs cannot be combined with owned or selector; use where to narrow it")
	case searches && (c.APIVersion == "" || c.Kind == ""):
		return errors.New("owned and selector need an apiVersion and a kind")
	case c.Refs == "" && c.Where != "" && (c.APIVersion == "" || c.Kind == ""):
		return errors.New("say how to find the objects: where alone needs an apiVersion and a kind")
	case ruleformat.SelectorOf(c.APIVersion, c.Kind).IsWildcard():
		return errors.New("the apiVersion of a cause cannot be a wildcard")
	case !slices.Contains([]Effect{"", EffectExplain, EffectFail, EffectExcuse, EffectSuppress, EffectHold, EffectWarn}, c.Effect):
		return fmt.Errorf("effect must be Explain, Fail or Excuse, or Suppress, Hold or Warn, not %q", c.Effect)
	}
	return nil
}

// checkWhole checks a rule that has current, after any extensions are merged in.
func checkWhole(r *Rule) []problem {
	var problems []problem
	for s := range r.settings() {
		if s.key.Facts().Required && s.key.Parent().Facts().Type == ruleformat.Section && s.field.IsZero() {
			problems = append(problems, problem{s.key.String(), errRequired})
		}
	}
	problems = append(problems, checkUses(r)...)
	p := policyOf(r)
	if orZero(r.Suppress).Counter != "" && p.settle == 0 {
		problems = append(problems, problem{"suppress.settle", errors.New("must be positive when there is a counter")})
	}
	if p.deadline > 0 && p.deadline < p.period {
		problems = append(problems, problem{"deadline.after", fmt.Errorf("%s is shorter than the grace period of %s", p.deadline, p.period)})
	}
	return problems
}

// extensionChecker checks the extensions of one call to New.
type extensionChecker struct {
	evaluator *Evaluator
	overlaps  int
}

// check checks r against each rule that it can extend.
func (c *extensionChecker) check(r *Rule) []problem {
	if c.overlaps > ruleformat.MaxOverlaps {
		return nil // an earlier rule has the fault
	}
	extended := false
	for _, gk := range c.evaluator.overlaps(selectorOf(r)) {
		covering := c.evaluator.covering(gk)
		if c.overlaps += len(covering); c.overlaps > ruleformat.MaxOverlaps {
			return []problem{{"", fmt.Errorf("the extensions up to here overlap other rules more than %d times; name their kinds", ruleformat.MaxOverlaps)}}
		}
		parts := []*Rule{r}
		for _, below := range covering[slices.Index(covering, r)+1:] {
			if below.extends() {
				if below.Match == "" {
					parts = append(parts, below)
				}
				continue
			}
			extended = true
			merged := merge(append(parts, below))
			if problems := append(checkWhole(&merged), checkMergedVariables(r, &merged)...); len(problems) > 0 {
				for i, p := range problems {
					problems[i].err = fmt.Errorf("%w (when extending the rule for %s)", p.err, selectorOf(below))
				}
				return problems
			}
			if below.Match == "" {
				break
			}
		}
	}
	if !extended {
		return []problem{{"current", errors.New("is required: there is no rule below this one for it to extend")}}
	}
	return nil
}

func (c Cause) findsNothing() bool {
	return !c.Owned && c.Selector == "" && c.Refs == "" && c.Where == ""
}

// looksBehind is true of an entry that is consulted for a Current object.
func (c Cause) looksBehind() bool { return c.Effect == EffectHold || c.Effect == EffectWarn }
