package lint

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/celhealth/celhealth/internal/base/cel/syntax"
)

// checkFields finds fields that the CRD lacks. The API server prunes those, so
// no object has them.
func (c *checker) checkFields(key string, tree *syntax.Node) {
	roots := c.options.CRDs.schemasFor(c.kind())
	if len(roots) == 0 {
		return
	}
	severity, _ := broken(key)
	edits := map[*syntax.Node]string{}
	var found []Finding
	for _, n := range tree.All() {
		var p path
		switch {
		case n.Kind == syntax.Field && n.Definition == nil:
			p = pathOf(n)
		case isConditionMacro(n) && len(n.Operands) == 1:
			p = conditionsOf(n)
		}
		if len(p) < 2 || len(roots.at(p)) > 0 {
			continue
		}
		parent := roots.at(p[:len(p)-1])
		// What is below a missing field is not reported again, nor an unknown name.
		if len(parent) == 0 && (len(p) > 2 || !slices.Contains(usualFields, p[0])) {
			continue
		}
		f := Finding{
			ID: UnknownField, Severity: severity, Key: key,
			Message:    fmt.Sprintf("the CRD has no %s, so %s always finds it missing", p, key),
			Suggestion: fmt.Sprintf("%s has no fields; read something else", p[:len(p)-1]),
		}
		if meant := nearest(p[len(p)-1], parent.fields()); meant != "" && n.Kind == syntax.Field {
			text := n.Rewritten(edits)
			if at := strings.LastIndex(text, n.Name); at >= 0 {
				edits[n] = text[:at] + meant + text[at+len(n.Name):]
				f.Suggestion, f.Rewrite = "write "+meant, map[string]string{}
			}
		} else if fields := parent.fields(); len(fields) > 0 {
			f.Suggestion = "the fields there are " + strings.Join(fields, ", ")
		}
		found = append(found, f)
	}
	c.reportEdits(found, replacing(key, tree, edits))
}

// reportEdits gives the one rewrite to each finding that asked for it with an empty one.
func (c *checker) reportEdits(found []Finding, rewrite map[string]string) {
	for _, f := range found {
		if f.Rewrite != nil {
			f.Rewrite = maps.Clone(rewrite)
		}
		c.report(f)
	}
}

// checkValues finds strings that are compared with a field but are not in its enum.
func (c *checker) checkValues(key string, tree *syntax.Node) {
	roots := c.options.CRDs.schemasFor(c.kind())
	severity, _ := broken(key)
	edits := map[*syntax.Node]string{}
	var found []Finding
	check := func(p path, literal *syntax.Node) {
		value, _ := literal.Value.(string)
		// The empty string is how rules spell a field that is absent.
		allowed, source := roots.at(p).enum(), "the CRD"
		if allowed == nil && isMiscasedStatus(p, value) {
			allowed, source = conditionStatuses, "Kubernetes' convention"
		}
		if value == "" || allowed == nil || slices.Contains(allowed, value) {
			return
		}
		f := Finding{
			ID: UnknownValue, Severity: severity, Key: key,
			Message:    fmt.Sprintf("%s does not allow %s to be %s, so the two are never equal", source, p, literal),
			Suggestion: "use one of " + strings.Join(allowed, ", "),
		}
		if meant := nearest(value, allowed); meant != "" {
			edits[literal], f.Rewrite = strconv.Quote(meant), map[string]string{}
		}
		found = append(found, f)
	}
	for _, n := range tree.All() {
		if isConditionMacro(n) && conditionsOf(n) != nil {
			check(conditionsOf(n).with(loopItem, "type"), n.Operands[len(n.Operands)-1])
		}
		for _, pair := range compared(n) {
			field, literal := resolved(pair[0]), pair[1]
			if isMacro(field, "reasonOf") && conditionsOf(field) != nil {
				check(conditionsOf(field).with(loopItem, "reason"), literal)
			} else if !withDefault(field) || field.Operands[1].Value != literal.Value {
				check(pathOf(field), literal)
			}
		}
	}
	c.reportEdits(found, replacing(key, tree, edits))
}

var conditionStatuses = []string{"True", "False", "Unknown"}

// isMiscasedStatus is true of 'true' as a condition's status. Any other word is
// left alone, since some operators have their own.
func isMiscasedStatus(p path, value string) bool {
	return strings.HasSuffix(p.String(), ".conditions[].status") &&
		slices.ContainsFunc(conditionStatuses, func(status string) bool { return status != value && strings.EqualFold(status, value) })
}

// compared returns the pairs that n tests for equality, with any literal second.
func compared(n *syntax.Node) (pairs [][2]*syntax.Node) {
	switch {
	case n.Is("==", "!=") && n.Operands[0].Kind == syntax.Literal:
		pairs = append(pairs, [2]*syntax.Node{n.Operands[1], n.Operands[0]})
	case n.Is("==", "!="):
		pairs = append(pairs, [2]*syntax.Node(n.Operands))
	case n.Is("in") && n.Operands[1].Kind == syntax.List:
		for _, item := range n.Operands[1].Operands {
			pairs = append(pairs, [2]*syntax.Node{n.Operands[0], item})
		}
	}
	return pairs
}
