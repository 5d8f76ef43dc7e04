package ruletest

import (
	"fmt"
	"slices"

	"github.com/celhealth/celhealth/internal/text"
	"github.com/celhealth/celhealth/pkg/health"
)

var booleanKeys = []string{"match", "suspended.when", "inProgress", "failed", "suppress.when", "grace.unless", "current"}

// Coverage records which boolean expressions were seen both true and false.
// Test files that share a rule file share its coverage. The zero value is ready.
type Coverage struct {
	order []*outcomes
	byID  map[expressionID]*outcomes
}

// expressionID is spelled as in a health.Step.
type expressionID struct{ source, key, expression string }

type outcomes struct {
	gap               Gap
	sawTrue, sawFalse bool
}

// Gap is an expression that the tests never saw both true and false.
type Gap struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Kind string `json:"kind,omitempty"`
	Key  string `json:"key"`
	// Never is "true", "false" or "true or false".
	Never string `json:"never"`
}

func (g Gap) String() string {
	of := ""
	if g.Kind != "" {
		of = " of " + g.Kind
	}
	return text.Message(fmt.Sprintf("%s:%d: %s%s was never %s", g.File, g.Line, g.Key, of, g.Never))
}

func (c *Coverage) expect(rules []health.Rule) {
	if c.byID == nil {
		c.byID = map[expressionID]*outcomes{}
	}
	for _, r := range rules {
		for key, source := range r.Expressions() {
			id := expressionID{text.Message(r.Source.String()), key, text.Message(source)}
			if !slices.Contains(booleanKeys, key) || c.byID[id] != nil {
				continue
			}
			// A constant need only be reached.
			o := &outcomes{
				gap:     Gap{File: r.Source.File, Line: r.Source.LineOf(key), Kind: r.Kind, Key: key},
				sawTrue: id.expression == "false", sawFalse: id.expression == "true",
			}
			c.byID[id], c.order = o, append(c.order, o)
		}
	}
}

func (c *Coverage) record(e health.Explanation) {
	for _, step := range e.Steps {
		if o := c.byID[expressionID{step.Source, step.Key, step.Expression}]; o != nil {
			o.sawTrue = o.sawTrue || step.Value == "true"
			o.sawFalse = o.sawFalse || step.Value == "false"
		}
	}
}

// Expressions is the number of boolean expressions under test.
func (c *Coverage) Expressions() int { return len(c.order) }

// Gaps lists the expressions not yet seen both true and false, in file order.
func (c *Coverage) Gaps() []Gap {
	var gaps []Gap
	for _, o := range c.order {
		gap := o.gap
		switch {
		case o.sawTrue && o.sawFalse:
			continue
		case o.sawTrue:
			gap.Never = "false"
		case o.sawFalse:
			gap.Never = "true"
		default:
			gap.Never = "true or false"
		}
		gaps = append(gaps, gap)
	}
	return gaps
}
