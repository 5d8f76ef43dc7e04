package expr_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
)

func compile(t *testing.T, source string) *expr.Program {
	t.Helper()
	program, err := expr.CompileIn(source, true)
	require.NoError(t, err)
	return program
}

// scopeWith declares variables written as "name = source", and records those evaluated.
func scopeWith(t *testing.T, fields string, definitions ...string) (*expr.Scope, *[]string) {
	t.Helper()
	var variables []expr.Variable
	for _, definition := range definitions {
		name, source, _ := strings.Cut(definition, " = ")
		variables = append(variables, expr.Variable{Name: name, Program: compile(t, source)})
	}
	scope, evaluated := expr.NewScope(t.Context(), object(t, fields), budget), new([]string)
	t.Cleanup(scope.Release)
	scope.Declare(variables)
	scope.OnVariable = func(v expr.Variable, _ any, _ error) { *evaluated = append(*evaluated, v.Name) }
	return scope, evaluated
}

func valueOf(t *testing.T, scope *expr.Scope, source string) any {
	t.Helper()
	value, err := compile(t, source).Value(scope)
	require.NoError(t, err)
	return value
}

func TestAVariableIsEvaluatedOnceAndOnlyIfUsed(t *testing.T) {
	scope, evaluated := scopeWith(t, "status: {i: 2}", "n = status.i", "unused = 1 / 0", "twice = variables.n + variables.n")
	assert.Equal(t, true, valueOf(t, scope, "[1, 2].all(i, variables.twice == 4) || variables.unused"))
	assert.Equal(t, int64(2), valueOf(t, scope, "valueOr(status.i, variables.unused)"))
	assert.Equal(t, int64(2), valueOf(t, scope, "variables.n"))
	assert.Equal(t, []string{"n", "twice"}, *evaluated)

	scope.Rebind(object(t, "status: {i: 5}"))
	assert.Equal(t, int64(10), valueOf(t, scope, "variables.twice"))
}

func TestAVariablePassesItsErrorToItsUser(t *testing.T) {
	scope, _ := scopeWith(t, "status: {}", "a = status.phase", "b = variables.a + ''", "s = status", "loop = variables.loop")
	for source, want := range map[string]string{
		"variables.b == ''":              "variables.b: variables.a: the object has no status.phase",
		"valueOr(variables.a, '') == ''": "variables.a: the object has no status.phase",
		"variables.s.phase == ''":        "the object has no variables.s.phase",
	} {
		_, err := compile(t, source).Bool(scope)
		require.EqualError(t, err, want)
		assert.ErrorAs(t, err, new(*expr.MissingFieldError))
	}
	assert.Equal(t, true, valueOf(t, scope, "variables.a || true"))
	_, err := compile(t, "variables.loop").Bool(scope)
	assert.ErrorContains(t, err, "no variable named loop")
}

func TestVariablesIsAFieldInARuleWithoutThem(t *testing.T) {
	program, err := expr.Compile("variables.a == 1 && valueOr(variables.b, 2) == 2 && size(variables) == 1")
	require.NoError(t, err)
	got, err := program.Bool(expr.NewScope(t.Context(), object(t, "variables: {a: 1}"), budget))
	require.NoError(t, err)
	assert.True(t, got)
}

func TestAVariableIsWrittenWithItsName(t *testing.T) {
	for _, source := range []string{"size(variables)", "variables['a']", "has(variables.a)", "variables.?a", "valueOr(variables['a'], 1)", "[1].all(variables, true)"} {
		_, err := expr.CompileIn(source, true)
		assert.ErrorAs(t, err, new(*expr.SyntaxError), source)
	}
}

func TestBindKeepsTheVariablesAndIsHiddenFromThem(t *testing.T) {
	scope, evaluated := scopeWith(t, "cause: {name: own}", "own = cause.name")
	for _, name := range []string{"first", "second"} {
		scope.Bind(map[string]any{"cause": map[string]any{"name": name}})
		assert.Equal(t, []any{"own", name, name}, valueOf(t, scope, "[variables.own, cause.name, valueOr(cause.name, '')]"))
	}
	assert.Equal(t, []string{"own"}, *evaluated)
	scope.Bind(nil)
	assert.Equal(t, "own", valueOf(t, scope, "cause.name"))
}

func TestValue(t *testing.T) {
	scope, _ := scopeWith(t, "spec: {refs: [{name: a, port: 1}, null]}")
	for source, want := range map[string]any{
		"spec.refs":                         []any{map[string]any{"name": "a", "port": int64(1)}, nil},
		"[1].map(n, {'name': string(n)})":   []any{map[string]any{"name": "1"}},
		"spec.?absent":                      nil,
		"[1u, 1.5, optional.of('a')]":       []any{int64(1), 1.5, "a"},
		"timestamp('2026-01-01T00:00:00Z')": "2026-01-01T00:00:00Z",
	} {
		assert.Equal(t, want, valueOf(t, scope, source), source)
	}
	for _, source := range []string{"{1: 2}", "[b'a']", "spec.absent"} {
		_, err := compile(t, source).Value(scope)
		require.Error(t, err, source)
	}

	big := map[string]any{"items": make([]any, 1000)}
	_, err := compile(t, "items").Value(expr.NewScope(t.Context(), big, expr.Budget{Steps: 100, Bytes: 1 << 20}))
	assert.ErrorAs(t, err, new(*expr.LimitError))
}

func TestInlining(t *testing.T) {
	var inliner syntax.Inliner
	inliner.Add("phase", "valueOr(status.phase, '') // why")
	inliner.Add("ok", "variables.phase == 'A' ||\n isTrue('Ready')")
	for source, want := range map[string]string{
		"variables.phase == 'B' && spec.variables.phase": "valueOr(status.phase, '') == 'B' && spec.variables.phase",
		"!variables.ok": "!(valueOr(status.phase, '') == 'A' || isTrue('Ready'))",
		"l.all(status, status.status == variables.phase)": "l.all(status2, status2.status == valueOr(status.phase, ''))",
	} {
		got, err := inliner.Inline(source)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}

	inliner.Add("v", "status.a")
	for range 40 {
		inliner.Add("v", "variables.v + variables.v")
	}
	_, err := inliner.Inline("variables.v")
	assert.ErrorContains(t, err, "exceeds")
}

func TestMacrosAndVariablesAreMetered(t *testing.T) {
	conditions := make([]any, 10_000)
	for i := range conditions {
		conditions[i] = map[string]any{"type": "A"}
	}
	variables := []expr.Variable{{Name: "v0", Program: compile(t, "[1]")}}
	for i := range 60 {
		variables = append(variables, expr.Variable{Name: fmt.Sprint("v", i+1), Program: compile(t, fmt.Sprintf("[variables.v%d, variables.v%[1]d]", i))})
	}
	for _, source := range []string{
		"status.conditions.exists(c, isTrue('B'))",
		"status.conditions.exists(c, isTrue(c.type + 'B'))",
		"variables.v60 == variables.v60 || true",
	} {
		scope := expr.NewScope(t.Context(), map[string]any{"metadata": map[string]any{}, "status": map[string]any{"conditions": conditions}}, budget)
		scope.Declare(variables)
		_, err := compile(t, source).Bool(scope)
		require.ErrorAs(t, err, new(*expr.LimitError), source)
	}
}
