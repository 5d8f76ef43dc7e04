package lint_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/authoring/lint"
)

func TestVariablesAndTheKeysOfCauses(t *testing.T) {
	crds, err := lint.ReadCRDs([]string{"../../../testdata/lint"}, nil)
	require.NoError(t, err)
	const phase = `variables: [{name: p, expression: "valueOr(status.phase, '')"}], `
	const ready = `current: "isTrue('Ready')", `
	for keys, want := range map[string]string{
		phase + `current: variables.p == 'Ready'`:                                                           "",
		phase + `current: variables.p == 'ready'`:                                                           "unknown-value current",
		phase + `current: variables.p`:                                                                      "wrong-type current",
		phase + `current: variables.p == 'Ready', failed: valueOr(status.phase) != 'Ready'`:                 "invalid-rule failed",
		phase + `current: variables.p == 'Ready', failed: "valueOr(status.phase, '') != 'Ready'"`:           "failed-not-current failed",
		phase + `current: variables.p == 'Ready' && variables.q`:                                            "invalid-rule current",
		`current: variables.p == 'Ready'`:                                                                   "unknown-name current",
		`variables: [{name: p, expression: status.phaze}], current: variables.p == 'Ready'`:                 "unknown-field variables.p",
		`variables: [{name: p, expression: variables.p}], current: variables.p == 'Ready'`:                  "invalid-rule variables.p",
		`variables: [{name: s, expression: status}], current: variables.s.phaze == 'Ready'`:                 "unknown-field current",
		fmt.Sprintf(`variables: [{name: ok, expression: %q}], current: variables.ok`, all("Ready", "True")): "empty-all current, no-evidence current",

		ready + `causes: [{refs: metadata.name, where: cause.metadata.name != metadata.name}]`: "",
		ready + `causes: [{refs: metadata.name, where: cause.metadata.name}]`:                  "wrong-type causes[0].where",
		ready + `causes: [{refs: cause.metadata.name}]`:                                        "unknown-name causes[0].refs",
		ready + `causes: [{refs: metadata.generation}]`:                                        "wrong-type causes[0].refs",
		ready + `causes: [{apiVersion: v1, kind: Pod, selector: "['a']"}]`:                     "wrong-type causes[0].selector",
		ready + `expires: metadata.generation`:                                                 "wrong-type expires",
		`current: "anyGeneration(reasonOf('Ready'))"`:                                          "wrong-type current",
	} {
		report := run(t, "[{apiVersion: example.com/v1, kind: Widget, "+keys+"}]", lint.Options{CRDs: crds})
		assert.Equal(t, want, summary(report), keys)
	}
}

func TestVariablesInTheSpecAreWrittenOut(t *testing.T) {
	report := run(t, inSpec(`{apiVersion: a.io/v1, kind: A, variables: [{name: p, expression: status.phase}], current: variables.p == 'Up'}`), lint.Options{})
	require.Equal(t, "extension-in-spec variables", summary(report))
	assert.Equal(t, map[string]string{"variables": "", "inProgress": "", "failed": "", "current": "status.phase == 'Up'"}, report.Findings[0].Rewrite)
}

func TestVariablesThatDoubleEnd(t *testing.T) {
	variables := []string{"{name: v0, expression: status.a}"}
	for i := range 60 {
		variables = append(variables, fmt.Sprintf("{name: v%d, expression: variables.v%d + variables.v%[2]d}", i+1, i))
	}
	source := "[{apiVersion: a.io/v1, kind: A, current: variables.v60 > 0, variables: [" + strings.Join(variables, ", ") + "]}]"
	assert.Empty(t, summary(run(t, source, lint.Options{})))
}
