package syntax_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
)

func TestPlainText(t *testing.T) {
	long := "status." + strings.Repeat("x", 40)
	for source, want := range map[string]string{
		"a // why\n&& b":                         "a && b",
		"valueOr(status.a.b, '') == 'x'":         "status.?a.b.orValue('') == 'x'",
		"valueOr(status.a, '') in ['x', 'y']":    "status.?a.orValue('') in ['x', 'y']",
		"valueOr(status.a, '') != ''":            "(status.?a.orValue(null) != null ? status.a : '') != ''",
		long + " && " + long + " || status.?b":   long + "\n  && " + long + "\n|| status.?b",
		"l.all(x, " + long + " || " + long + ")": "l.all(x,\n  " + long + "\n  || " + long + "\n)",
	} {
		got, err := syntax.Plain(source)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}

	got, err := syntax.Plain("a || isTrue('Ready')")
	require.NoError(t, err)
	assert.Regexp(t, `^a\n// \|\| isTrue\('Ready'\)\n\|\| \(status.*\)$`, got)

	_, err = syntax.Plain(strings.Repeat("a || ", 30_000) + "a")
	assert.ErrorContains(t, err, "limit")
}

func TestPlainKeepsTheMeaning(t *testing.T) {
	run := func(source string, status map[string]any) string {
		program, err := expr.Compile(source)
		require.NoError(t, err, source)
		scope := expr.NewScope(t.Context(), map[string]any{"metadata": map[string]any{}, "status": status}, expr.Budget{Steps: 1e6, Bytes: 1e6})
		defer scope.Release()
		switch value, err := program.Bool(scope); {
		case err != nil:
			return "error"
		case value:
			return "true"
		}
		return "false"
	}
	for _, source := range []string{
		`valueOr(status.a, '') == 'x'`, `valueOr(status.a, 'x') == "x"`, `valueOr(status.a, 'x') == '\x78'`,
		`valueOr(status.a, 'x') in ['y', 'x']`, `valueOr(status.a, '') in ['x'] + ['']`, `valueOr(status.a, '') in [status.b, 'x']`,
		`'x' + valueOr(status.a, '') == 'x'`, `valueOr(status.a, 'xy') == 'x' + 'y'`, `valueOr(status.a.b, '') != 'x'`,
		`valueOr(status.a, '') == 'x'.substring(1)`, "isFalse('Ready') || '''a\nb''' == 'a\\nb' && !isTrue('''a\nb''')",
		`{'k': isTrue('Ready') || false}['k'] ? false : [1].all(n, !isTrue('Ready') && n > 0)`,
	} {
		plain, err := syntax.Plain(source)
		require.NoError(t, err, source)
		assert.Empty(t, syntax.UsedMacros(plain))
		for _, status := range []map[string]any{{}, {"a": nil}, {"a": ""}, {"a": "x"}, {"a": int64(1)}, {"b": ""}, {"a": map[string]any{"b": "x"}}} {
			assert.Equal(t, run(source, status), run(plain, status), "%s on %v", plain, status)
		}
	}
}
