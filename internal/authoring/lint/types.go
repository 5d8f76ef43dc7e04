package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/celhealth/celhealth/internal/cel/expr"
	"github.com/celhealth/celhealth/internal/input/ruleformat"
	"github.com/celhealth/celhealth/internal/safe/text"
)

// conventionalTypes are those of Kubernetes' API conventions, for use without a CRD.
var conventionalTypes = map[string]expr.Type{
	"metadata": expr.MapType, "spec": expr.MapType, "status": expr.MapType, "metadata.name": expr.StringType,
	"metadata.generation": expr.NumberType, "metadata.deletionTimestamp": expr.StringType, "status.phase": expr.StringType,
	"status.conditions[].type": expr.StringType, "status.conditions[].status": expr.StringType,
}

// resultTypes are the results allowed for each type of key that limits them.
var resultTypes = map[ruleformat.Type][]expr.Type{
	ruleformat.Boolean: {expr.BoolType}, ruleformat.Text: {expr.StringType},
	ruleformat.Integer: {expr.NumberType}, ruleformat.Time: {expr.TimeType, expr.StringType},
}

// allowedResults is empty for a key that can give anything.
func allowedResults(key string) []expr.Type {
	switch k := ruleformat.Named(key); k {
	case ruleformat.CauseSelector:
		return []expr.Type{expr.MapType, expr.StringType, expr.OptionalType}
	case ruleformat.CauseRefs:
		return []expr.Type{expr.StringType, expr.MapType, expr.ListType, expr.OptionalType}
	default:
		return resultTypes[k.Facts().Type]
	}
}

// checkTypes finds results and tests of the wrong type, and comparisons that
// can never be equal. Flux does not type-check, so each passes until it is run.
func (c *checker) checkTypes(key string, tree *expr.Syntax) {
	severity, consequence := broken(key)
	edits := map[*expr.Syntax]string{}
	var found []Finding
	var require func(n *expr.Syntax, allowed ...expr.Type)
	require = func(n *expr.Syntax, allowed ...expr.Type) {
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
		if allowed[0] == expr.BoolType {
			var test string
			if f.Suggestion, test = asTest(n.Rewritten(edits), got); test != "" {
				edits[n], f.Rewrite = parenthesized(n, test), map[string]string{}
			}
		}
		found = append(found, f)
	}
	for _, n := range tree.All() {
		for _, test := range testsOf(n) {
			require(test, expr.BoolType)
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
			} else if left == expr.OptionalType {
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
func testsOf(n *expr.Syntax) []*expr.Syntax {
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
func asTest(value string, t expr.Type) (advice, test string) {
	switch t {
	case expr.ListType:
		return "test whether it has items", "size(" + value + ") > 0"
	case expr.NumberType:
		return "compare it with a number", value + " > 0"
	case expr.OptionalType:
		return "give it a default", value + ".orValue(false)"
	case expr.StringType:
		return "compare it with a string, as in == 'Ready'; if the whole expression is in quotes twice, remove one pair", ""
	default:
		return "test one of its fields, or use has()", ""
	}
}

// convert spells a literal in another type, or returns "".
func convert(literal *expr.Syntax, to expr.Type) string {
	switch value := literal.Value.(type) {
	case bool:
		if to == expr.StringType {
			return map[bool]string{true: "'True'", false: "'False'"}[value]
		}
	case string:
		if b, err := strconv.ParseBool(value); err == nil && to == expr.BoolType {
			return strconv.FormatBool(b)
		}
		if n, err := strconv.Atoi(value); err == nil && to == expr.NumberType {
			return strconv.Itoa(n)
		}
	}
	return ""
}

// typeOf is empty where the type is not certain.
func (c *checker) typeOf(n *expr.Syntax) expr.Type {
	t, known := c.types[n]
	if !known {
		t = c.inferType(resolved(n))
		c.types[n] = t
	}
	return t
}

func (c *checker) inferType(n *expr.Syntax) expr.Type {
	switch n.Value.(type) {
	case string:
		return expr.StringType
	case bool:
		return expr.BoolType
	case float64:
		return expr.NumberType
	}
	switch {
	case n.Kind == expr.ListSyntax:
		return expr.ListType
	case n.Kind == expr.MapSyntax:
		return expr.MapType
	case isOptional(n):
		return expr.OptionalType
	case isLoop(n):
		return loops[n.Name]
	case n.Is("&&", "||", "!", "==", "!=", "<", "<=", ">", ">=", "in", "has", "isTrue", "isFalse"):
		return expr.BoolType
	case isMacro(n, expr.AnyGeneration):
		return c.typeOf(n.Operands[0])
	case isConditionMacro(n):
		return expr.StringType
	case n.Is("+", "*", "/", "%"):
		if t := cmp.Or(c.typeOf(n.Operands[0]), c.typeOf(n.Operands[1])); t != expr.OptionalType {
			return t
		}
		return ""
	case withDefault(n):
		return cmp.Or(c.fieldType(pathOf(n)), c.typeOf(n.Operands[1]))
	case n.Kind == expr.CallSyntax && !n.Is("[]"):
		return expr.ResultTypes()[n.Name]
	}
	return c.fieldType(pathOf(n))
}

func (c *checker) fieldType(p path) expr.Type {
	if len(p) > 0 && p[0] == causeName {
		return conventionalTypes[p[1:].String()]
	}
	if roots := c.options.CRDs.schemasFor(c.kind()); len(roots) > 0 && len(p) > 0 && p[0] != "metadata" {
		return roots.at(p).valueType()
	}
	return conventionalTypes[p.String()]
}

// isOptional is true of a chain of fields and indexes with a ? in it.
func isOptional(n *expr.Syntax) bool {
	n = resolved(n)
	return n.Optional || ((n.Kind == expr.FieldSyntax || n.Is("[]")) && isOptional(n.Operands[0]))
}

// parenthesized makes a comparison or a conjunction fit in the place of n.
func parenthesized(n *expr.Syntax, test string) string {
	if n.Parent == nil || n.Parent.Is("&&", "||") || (isLoop(n.Parent) && n != n.Parent.Operands[0]) {
		return test
	}
	return "(" + test + ")"
}

func excerpt(n *expr.Syntax) string { return text.Line(n.String(), 100) }
