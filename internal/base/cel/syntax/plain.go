package syntax

import (
	"regexp"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
)

// Plain is Expand for people to read: a long expression is broken into lines,
// and a comment above each condition macro shows how it was written. An error,
// a *expr.SyntaxError, means that Flux would refuse the result.
func Plain(source string) (string, error) {
	var laidOut strings.Builder
	all := tokenize(source)
	all.layout(&laidOut, "")
	plain, err := Expand(shortenValueOr(laidOut.String()))
	if err != nil {
		return "", err
	}
	// Expansion keeps the lines, unless a string spans several.
	if !slices.ContainsFunc(all, func(t token) bool { return strings.Contains(t.text, "\n") }) {
		plain = annotate(plain, laidOut.String())
	}
	env, err := expr.Env()
	if err == nil {
		_, err = expr.Parse(env, plain)
	}
	return plain, err
}

// UsedMacros returns the macros that source calls, sorted.
func UsedMacros(source string) []string { return tokenize(source).macros() }

func (ts tokens) macros() []string {
	var names []string
	for i, t := range ts {
		if _, _, ok := ts.macroCall(i); ok {
			names = append(names, t.text)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (ts tokens) readsCondition() bool {
	return slices.ContainsFunc(ts.macros(), func(name string) bool { return name != expr.ValueOr })
}

// annotate explains a line once, however often a variable repeats it.
func annotate(expanded, written string) string {
	lines, said := strings.Split(expanded, "\n"), map[string]bool{}
	for i, line := range strings.Split(written, "\n") {
		if text := strings.TrimLeft(line, " "); !said[text] && tokenize(line).readsCondition() {
			said[text] = true
			lines[i] = line[:len(line)-len(text)] + "// " + text + "\n" + lines[i]
		}
	}
	return strings.Join(lines, "\n")
}

func shortenValueOr(source string) string {
	all := tokenize(source)
	var brief strings.Builder
	for i := 0; i < len(all); i++ {
		brief.WriteString(all[i].space)
		if text, end, ok := all.briefValueOr(i); ok {
			brief.WriteString(text)
			i = end
		} else {
			brief.WriteString(all[i].text)
		}
	}
	return brief.String()
}

// briefValueOr rewrites a valueOr at i that is only compared with strings other
// than its default. There null and the default give the same answer, so orValue,
// which lets null through, will do.
func (ts tokens) briefValueOr(i int) (text string, end int, ok bool) {
	args, end, ok := ts.macroCall(i)
	if !ok || ts[i].text != expr.ValueOr || len(args) != 2 || len(args[1]) != 1 || !ts.endsComparison(i-1) {
		return "", 0, false
	}
	fallback, isString := args[1][0].simpleString()
	others, next := ts.comparedStrings(end + 1)
	if !isString || len(others) == 0 || slices.Contains(others, fallback) || !ts.endsComparison(next) {
		return "", 0, false
	}
	field, err := expansion{}.operand(args[0])
	if err != nil || field.optional == "" {
		return "", 0, false
	}
	return field.optional + ".orValue(" + args[1][0].text + ")", end, true
}

// comparedStrings reads `== 'a'`, `!= 'a'` or `in ['a', 'b']` at i.
func (ts tokens) comparedStrings(i int) (values []string, next int) {
	var operands []tokens
	switch {
	case i+1 >= len(ts):
	case ts[i].text == "==" || ts[i].text == "!=":
		operands, next = []tokens{ts[i+1 : i+2]}, i+2
	case ts[i].text == "in" && ts[i+1].text == "[" && ts.closing(i+1) > 0:
		next = ts.closing(i+1) + 1
		operands = ts[i+2 : next-1].splitArguments()
	}
	for _, operand := range operands {
		if len(operand) != 1 {
			return nil, 0
		}
		value, ok := operand[0].simpleString()
		if !ok {
			return nil, 0
		}
		values = append(values, value)
	}
	return values, next
}

// endsComparison reports whether the token at i binds less tightly than ==.
func (ts tokens) endsComparison(i int) bool {
	return i < 0 || i >= len(ts) || slices.Contains([]string{"(", ")", ",", "&&", "||", "?", ":"}, ts[i].text)
}

var simpleString = regexp.MustCompile(`^['"]([^'"\\]*)['"]$`)

// simpleString returns the value of a string literal that has no escapes.
func (t token) simpleString() (string, bool) {
	m := simpleString.FindStringSubmatch(t.text)
	if m == nil {
		return "", false
	}
	return m[1], true
}
