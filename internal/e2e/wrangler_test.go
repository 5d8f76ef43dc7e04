package e2e_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/rancher/wrangler/v3/pkg/genericcondition"
	"github.com/rancher/wrangler/v3/pkg/summary"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/health"
)

// asWrangler converts through JSON, and fails if either side has a key that the other lacks.
func asWrangler[Theirs, Ours any](t *testing.T, ours Ours) (theirs Theirs) {
	t.Helper()
	encoded, err := json.Marshal(ours)
	require.NoError(t, err)
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.DisallowUnknownFields()
	require.NoError(t, decoder.Decode(&theirs))
	again, err := json.Marshal(theirs)
	require.NoError(t, err)
	require.JSONEq(t, string(encoded), string(again))
	return theirs
}

func TestFleetSummaryIsWranglers(t *testing.T) {
	for flags := range 4 {
		for _, message := range [][]string{nil, {"one"}, {"one", "two"}} {
			ours := fleet.Summary{State: "active", Error: flags&1 != 0, Transitioning: flags&2 != 0, Message: message}
			theirs := asWrangler[summary.Summary](t, ours)
			assert.Equal(t, theirs.String(), ours.String())
			assert.Equal(t, theirs.IsReady(), ours.IsReady())
		}
	}
}

func TestFleetConditionIsWranglers(t *testing.T) {
	status := fleet.StatusOf(bundle.Summarize(nil, bundle.Problem{Message: "no route to host"}))
	assert.Equal(t,
		[]genericcondition.GenericCondition{{Type: "Ready", Status: "False", Reason: "Error", Message: "no route to host"}},
		asWrangler[[]genericcondition.GenericCondition](t, status.Conditions))
}

func TestFleetStatesAreWranglers(t *testing.T) {
	ev, err := health.New(nil, health.Options{})
	require.NoError(t, err)
	for state, manifest := range map[string]string{
		"active":      `{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}`,
		"in-progress": `{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {replicas: 2}, status: {replicas: 1}}`,
		"removing":    `{apiVersion: v1, kind: ConfigMap, metadata: {name: a, deletionTimestamp: "2026-01-01T00:00:00Z"}}`,
		"failed":      `{apiVersion: batch/v1, kind: Job, metadata: {name: a}, status: {conditions: [{type: Failed, status: "True"}]}}`,
	} {
		obj := harness.Object(t, "shop", manifest)
		ours, _ := fleet.Summarize(t.Context(), ev, obj, bundle.Options{})
		theirs := summary.Summarize(obj)
		assert.Equal(t, state, ours.State)
		// wrangler has a second word for a failure that a condition shows.
		assert.Equal(t, strings.Replace(theirs.State, "error", "failed", 1), ours.State)
		assert.Equal(t, [2]bool{theirs.Error, theirs.Transitioning}, [2]bool{ours.Error, ours.Transitioning}, state)
	}
}
