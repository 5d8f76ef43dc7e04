package expr_test

import (
	"strings"
	"testing"

	fluxcel "github.com/fluxcd/pkg/runtime/cel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
	"github.com/celhealth/celhealth/internal/base/manifest"
)

var budget = expr.Budget{Steps: 1e6, Bytes: 1 << 20}

func object(t testing.TB, fields string) map[string]any {
	t.Helper()
	value, err := manifest.DecodeYAML([]byte("{metadata: {generation: 2}, " + fields + "}"))
	require.NoError(t, err)
	return value.(map[string]any)
}

// Each expression must be true both for us and, expanded, for stock Flux.
func TestMacros(t *testing.T) {
	const (
		neither = "!isTrue('Ready') && !isFalse('Ready') && reasonOf('Ready') + messageOf('Ready') + sinceOf('Ready') == ''"
		details = "reason: R, message: M, lastTransitionTime: T"
	)
	with := func(conditions string) string { return "status: {conditions: [" + conditions + "]}" }
	for _, tt := range []struct{ source, fields string }{
		{"isTrue('Ready') && !isFalse('Ready')", with("{type: Other, status: 'False'}, {type: Ready, status: 'True'}")},
		{"isFalse('Ready') && !isTrue('Ready')", with("{type: Ready, status: 'False', observedGeneration: 2}")},
		{"reasonOf('Ready') + messageOf('Ready') + sinceOf('Ready') == 'RMT'", with("{type: Ready, status: Unknown, " + details + "}")},
		{"isTrue('Ready')", with("{type: Ready, status: 'True', observedGeneration: null}")},
		{"isTrue('Ready')", "metadata: {}, " + with("{type: Ready, status: 'True', observedGeneration: 1}")},
		{neither, with("{type: Ready, status: 'True', observedGeneration: 1, " + details + "}")},
		{neither, with("{type: Ready, status: 'False', observedGeneration: 3, " + details + "}")},
		{neither, with("{type: Ready, status: Unknown, reason: null}")},
		{neither, with("null, {}, {type: null}, {type: Ready}, text")},
		{neither, with("")},
		{"anyGeneration(isTrue('Ready') && reasonOf('Ready') == 'R') && !isTrue('Ready')", with("{type: Ready, status: 'True', observedGeneration: 1, " + details + "}")},
		{"anyGeneration(['Ready'].all(t, isFalse(status.conditions, t)))", with("{type: Ready, status: 'False', observedGeneration: 1}")},
		{neither, "status: {conditions: null}"},
		{neither, "status: {}"},
		{neither, "status: null"},
		{"status.parents.exists(p, isTrue(p.conditions, 'Accepted'))", "status: {parents: [{}, {conditions: [{type: Accepted, status: 'True'}]}]}"},
		{"!isTrue(status.v2.conditions, 'Ready')", "status: {}"},
		{"isTrue(status.conditions.filter(c, true), 'A') && isTrue(status['conditions'], 'A')", with("{type: A, status: 'True'}")},
		{"['A', 'B'].all(c, isTrue(c))", with("{type: A, status: 'True'}, {type: B, status: 'True'}")},
		{"isTrue(true ? 'A' : 'B') && isTrue(reasonOf('A')) && messageOf('A').startsWith('m')", with("{type: A, status: 'True', reason: A, message: m}")},
		{"isTrue( // isFalse(\n 'é,)' )", with("{type: 'é,)', status: 'True'}")},
		{"valueOr(status.a.b, 1) + valueOr(status.c.d, 2) + valueOr(status.e, 4) == 7", "status: {c: null, e: null}"},
		{"!valueOr(status.a, true) && valueOr(status.b, 1) == 0", "status: {a: false, b: 0}"},
		{"valueOr(status.l[0].a, 0) == 1 && valueOr(status.l[1].a, 0) == 0 && valueOr(status['x.y'], '') == ''", "status: {l: [{a: 1}]}"},
		{"valueOr(status.a, valueOr(status.b, 0)) == 2 && valueOr(status . b, 0) == 2", "status: {b: 2}"},
	} {
		obj := object(t, tt.fields)
		program, err := expr.Compile(tt.source)
		require.NoError(t, err)
		got, err := program.Bool(expr.NewScope(t.Context(), obj, budget))
		require.NoError(t, err, tt)
		assert.True(t, got, tt)

		expanded, err := syntax.Expand(tt.source)
		require.NoError(t, err)
		stock, err := fluxcel.NewExpression(expanded)
		require.NoError(t, err, expanded)
		got, err = stock.EvaluateBoolean(t.Context(), obj)
		require.NoError(t, err, expanded)
		assert.True(t, got, expanded)
	}
}

func TestWhatIsNotAMacroIsLeftAlone(t *testing.T) {
	for _, source := range []string{`a.isTrue('x')`, `isTrue == 1`, `"isTrue('x')" == r'''isFalse('x')'''`, "a.?isTrue", "myisTrue('x')"} {
		expanded, err := syntax.Expand(source)
		require.NoError(t, err)
		assert.Equal(t, source, expanded)
	}
}

func TestNestedMacrosCannotExplode(t *testing.T) {
	for _, depth := range []int{20, 1000} {
		_, err := syntax.Expand(strings.Repeat("isTrue(", depth) + "a" + strings.Repeat(", 'A')", depth))
		assert.Error(t, err)
	}
}

func FuzzExpand(f *testing.F) {
	f.Add("isTrue('A') && !isFalse(p.conditions, reasonOf('B'))")
	f.Add("valueOr(a['b'].c, [1, {'x': sinceOf(\"\\\"\")}]) // messageOf(")
	f.Fuzz(func(t *testing.T, source string) {
		if _, err := expr.Compile(source); err != nil || len(source) > 500 {
			return
		}
		expanded, err := syntax.Expand(source)
		require.NoError(t, err)
		again, err := syntax.Expand(expanded)
		require.NoError(t, err)
		require.Equal(t, expanded, again, "a macro was left unexpanded")
		// Macros never make sense of text that is not CEL.
		if _, err := fluxcel.NewExpression(source); err != nil {
			require.NotContains(t, err.Error(), "Syntax error")
		}
	})
}
