package flux_test

import (
	"strings"
	"testing"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/runtime/cel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/flux"
)

func TestAnExpressionsErrorBeginsWithFluxs(t *testing.T) {
	obj := widget(t, "{phase: Ready, count: 3, conditions: [{status: 'True'}], nothing: null}")
	for _, expression := range []string{
		"has(data.foo.bar)", "spec.replicas > 0", "status.ready", "status.phase.name == ''", "status.nothing.x",
		"status.conditions.all(c, c.type == 'Ready')", "status.conditions[4].status == ''", "status[status.phase]",
		"status.count > 'a'", "status.count / 0 == 1", "int(status.phase) > 0", "unknown(status)", "status.count", "status.?x",
	} {
		t.Run(expression, func(t *testing.T) {
			checks := []kustomize.CustomHealthCheck{check("example.com/v1", "Widget", "true", expression)}
			stock, err := cel.NewStatusReader(checks)
			require.NoError(t, err)
			theirs, ours := read(t, stock(nil), obj), read(t, newReader(t, checks, flux.Options{}), obj)
			require.Equal(t, status.UnknownStatus, theirs.Status)
			assert.EqualError(t, ours.Error, theirs.Error.Error()+"; "+ours.Message)
			assert.Contains(t, ours.Message, "cannot evaluate failed")
		})
	}
}

func TestFluxsPhrasesShowNoSecretAndNoControlCharacter(t *testing.T) {
	for manifest, hidden := range map[string]string{
		`{apiVersion: v1, kind: Secret, data: {key: aHVudGVyMg==}}`: "aHVudGVyMg",
		`{apiVersion: v1, kind: ConfigMap, data: {key: "\e[2J"}}`:   "\x1b",
	} {
		for _, expression := range []string{"data[data.key]", "timestamp(data.key) > timestamp(0)"} {
			checks := []kustomize.CustomHealthCheck{check("v1", "", expression, "")}
			rs := read(t, newReader(t, checks, flux.Options{}), decode(t, manifest))
			require.ErrorContains(t, rs.Error, "failed to evaluate the CEL expression '"+expression+"'")
			assert.NotContains(t, rs.Error.Error(), hidden)
		}
	}
}

func TestARefusalHasFluxsWords(t *testing.T) {
	stock, err := cel.NewStatusReader(widgetChecks())
	require.NoError(t, err)
	for _, mode := range []flux.Mode{flux.Enforce, flux.Shadow} {
		for _, content := range []map[string]any{{"kind": "Widget"}, {"apiVersion": "example.com/v1"}, {"apiVersion": "a.io/v1", "kind": "B"}} {
			obj := &unstructured.Unstructured{Object: content}
			_, want := stock(nil).ReadStatusForObject(t.Context(), nil, obj)
			require.Error(t, want)
			_, err := newReader(t, widgetChecks(), flux.Options{Mode: mode}).ReadStatusForObject(t.Context(), nil, obj)
			assert.ErrorContains(t, err, want.Error())
		}
	}
}

func TestFluxsWordsForALongFaultyCheckAreBounded(t *testing.T) {
	_, err := flux.NewStatusReader([]kustomize.CustomHealthCheck{check("v1", "Pod", strings.Repeat("a", 50_000)+".", "")}, flux.Options{})
	require.ErrorContains(t, err, "failed to parse the expression Current")
	assert.Less(t, len(err.Error()), 4<<10)
}
