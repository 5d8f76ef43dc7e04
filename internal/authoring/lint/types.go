package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
)

// conventionalTypes are those of Kubernetes' API conventions, for use without a CRD.
var conventionalTypes = map[string]syntax.Type{
	"metadata": syntax.MapType, "spec": syntax.MapType, "status": syntax.MapType, "metadata.name": syntax.StringType,
	"metadata.generation": syntax.NumberType, "metadata.deletionTimestamp": syntax.StringType, "status.phase": syntax.StringType,
	"status.conditions[].type": syntax.StringType, "status.conditions[].status": syntax.StringType,
}

// resultTypes are the results allowed for each type of key that limits them.
var resultTypes = map[ruleformat.Type][]syntax.Type{
	ruleformat.Boolean: {syntax.BoolType}, ruleformat.Text: {syntax.StringType},
	ruleformat.Integer: {syntax.NumberType}, ruleformat.Time: {syntax.TimeType, syntax.StringType},
}

// allowedResults is empty for a key that can give anything.
func allowedResults(key string) []syntax.Type {
	switch k := ruleformat.Named(key); k {
	case ruleformat.CauseSelector:
		return []syntax.Type{syntax.MapType, syntax.StringType, syntax.OptionalType}
	case ruleformat.CauseRefs:
		return []syntax.Type{syntax.StringType, syntax.MapType, syntax.ListType, syntax.OptionalType}
	default:
		return resultTypes[k.Facts().Type]
	}
}

// checkTypes finds results and tests of the wrong type, and comparisons that
// can never be equal. Flux does not type-check, so each passes until it is run.
func (c *checker) checkTypes(key string, tree *syntax.Node) {
	severity, consequence := broken(key)
	edits := map[*syntax.Node]string{}
	var found []Finding
	var require func(n *syntax.Node, allowed ...syntax.Type)
	require = func(n *syntax.Node, allowed ...syntax.Type) {
		if n.Is("?:") {
			require(n.Operands[1], allowed...)
			require(n.Operands[2], allowed...)
			return
		}
		got := c.typeOf(n)
		if got == "" || slices.Contains(allowed, got) {
			return
		}
		f := Finding{
			ID: WrongType, Severity: severity, Key: key,
			Message:    fmt.Sprintf("%s is %s where %s is needed, so %s", excerpt(n), got, allowed[0], consequence),
			Suggestion: fmt.Sprintf("make it %s", allowed[0]),
		}
		if allowed[0] == syntax.BoolType {
			var test string
			if f.Suggestion, test = asTest(n.Rewritten(edits), got); test != "" {
				edits[n], f.Rewrite = parenthesized(n, test), map[string]string{}
			}
		}
		found = append(found, f)
	}
	for _, n := range tree.All() {
		for _, test := range testsOf(n) {
			require(test, syntax.BoolType)
		}
		for _, pair := range compared(n) {
			left, right := c.typeOf(pair[0]), c.typeOf(pair[1])
			// A default of another type is a way to test for absence.
			if left == "" || right == "" || left == right || withDefault(resolved(pair[0])) {
				continue
			}
			f := Finding{
				ID: WrongType, Severity: severity, Key: key, Suggestion: fmt.Sprintf("compare it with %s", left),
				Message: fmt.Sprintf("%s is %s and %s is %s, so the two are never equal", excerpt(pair[0]), left, excerpt(pair[1]), right),
			}
			if literal := convert(pair[1], left); literal != "" {
				edits[pair[1]], f.Rewrite = literal, map[string]string{}
			} else if left == syntax.OptionalType {
				f.Suggestion = "give it a default with orValue()"
			}
			found = append(found, f)
		}
	}
	if allowed := allowedResults(key); allowed != nil {
		require(tree, allowed...)
	}
	c.reportEdits(found, replacing(key, tree, edits))
}

// testsOf returns the operands of n that must be booleans.
func testsOf(n *syntax.Node) []*syntax.Node {
	switch {
	case n.Is("&&", "||", "!"):
		return n.Operands
	case n.Is("?:"):
		return n.Operands[:1]
	case isLoop(n) && n.Is("all", "exists", "exists_one", "filter"):
		return n.Operands[2:]
	}
	return nil
}

