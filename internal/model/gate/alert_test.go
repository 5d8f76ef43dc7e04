package gate_test

import (
	"os"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/standing"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestTheExampleAlertCarriesAllButAToleratedFault(t *testing.T) {
	data, err := os.ReadFile("../../../examples/notify/alert.yaml")
	require.NoError(t, err)
	var alert struct {
		Spec struct{ InclusionList, ExclusionList []*regexp.Regexp }
	}
	require.NoError(t, yaml.Unmarshal(data, &alert))

	for status, want := range map[health.Status]bool{health.Current: true, health.InProgress: false, health.Failed: true} {
		item := bundle.Item{Ref: bundle.Ref{APIVersion: "v1", Kind: "Pod", Name: "web"}, Result: health.Result{Status: status}}
		next, err := standing.Policy{History: new(health.History)}.Next(t.Context(), standing.Look{
			Before: standing.Healthy, WasAtRevision: true, Applied: true, Timeout: time.Hour, Verdict: bundle.Verdict{Items: []bundle.Item{item}},
		})
		require.NoError(t, err)
		_, _, message := gate.Event(next.Reason, next.Message)
		matches := func(pattern *regexp.Regexp) bool { return pattern.MatchString(message) }
		assert.Equal(t, want, slices.ContainsFunc(alert.Spec.InclusionList, matches) && !slices.ContainsFunc(alert.Spec.ExclusionList, matches), message)
	}
}
