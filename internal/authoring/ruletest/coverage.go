package ruletest

import (
	"fmt"
	"strconv"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// Coverage records which boolean expressions were seen both true and false.
// Test files that share a rule file share its coverage. The zero value is ready.
type Coverage struct {
	order []*Gap
	byID  map[expressionID]*Gap
}

// expressionID is spelled as in a health.Step.
type expressionID struct{ source, key, expression string }

// Gap is an expression that the tests never saw both true and false.
type Gap struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Kind      string `json:"kind,omitempty"`
	Key       string `json:"key"`
	SeenTrue  bool   `json:"seenTrue"`
	SeenFalse bool   `json:"seenFalse"`
}

func (g Gap) String() string {
	of := ""
	if g.Kind != "" {
		of = " of " + g.Kind
	}
	never := "true or false"
	if g.SeenTrue || g.SeenFalse {
		never = strconv.FormatBool(g.SeenFalse)
	}
	return text.Message(fmt.Sprintf("%s:%d: %s%s was never %s", g.File, g.Line, g.Key, of, never))
}

func (c *Coverage) expect(rules []health.Rule) {
	if c.byID == nil {
		c.byID = map[expressionID]*Gap{}
	}
	for _, r := range rules {
		for key, source := range r.Expressions() {
			id := expressionID{text.Message(r.Source.String()), key, text.Message(source)}
			if ruleformat.Named(key).Facts().Type != ruleformat.Boolean || c.byID[id] != nil {
				continue
			}
			// A constant need only be reached.
			o := &Gap{
				File: r.Source.File, Line: r.Source.LineOf(key), Kind: r.Kind, Key: key,
				SeenTrue: id.expression == "false", SeenFalse: id.expression == "true",
			}
			c.byID[id], c.order = o, append(c.order, o)
		}
	}
}

func (c *Coverage) record(e health.Explanation) {
	for _, step := range e.Steps {
		if o := c.byID[expressionID{step.Source.String(), step.Key, step.Expression}]; o != nil {
			o.SeenTrue = o.SeenTrue || step.Value == "true"
			o.SeenFalse = o.SeenFalse || step.Value == "false"
		}
	}
}

// Expressions is the number of boolean expressions under test.
func (c *Coverage) Expressions() int { return len(c.order) }

// Gaps lists the expressions not yet seen both true and false, in file order.
func (c *Coverage) Gaps() []Gap {
	var gaps []Gap
	for _, o := range c.order {
		if !o.SeenTrue || !o.SeenFalse {
			gaps = append(gaps, *o)
		}
	}
	return gaps
}