// asTest advises how to make a boolean of a value, with the test if one is evident.
func asTest(value string, t syntax.Type) (advice, test string) {
	switch t {
	case syntax.ListType:
		return "test whether it has items", "size(" + value + ") > 0"
	case syntax.NumberType:
		return "compare it with a number", value + " > 0"
	case syntax.OptionalType:
		return "give it a default", value + ".orValue(false)"
	case syntax.StringType:
		return "compare it with a string, as in == 'Ready'; if the whole expression is in quotes twice, remove one pair", ""
	default:
		return "test one of its fields, or use has()", ""
	}
}

// convert spells a literal in another type, or returns "".
func convert(literal *syntax.Node, to syntax.Type) string {
	switch value := literal.Value.(type) {
	case bool:
		if to == syntax.StringType {
			return map[bool]string{true: "'True'", false: "'False'"}[value]
		}
	case string:
		if b, err := strconv.ParseBool(value); err == nil && to == syntax.BoolType {
			return strconv.FormatBool(b)
		}
		if n, err := strconv.Atoi(value); err == nil && to == syntax.NumberType {
			return strconv.Itoa(n)
		}
	}
	return ""
}

// typeOf is empty where the type is not certain.
func (c *checker) typeOf(n *syntax.Node) syntax.Type {
	t, known := c.types[n]
	if !known {
		t = c.inferType(resolved(n))
		c.types[n] = t
	}
	return t
}

func (c *checker) inferType(n *syntax.Node) syntax.Type {
	switch n.Value.(type) {
	case string:
		return syntax.StringType
	case bool:
		return syntax.BoolType
	case float64:
		return syntax.NumberType
	}
	switch {
	case n.Kind == syntax.List:
		return syntax.ListType
	case n.Kind == syntax.Map:
		return syntax.MapType
	case isOptional(n):
		return syntax.OptionalType
	case isLoop(n):
		return loops[n.Name]
	case n.Is("&&", "||", "!", "==", "!=", "<", "<=", ">", ">=", "in", "has", "isTrue", "isFalse"):
		return syntax.BoolType
	case isMacro(n, expr.AnyGeneration):
		return c.typeOf(n.Operands[0])
	case isConditionMacro(n):
		return syntax.StringType
	case n.Is("+", "*", "/", "%"):
		if t := cmp.Or(c.typeOf(n.Operands[0]), c.typeOf(n.Operands[1])); t != syntax.OptionalType {
			return t
		}
		return ""
	case withDefault(n):
		return cmp.Or(c.fieldType(pathOf(n)), c.typeOf(n.Operands[1]))
	case n.Kind == syntax.Call && !n.Is("[]"):
		return syntax.ResultTypes()[n.Name]
	}
	return c.fieldType(pathOf(n))
}

func (c *checker) fieldType(p path) syntax.Type {
	if len(p) > 0 && p[0] == ruleformat.CauseName {
		return conventionalTypes[p[1:].String()]
	}
	if roots := c.options.CRDs.schemasFor(c.kind()); len(roots) > 0 && len(p) > 0 && p[0] != "metadata" {
		return roots.at(p).valueType()
	}
	return conventionalTypes[p.String()]
}

// isOptional is true of a chain of fields and indexes with a ? in it.
func isOptional(n *syntax.Node) bool {
	n = resolved(n)
	return n.Optional || ((n.Kind == syntax.Field || n.Is("[]")) && isOptional(n.Operands[0]))
}

// parenthesized makes a comparison or a conjunction fit in the place of n.
func parenthesized(n *syntax.Node, test string) string {
	if n.Parent == nil || n.Parent.Is("&&", "||") || (isLoop(n.Parent) && n != n.Parent.Operands[0]) {
		return test
	}
	return "(" + test + ")"
}

func excerpt(n *syntax.Node) string { return text.Line(n.String(), 100) }
