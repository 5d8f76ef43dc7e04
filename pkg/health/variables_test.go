package health_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/health"
)

// layered builds an evaluator from the keys of Widget rules, lowest layer first.
func layered(t *testing.T, layers ...string) (*health.Evaluator, error) {
	t.Helper()
	var lists [][]health.Rule
	for _, keys := range layers {
		rules, err := health.ParseRules("rules.yaml", []byte("- {apiVersion: example.com/v1, kind: Widget, "+keys+"}"))
		require.NoError(t, err)
		lists = append(lists, rules)
	}
	return health.New(health.Stack(lists...), health.Options{})
}

const phased = `variables: [{name: phase, expression: status.phase}, {name: ready, expression: "variables.phase == 'Up'"}],
  current: variables.ready`

func TestVariables(t *testing.T) {
	for name, tt := range map[string]struct {
		layers  []string
		fields  string
		status  health.Status
		message string
	}{
		"each uses those before it": {[]string{phased}, "status: {phase: Up}", health.Current, "current is true: variables.ready"},
		"the message shows what they read": {
			[]string{phased}, "status: {phase: Down}", health.InProgress, `current is not yet true: variables.ready (status.phase = "Down")`,
		},
		"and the conditions that they name": {
			[]string{`variables: [{name: ok, expression: "isTrue('Synced')"}], current: variables.ok`},
			"status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: Unknown}]}",
			health.InProgress, "current is not yet true: variables.ok; Synced=Unknown",
		},
		"an error passes to the user": {
			[]string{phased}, "status: {a: 1}", health.Unknown,
			"cannot evaluate current: variables.ready: variables.phase: the object has no status.phase (in variables.ready)",
		},
		"lifecycle excuses it too": {[]string{phased + ", lifecycle: true"}, "", health.InProgress, "no status yet; waiting for the object's controller"},
		"match can use them":       {[]string{phased + ", match: variables.ready, message: variables.phase"}, "status: {phase: Up}", health.Current, "Up"},
		"an extension uses them":   {[]string{phased, "message: variables.phase"}, "status: {phase: Up}", health.Current, "Up"},
		"an extension replaces one, using a new one": {
			[]string{phased, "variables: [{name: s, expression: status.state}, {name: phase, expression: variables.s}], message: variables.phase"},
			"status: {state: Up}", health.Current, "Up",
		},
		"a match leaves no value behind": {
			[]string{phased, `variables: [{name: one, expression: '1'}], match: variables.one == 1, message: variables.phase`},
			"status: {phase: Up}", health.Current, "Up",
		},
		"without the key it is a field": {[]string{"current: variables.a == 1, message: \"'ok'\""}, "variables: {a: 1}", health.Current, "ok"},
	} {
		t.Run(name, func(t *testing.T) {
			evaluator, err := layered(t, tt.layers...)
			require.NoError(t, err)
			result, err := evaluator.Evaluate(t.Context(), widget(t, tt.fields))
			require.NoError(t, err)
			assert.Equal(t, tt.status, result.Status)
			assert.Equal(t, tt.message, result.Message)

			merged := evaluator.RulesFor(schema.GroupKind{Group: "example.com", Kind: "Widget"})
			_, err = health.New(merged[len(merged)-1:], health.Options{})
			assert.NoError(t, err, "a merged rule is a valid rule")
		})
	}
}

func TestFaultsInVariables(t *testing.T) {
	with := func(variables string) string { return "variables: [" + variables + "], current: 'true'" }
	for want, layers := range map[string][]string{
		"variables[0].name: must be a CEL name":                               {with("{name: a-b, expression: '1'}")},
		"variables[1].name: there is already a variable named a":              {with("{name: a, expression: '1'}, {name: a, expression: '2'}")},
		"variables.a: uses variables.b, which comes after it":                 {with("{name: a, expression: variables.b}, {name: b, expression: '2'}")},
		"variables.a: a variable cannot use itself":                           {with("{name: a, expression: variables.a}")},
		"variables.a: at 1:":                                                  {with("{name: a, expression: '1 +'}")},
		"failed: there is no variable named redy; the rule has phase, ready":  {phased + ", failed: variables.redy"},
		"causes[0].refs: there is no variable named x":                        {phased + ", causes: [{refs: variables.x}]"},
		"failed: at 1:5 of the expression: write a variable as variables.":    {phased + ", failed: has(variables.ready)"},
		"message: at 1:8 of the expression: write a variable as variables.":   {phased, "message: string(variables)"},
		"message: there is no variable named x":                               {phased, "message: variables.x"},
		"uses variables.phase, which depends on it in turn":                   {phased, "variables: [{name: phase, expression: variables.ready}]"},
		"match: an extension's match can use only its own variables, and rea": {phased, "match: variables.ready, lifecycle: true"},
	} {
		_, err := layered(t, layers...)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "\n", "one fault is reported once")
	}
}

func TestExplainShowsEachVariableThatRan(t *testing.T) {
	evaluator, err := layered(t, phased+", failed: variables.phase == 'Down'", "variables: [{name: unused, expression: '1'}]")
	require.NoError(t, err)
	_, explanation, err := evaluator.Explain(t.Context(), nil, widget(t, "status: {phase: Up}"))
	require.NoError(t, err)
	var steps []string
	for _, s := range explanation.Steps {
		steps = append(steps, s.Key+" "+strings.TrimSpace(s.Value))
	}
	assert.Equal(t, []string{`variables.phase "Up"`, "failed false", "variables.ready true", "current true"}, steps)
	assert.Equal(t, "status.phase", explanation.Steps[0].Fields[0].Path)
}

func TestAVariableDoesNotRememberASecret(t *testing.T) {
	rules, err := health.ParseRules("", []byte(`
- apiVersion: v1
  kind: Secret
  variables:
  - {name: token, expression: data.token}
  - {name: number, expression: int(variables.token)}
  - {name: lookup, expression: "data[variables.token]"}
  current: (variables.number == 1 || variables.lookup == '' || true) && variables.token.startsWith('hunter')
  message: "'the token is ' + variables.token"`))
	require.NoError(t, err)
	evaluator, err := health.New(rules, health.Options{})
	require.NoError(t, err)
	result, explanation, err := evaluator.Explain(t.Context(), nil, &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Secret", "data": map[string]any{"token": "hunter2"},
	}})
	require.NoError(t, err)
	assert.Equal(t, health.Current, result.Status)
	assert.Equal(t, "the token is [redacted]", result.Message)
	shown, err := json.Marshal(explanation)
	require.NoError(t, err)
	assert.NotContains(t, string(shown), "hunter2")
}
