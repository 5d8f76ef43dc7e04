package lint

import (
	"cmp"
	"math"
	"slices"

	"github.com/celhealth/celhealth/internal/base/cel/syntax"
)

// A formula is an expression as boolean logic over the values that it compares.
// What is not understood is free to be true or false, so a formula that cannot
// hold proves that its expression cannot.
type formula struct {
	operator string // "&&", "||", "!", or a comparison of variable with value
	operands []formula
	variable string
	value    any // a string, bool or float64
}

func and(operands ...formula) formula { return formula{operator: "&&", operands: operands} }
func or(operands ...formula) formula  { return formula{operator: "||", operands: operands} }
func not(f formula) formula           { return formula{operator: "!", operands: []formula{f}} }

func equals(variable string, value any) formula {
	return formula{operator: "==", variable: variable, value: value}
}

// translator turns expressions into formulas.
type translator struct {
	// present takes every has() to be true.
	present bool
}

// formula is false for an expression that the rule lacks.
func (t translator) formula(n *syntax.Node) formula {
	switch {
	case n == nil, n.Value == false:
		return or()
	case n.Value == true, t.present && n.Is("has"):
		return and()
	case n.Is("&&", "||", "!"):
		f := formula{operator: n.Name}
		for _, operand := range n.Operands {
			f.operands = append(f.operands, t.formula(operand))
		}
		return f
	case n.Is("?:"):
		test := t.formula(n.Operands[0])
		return or(and(test, t.formula(n.Operands[1])), and(not(test), t.formula(n.Operands[2])))
	case n.Is("==", "!=", "<", "<=", ">", ">="):
		return comparison(n.Name, n.Operands[0], n.Operands[1])
	case n.Is("in") && n.Operands[1].Kind == syntax.List:
		f := or()
		for _, item := range n.Operands[1].Operands {
			f.operands = append(f.operands, comparison("==", n.Operands[0], item))
		}
		return f
	case isMacro(n, "isTrue", "isFalse") && conditionsOf(n) != nil:
		return equals("fresh "+n.Operands[0].String()+" "+n.Operands[len(n.Operands)-1].String(), n.Name[len("is"):])
	case n.Is("exists") && isLoop(n):
		return conditionTest(n)
	}
	return equals(n.String(), true)
}

var mirrored = map[string]string{"<": ">", "<=": ">=", ">": "<", ">=": "<="}

func comparison(operator string, left, right *syntax.Node) formula {
	if left.Value != nil || (right.Value == nil && left.String() > right.String()) {
		operator, left, right = cmp.Or(mirrored[operator], operator), right, left
	}
	_, isNumber := right.Value.(float64)
	if right.Value != nil && (isNumber || mirrored[operator] == "") {
		return formula{operator: operator, variable: left.String(), value: right.Value}
	}
	return formula{operator: operator, variable: left.String() + " minus " + right.String(), value: 0.0}
}

// conditionTest reads conditions.exists(c, c.type == 'T' && c.status == 'S' && ...)
// as a test of the one condition of that type.
func conditionTest(exists *syntax.Node) formula {
	list, item, terms := exists.Operands[0], exists.Operands[1].Name, exists.Operands[2].Terms("&&")
	wanted := map[string]string{}
	for _, term := range terms {
		if pairs := compared(term); term.Is("==") {
			wanted[pairs[0][0].String()], _ = pairs[0][1].Value.(string)
		}
	}
	conditionType, status, opaque := wanted[item+".type"], wanted[item+".status"], equals(exists.String(), true)
	if list.Name != "conditions" || conditionType == "" || status == "" {
		return opaque
	}
	test := equals("condition "+list.String()+" "+conditionType, status)
	if len(terms) > 2 {
		return and(test, opaque)
	}
	return test
}

// maxVisits bounds the search, which is exponential at worst.
const maxVisits = 500_000

// impossible is true only when no values make f hold.
func (f formula) impossible() bool {
	s := &search{candidates: map[string][]any{}, chosen: map[string]any{}}
	return s.collect(f) && !s.satisfies(f)
}

type search struct {
	candidates map[string][]any
	chosen     map[string]any
	visits     int
}

// collect gives each variable one value from each class that f can tell apart.
// It reports false if f is too large.
func (s *search) collect(f formula) bool {
	if s.visits++; s.visits > maxVisits {
		return false
	}
	if f.variable == "" {
		return !slices.ContainsFunc(f.operands, func(operand formula) bool { return !s.collect(operand) })
	}
	values := []any{f.value, "\x00another"}
	switch value := f.value.(type) {
	case bool:
		values = []any{true, false}
	case float64:
		values = []any{value, math.Nextafter(value, math.Inf(-1)), math.Nextafter(value, math.Inf(1))}
	}
	for _, value := range values {
		if !slices.Contains(s.candidates[f.variable], value) {
			s.candidates[f.variable] = append(s.candidates[f.variable], value)
		}
	}
	return true
}

// satisfies is also true once the search has run out.
func (s *search) satisfies(f formula) bool {
	holds, undecided := s.evaluate(f)
	if undecided == "" || s.visits > maxVisits {
		return holds || s.visits > maxVisits
	}
	defer delete(s.chosen, undecided)
	return slices.ContainsFunc(s.candidates[undecided], func(value any) bool {
		s.chosen[undecided] = value
		return s.satisfies(f)
	})
}

// evaluate returns the value of f, or a variable that must be chosen first.
func (s *search) evaluate(f formula) (holds bool, undecided string) {
	if s.visits++; s.visits > maxVisits {
		return true, ""
	}
	switch f.operator {
	case "!":
		holds, undecided = s.evaluate(f.operands[0])
		return !holds, undecided
	case "&&", "||":
		decisive := f.operator == "||"
		for _, operand := range f.operands {
			holds, variable := s.evaluate(operand)
			if variable == "" && holds == decisive {
				return decisive, ""
			}
			undecided = cmp.Or(undecided, variable)
		}
		return !decisive, undecided
	}
	value, ok := s.chosen[f.variable]
	if !ok {
		return false, f.variable
	}
	got, isNumber := value.(float64)
	want, _ := f.value.(float64)
	switch f.operator {
	case "==":
		return value == f.value, ""
	case "!=":
		return value != f.value, ""
	case "<":
		return isNumber && got < want, ""
	case "<=":
		return isNumber && got <= want, ""
	case ">":
		return isNumber && got > want, ""
	default:
		return isNumber && got >= want, ""
	}
}
