package expr

import (
	"fmt"
	"slices"
	"strings"
)

// maxExpanded bounds an expression after expansion. Macros repeat their
// arguments, so nesting them multiplies its length.
const maxExpanded = 4 * MaxSource

// Macros are the names that Expand replaces.
var Macros = []string{"isTrue", "isFalse", "reasonOf", "messageOf", "sinceOf", "valueOr"}

// Expand rewrites the macros in source as plain CEL that stock Flux runs. The
// rest of the text is left as written. An error is a *SyntaxError.
func Expand(source string) (string, error) {
	if !slices.ContainsFunc(Macros, func(name string) bool { return strings.Contains(source, name) }) {
		return source, nil
	}
	return expand(tokenize(source))
}

func expand(all tokens) (string, error) {
	var out strings.Builder
	for i := 0; i < len(all); i++ {
		args, end, ok := all.macroCall(i)
		if !ok {
			out.WriteString(all[i].space + all[i].text)
			continue
		}
		text, err := expandCall(all[i], args)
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
	isMethod := i > 0 && (ts[i-1].text == "." || (i > 1 && ts[i-1].text == "?" && ts[i-2].text == "."))
	if isMethod || !slices.Contains(Macros, ts[i].text) || i+1 == len(ts) || ts[i+1].text != "(" {
		return nil, 0, false
	}
	if end = ts.closing(i + 1); end < 0 {
		return nil, 0, false
	}
	return ts[i+2 : end].splitArguments(), end, true
}

func expandCall(name token, args []tokens) (string, error) {
	if name.depth > maxMacroDepth {
		return "", name.errorf("%s() is nested more than %d brackets deep", name.text, maxMacroDepth)
	}
	operands := make([]operand, len(args))
	for i, arg := range args {
		var err error
		if operands[i], err = newOperand(arg); err != nil {
			return "", err
		}
	}
	if name.text == "valueOr" {
		if len(args) != 2 || operands[0].optional == "" {
			return "", name.errorf("valueOr() takes a field and a default, as in valueOr(status.phase, '')")
		}
		field := operands[0]
		return fmt.Sprintf("%s ? %s : %s", field.present(), field.text, operands[1].text), nil
	}
	list := operand{text: "status.conditions", optional: "status.?conditions"}
	switch len(args) {
	case 1:
	case 2:
		list = operands[0]
	default:
		return "", name.errorf("%[1]s() takes a condition type, or a list and a type, as in %[1]s('Ready')", name.text)
	}
	c := unusedName(args[len(args)-1])
	return conditionMacro(name.text, list, c, operands[len(args)-1].text), nil
}

// conditionMacro tolerates any absent or null field: a malformed entry is
// simply not the condition sought.
func conditionMacro(name string, list operand, c, conditionType string) string {
	ofType := fmt.Sprintf("has(%[1]s.type) && %[1]s.type == %[2]s", c, conditionType)
	fresh := fmt.Sprintf("(!has(%[1]s.observedGeneration) || !has(metadata.generation) || "+
		"%[1]s.observedGeneration in [metadata.generation, null])", c)
	hasStatus := func(status string) string {
		return fmt.Sprintf("%s && %s.exists(%s, %s && has(%[3]s.status) && %[3]s.status == '%[5]s' && %s)",
			list.present(), list.text, c, ofType, status, fresh)
	}
	field := func(key string) string {
		return fmt.Sprintf("%s ? %s.map(%s, %s && has(%[3]s.%[5]s) && %[3]s.%[5]s != null && %s, %[3]s.%[5]s)[?0].orValue('') : ''",
			list.present(), list.text, c, ofType, key, fresh)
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
}

func newOperand(arg tokens) (operand, error) {
	if len(arg) == 0 {
		return operand{}, &SyntaxError{Message: "a macro has an empty argument"}
	}
	text, err := expand(arg)
	switch {
	case err != nil:
		return operand{}, err
	case arg.isPath():
		step := len(arg[0].text) + strings.Index(text[len(arg[0].text):], arg[1].text) + 1
		return operand{text: text, optional: text[:step] + "?" + text[step:]}, nil
	case len(arg) == 1 || (arg[0].text != "(" && arg.closing(0) == len(arg)-1):
		return operand{text: text}, nil
	default:
		return operand{text: "(" + text + ")"}, nil
	}
}

// present is true when the operand is neither absent nor null.
func (o operand) present() string {
	if o.optional != "" {
		return o.optional + ".orValue(null) != null"
	}
	return o.text + " != null"
}

// unusedName picks a loop variable that captures nothing in arg.
func unusedName(arg tokens) string {
	name := "c"
	for n := 2; slices.ContainsFunc(arg, func(t token) bool { return t.text == name }); n++ {
		name = fmt.Sprintf("c%d", n)
	}
	return name
}
