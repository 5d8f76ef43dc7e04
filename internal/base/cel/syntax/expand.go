package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
)

// maxExpanded bounds an expression after expansion. Macros repeat their
// arguments, so nesting them multiplies its length.
const maxExpanded = 4 * expr.MaxSource

// Expand rewrites the macros in source as plain CEL that stock Flux runs. The
// rest of the text is left as written. An error is a *expr.SyntaxError.
func Expand(source string) (string, error) {
	if !slices.ContainsFunc(expr.Macros, func(name string) bool { return strings.Contains(source, name) }) {
		return source, nil
	}
	return expansion{}.of(tokenize(source))
}

// expansion says how macros are expanded.
type expansion struct {
	anyGeneration bool
	hasVariables  bool
	// onlyAroundVariables leaves the calls that hold no variable as they are.
	onlyAroundVariables bool
}

func (x expansion) of(all tokens) (string, error) {
	var out strings.Builder
	for i := 0; i < len(all); i++ {
		args, end, ok := all.macroCall(i)
		if !ok || (x.onlyAroundVariables && !all[i:end].has(expr.VariablesName)) {
			out.WriteString(all[i].space + all[i].text)
			continue
		}
		text, err := x.call(all[i], args)
		if err != nil {
			return "", err
		}
		if i > 0 || end < len(all)-1 {
			text = "(" + text + ")"
		}
		out.WriteString(all[i].space + text)
		if out.Len() > maxExpanded {
			return "", all[i].errorf("the expression exceeds %d bytes once its macros are expanded", maxExpanded)
		}
		i = end
	}
	return strings.TrimSpace(out.String()), nil
}

// macroCall returns the arguments and closing parenthesis of the macro call
// that starts at i, if one does.
func (ts tokens) macroCall(i int) (args []tokens, end int, ok bool) {
	if !ts.standsAlone(i) || !slices.Contains(expr.Macros, ts[i].text) || i+1 == len(ts) || ts[i+1].text != "(" {
		return nil, 0, false
	}
	if end = ts.closing(i + 1); end < 0 {
		return nil, 0, false
	}
	return ts[i+2 : end].splitArguments(), end, true
}

// call expects the arguments that Compile accepts.
func (x expansion) call(name token, args []tokens) (string, error) {
	if name.depth > maxMacroDepth {
		return "", name.errorf("%s() is nested more than %d brackets deep", name.text, maxMacroDepth)
	}
	x.onlyAroundVariables = false
	if name.text == expr.AnyGeneration && len(args) == 1 {
		x.anyGeneration = true
		return x.of(args[0])
	}
	operands := make([]operand, len(args))
	for i, arg := range args {
		var err error
		if operands[i], err = x.operand(arg); err != nil {
			return "", err
		}
	}
	list := operand{text: "status.conditions", optional: "status.?conditions"}
	switch {
	case name.text == expr.ValueOr && len(args) == 2:
		return fmt.Sprintf("%s ? %s : %s", operands[0].present(), operands[0].value(), operands[1].text), nil
	case name.text == expr.AnyGeneration || name.text == expr.ValueOr || len(args) == 0 || len(args) > 2:
		return "", name.errorf("%s() has the wrong number of arguments", name.text)
	case len(args) == 2:
		list = operands[0]
	}
	conditionType := operands[len(args)-1].text
	return x.condition(name.text, list, unusedName("c", tokenize(conditionType).has), conditionType), nil
}

// condition tolerates any absent or null field: a malformed entry is simply not
// the condition sought.
func (x expansion) condition(name string, list operand, c, conditionType string) string {
	ofType := fmt.Sprintf("has(%[1]s.type) && %[1]s.type == %[2]s", c, conditionType)
	fresh := fmt.Sprintf(" && (!has(%[1]s.observedGeneration) || !has(metadata.generation) || "+
		"%[1]s.observedGeneration in [metadata.generation, null])", c)
	if x.anyGeneration {
		fresh = ""
	}
	hasStatus := func(status string) string {
		return fmt.Sprintf("%s && %s.exists(%s, %s && has(%[3]s.status) && %[3]s.status == '%[5]s'%s)",
			list.present(), list.value(), c, ofType, status, fresh)
	}
	field := func(key string) string {
		return fmt.Sprintf("%s ? %s.map(%s, %s && has(%[3]s.%[5]s) && %[3]s.%[5]s != null%s, %[3]s.%[5]s)[?0].orValue('') : ''",
			list.present(), list.value(), c, ofType, key, fresh)
	}
	switch name {
	case "isTrue":
		return hasStatus("True")
	case "isFalse":
		return hasStatus("False")
	case "reasonOf":
		return field("reason")
	case "messageOf":
		return field("message")
	default:
		return field("lastTransitionTime")
	}
}

// maxMacroDepth stops deep nesting before the work of expanding it.
const maxMacroDepth = 32

// operand is a macro argument that can stand beside any operator.
type operand struct {
	text     string
	optional string // for a field path: the same path, optional from its first step
	// inVariable is set for a path below a variable, which may itself be an optional.
	inVariable bool
}

func (x expansion) operand(arg tokens) (operand, error) {
	if len(arg) == 0 {
		return operand{}, &expr.SyntaxError{Message: "a macro has an empty argument"}
	}
	path, root := arg.asPath(), 1
	if x.hasVariables && path.variableAt(0) != "" {
		root = 3
	}
	if len(path) > root {
		head := path[:root+1].oneLine()
		rest, err := x.of(path[root+1:])
		return operand{text: head + rest, optional: head + "?" + rest, inVariable: root > 1}, err
	}
	text, err := x.of(arg)
	if len(path) == 0 && len(arg) > 1 && (arg[0].text == "(" || arg.closing(0) != len(arg)-1) {
		text = "(" + text + ")"
	}
	return operand{text: text}, err
}

// value is the operand, once it is known to be present.
func (o operand) value() string {
	if o.inVariable {
		return o.optional + ".value()"
	}
	return o.text
}

// present is true when the operand is neither absent nor null.
func (o operand) present() string {
	if o.optional != "" {
		return o.optional + ".orValue(null) != null"
	}
	return o.text + " != null"
}

// unusedName returns base, with a number if that is needed.
func unusedName(base string, used func(string) bool) string {
	name := base
	for n := 2; used(name); n++ {
		name = fmt.Sprintf("%s%d", base, n)
	}
	return name
}
