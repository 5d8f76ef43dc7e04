package expr_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	fluxcel "github.com/fluxcd/pkg/runtime/cel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
)

// grammar maps each capital letter in angle brackets to what it can become. The
// first choices do not recur.
var grammar = map[string][]string{
	"B": {
		"isTrue('A')", "isFalse('B')", "true", "isTrue(<T>)", "isFalse(<L>, <T>)", "isTrue(<L>, <T>)", "<S> == <S>", "<V> == <V>",
		"<B> && <B>", "<B> || <B>", "!(<B>)", "anyGeneration(<B>)", "variables.b", "has(variables.m.a)", "<S> in ['x', 'A']",
		"['A', 'B'].exists(c, isTrue(c) && <B>)", "valueOr(status.list, []).all(p, isTrue(p.conditions, <T>) || valueOr(p.a.b, <V>) == 1)",
		"[spec].exists(status, <B>)", "[{'generation': 1}].all(metadata, <B>)",
	},
	"S": {
		"reasonOf('A')", "valueOr(status.a, '')", "'x'", "messageOf(<T>)", "sinceOf(<L>, <T>)", "reasonOf(<L>, 'B')", "variables.s",
		"(<B> ? <S> : <S>)", "anyGeneration(<S>)", "valueOr(<P>, <S>)",
	},
	"T": {"'A'", "'B'", "status.a", "<S>", "1", "null"},
	"L": {"status.conditions", "spec.conditions", "status.list[0].conditions", "variables.l", "variables.m.conditions", "<P>", "(<V>)", "valueOr(status.conditions, []).filter(c, true)"},
	"P": {"status.a", "status.a.b", "spec['a']", "absent.a", "type.a", "(status.a).b", "status.list[0]", "status[<T>].b", "variables.m.a", "variables.m[<T>]", "variables.s", "variables.o.b"},
	"V": {"1", "null", "{}", "[]", "<S>", "valueOr(<P>, <V>)", "valueOr(<P>, null)", "valueOr(<P>, {})", "[{'type': 'A', 'status': 'True', 'reason': <S>}]", "variables.m.?a.orValue(1)"},
}

var (
	placeholder = regexp.MustCompile(`<[A-Z]>`)
	variableUse = regexp.MustCompile(`variables\.\w`)
)

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func generate(r *rand.Rand, pattern string, depth int) string {
	return placeholder.ReplaceAllStringFunc(pattern, func(name string) string {
		choices := grammar[name[1:2]]
		if depth == 0 {
			choices = choices[:3]
		}
		return generate(r, pick(r, choices...), max(depth-1, 0))
	})
}

// someOf keeps most fields, and gives a few a value of the wrong type.
func someOf(r *rand.Rand, keysAndValues ...any) map[string]any {
	out := map[string]any{}
	for i := 0; i < len(keysAndValues); i += 2 {
		switch key := keysAndValues[i].(string); r.IntN(14) {
		case 0:
		case 1:
			out[key] = pick[any](r, nil, nil, "A", int64(1), 2.0, true, []any{}, []any{[]any{}}, map[string]any{}, map[string]string{"b": "x"})
		default:
			out[key] = keysAndValues[i+1]
		}
	}
	return out
}

func illTypedObject(r *rand.Rand) map[string]any {
	conditions := func() []any {
		var list []any
		for range r.IntN(4) {
			c := someOf(r, "type", pick(r, "A", "B"), "status", pick(r, "True", "False"), "reason", pick(r, "A", "x"),
				"message", "x", "lastTransitionTime", "B", "observedGeneration", pick[any](r, int64(1), int64(2), 2.0))
			list = append(list, someOf(r, "item", c)["item"])
		}
		return list
	}
	section := func() map[string]any {
		return someOf(r, "conditions", conditions(), "a", pick[any](r, "A", "x", someOf(r, "b", int64(1))),
			"list", []any{someOf(r, "conditions", conditions(), "a", someOf(r, "b", int64(1)))})
	}
	return someOf(r, "metadata", someOf(r, "generation", int64(2)), "status", section(), "spec", section())
}

func TestMacrosAndVariablesEqualTheirExpansionInFlux(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	outcomes := map[string]int{}
	for range 250 {
		var (
			variables []expr.Variable
			inliner   syntax.Inliner
			declared  = map[string]bool{}
			written   string
		)
		draw := func(pattern string, depth int) string {
			for {
				source, usable := generate(r, pattern, depth), true
				for _, use := range variableUse.FindAllString(source, -1) {
					usable = usable && declared[use]
				}
				if usable {
					return source
				}
			}
		}
		for _, v := range [][2]string{
			{"o", "status.?a"}, {"m", pick(r, "status", "spec", "valueOr(status.list[0], {})", "<V>")}, {"l", "<L>"}, {"s", "<S>"}, {"b", "<B>"},
		} {
			source := draw(v[1], 1)
			program, err := expr.CompileIn(source, true)
			require.NoError(t, err, source)
			variables, declared["variables."+v[0]] = append(variables, expr.Variable{Name: v[0], Program: program}), true
			inliner.Add(v[0], source)
			written += v[0] + " = " + source + "\n"
		}
		source := draw("<B>", 3)
		program, err := expr.CompileIn(source, true)
		require.NoError(t, err, source)
		inlined, err := inliner.Inline(source)
		require.NoError(t, err, source)
		plain, err := syntax.Plain(inlined)
		require.NoError(t, err, inlined)
		stock, err := fluxcel.NewExpression(plain)
		require.NoError(t, err, plain)

		for range 40 {
			object := illTypedObject(r)
			scope := expr.NewScope(t.Context(), object, budget)
			scope.Declare(variables)
			got, ourErr := program.Bool(scope)
			scope.Release()
			want, fluxErr := stock.EvaluateBoolean(t.Context(), object)
			outcome := fmt.Sprint(want, fluxErr != nil)
			require.Equal(t, outcome, fmt.Sprint(got, ourErr != nil), "%s%s\n%s\n%#v\nours: %v\nFlux's: %v", written, source, plain, object, ourErr, fluxErr)
			outcomes[outcome]++
		}
	}
	for _, outcome := range []string{"true false", "false false", "false true"} {
		assert.Greater(t, outcomes[outcome], 1000, outcome)
	}
}
