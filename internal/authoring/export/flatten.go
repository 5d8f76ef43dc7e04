package export

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/celhealth/celhealth/internal/base/cel/syntax"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
)

// Flatten folds one whole rule into Flux's three expressions, with a failure
// under grace kept waiting. It takes no account of match.
func Flatten(r *health.Rule) (Check, error) {
	check, err := flatten(r, false)
	check.APIVersion, check.Kind = r.APIVersion, r.Kind
	return check, err
}

// flatten keeps the order of evaluation with ?:, since && and || would absorb
// an error that must give Unknown.
func flatten(r *health.Rule, failAtOnce bool) (Check, error) {
	var variables syntax.Inliner
	for _, v := range r.Variables {
		variables.Add(v.Name, v.Expression)
	}
	sources := map[string]string{}
	for key, source := range r.Expressions() {
		sources[key] = source + "\n" // ends a trailing comment
	}
	failing := except(sources["failed"], sources["suppress.when"])
	c := Check{InProgress: sources["inProgress"], Failed: failing, Current: sources["current"]}
	if hasWindow(r) && !failAtOnce {
		c.InProgress = orElse(c.InProgress, except(failing, sources["grace.unless"]))
		if sources["grace.unless"] == "" {
			c.Failed = ""
		}
	}
	if paused := sources["suspended.when"]; suspendsAsCurrent(r) {
		// A paused object that is failing waits. Any other gets past failed, to current.
		c.InProgress = fmt.Sprintf("(%s) ? %s : %s", paused, operand(failing), operand(c.InProgress))
		c.Current = fmt.Sprintf("(%s) || (%s)", paused, c.Current)
	} else if r.Suspended != nil && r.Suspended.Status == ruleformat.Keep {
		// A pause only turns a failure into a wait.
		if c.Failed != "" {
			c.InProgress = orElse(c.InProgress, fmt.Sprintf("(%s) ? (%s) : false", paused, failing))
		}
	} else {
		c.InProgress = orElse(paused, c.InProgress)
	}
	if isSet(r.Lifecycle) {
		c.InProgress = or("has(metadata.deletionTimestamp)", c.InProgress)
	}
	for _, e := range []struct {
		written string
		flat    *string
	}{{r.InProgress, &c.InProgress}, {r.Failed, &c.Failed}, {r.Current, &c.Current}} {
		if *e.flat == "" {
			continue
		}
		inlined, err := variables.Inline(*e.flat)
		if inlined == e.written+"\n" && syntax.UsedMacros(e.written) == nil {
			*e.flat = strings.TrimSpace(e.written)
			continue
		}
		if err == nil {
			*e.flat, err = syntax.Plain(inlined)
		}
		if err != nil {
			return Check{}, fmt.Errorf("the rule cannot be flattened: %w", err)
		}
	}
	return c, nil
}

// In the functions below an empty expression is false.

func except(a, b string) string {
	if a == "" || b == "" {
		return a
	}
	return fmt.Sprintf("(%s) ? !(%s) : false", a, b)
}

func orElse(a, b string) string {
	if a == "" || b == "" {
		return cmp.Or(a, b)
	}
	return fmt.Sprintf("(%s) ? true : (%s)", a, b)
}

// or is for a test that cannot fail, and so has no error to absorb.
func or(test, b string) string {
	if b == "" {
		return test
	}
	return fmt.Sprintf("%s || (%s)", test, b)
}

func operand(a string) string {
	if a == "" {
		return "false"
	}
	return "(" + a + ")"
}

func isSet(flag *bool) bool { return flag != nil && *flag }

func hasWindow(r *health.Rule) bool {
	return r.Failed != "" && r.Grace != nil && r.Grace.Period != nil && r.Grace.Period.Duration > 0
}

func suspendsAsCurrent(r *health.Rule) bool {
	return r.Suspended != nil && r.Suspended.Status == health.Current
}
