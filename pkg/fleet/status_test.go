package fleet_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/health"
)

func item(name string, status health.Status, reason health.Reason) bundle.Item {
	return bundle.Item{
		Ref: bundle.Ref{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "shop", Name: name}, UID: types.UID("uid-" + name),
		Result: health.Result{Status: status, Reason: reason, Message: "why"},
	}
}

func drifted(name string, own health.Status) bundle.Item {
	i := item(name, health.InProgress, bundle.ReasonModified)
	i.Drift = &bundle.Drift{Patch: `{"a":1}`, Health: health.Result{Status: own, Message: "own"}}
	return i
}

func statusOf(items ...bundle.Item) fleet.Status { return fleet.StatusOf(bundle.Summarize(items)) }

func TestStatusOf(t *testing.T) {
	const web = "deployment.apps shop/web "
	missing := item("web", health.NotFound, bundle.ReasonMissing)
	for _, tc := range []struct {
		name               string
		status             fleet.Status
		state              fleet.BundleState
		ready, nonModified bool
		message            string
	}{
		{"current", statusOf(item("web", health.Current, "")), fleet.Ready, true, true, ""},
		{"in progress", statusOf(item("web", health.InProgress, "")), fleet.NotReady, false, true, web + "[progressing] why"},
		{"terminating", statusOf(item("web", health.Terminating, "")), fleet.NotReady, false, true, web + "[progressing] why"},
		{"failed", statusOf(item("web", health.Failed, "")), fleet.NotReady, false, true, web + "error] why"},
		{"unknown", statusOf(item("web", health.Unknown, "")), fleet.NotReady, false, true, web + "[progressing] why"},
		{"missing", statusOf(missing), fleet.Modified, true, false, web + "missing"},
		{"modified", statusOf(drifted("web", health.Current)), fleet.Modified, true, false, web + `modified {"a":1}`},
		{"not ready comes first", statusOf(drifted("web", health.Failed)), fleet.NotReady, false, false, web + "error] own"},
		{"a problem", fleet.StatusOf(bundle.Summarize(nil, bundle.Problem{Message: "a"})), fleet.WaitApplied, false, true, "a"},
		{"a terminal one", fleet.StatusOf(bundle.Summarize(nil, bundle.Problem{Message: "a"}, bundle.Problem{Message: "b", Terminal: true})), fleet.ErrApplied, false, true, "b; a"},
		{"no verdict", fleet.StatusOf(bundle.Verdict{}), fleet.NotReady, false, true, "not ready"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			assert.Equal(t, tc.state, tc.status.Display.State)
			assert.Equal(t, [2]bool{tc.ready, tc.nonModified}, [2]bool{tc.status.Ready, tc.status.NonModified})
			want := fleet.Condition{Type: "Ready", Status: "False", Reason: "Error", Message: tc.message}
			if tc.state == fleet.Ready {
				want = fleet.Condition{Type: "Ready", Status: "True"}
			}
			assert.Equal(t, []fleet.Condition{want}, tc.status.Conditions)
		})
	}
}

func TestStatusJSON(t *testing.T) {
	encoded, err := json.Marshal(statusOf(
		drifted("b", health.Failed), item("a", health.NotFound, bundle.ReasonMissing), item("c", health.Current, ""),
		item("hook", health.Current, bundle.ReasonNotRequired), item("d", health.Unknown, ""),
	))
	require.NoError(t, err)
	assert.JSONEq(t, strings.ReplaceAll(`{
		"conditions": [{"type": "Ready", "status": "False", "reason": "Error", "message": "deployment.apps shop/b error] own"}],
		"nonReadyStatus": [
			{"uid": "uid-b", KEY: "b", "summary": {"state": "failed", "error": true, "message": ["own"]}},
			{"uid": "uid-d", KEY: "d", "summary": {"state": "unknown", "transitioning": true, "message": ["why"]}}],
		"modifiedStatus": [{KEY: "a", "missing": true}, {KEY: "b", "patch": "{\"a\":1}"}],
		"display": {"state": "NotReady"},
		"resourceCounts": {"ready": 1, "desiredReady": 4, "waitApplied": 0, "modified": 1, "orphaned": 0, "missing": 1, "unknown": 0, "notReady": 1}
	}`, "KEY", `"kind": "Deployment", "apiVersion": "apps/v1", "namespace": "shop", "name"`), string(encoded))
}

func TestOrderAndLimits(t *testing.T) {
	var items []bundle.Item
	for i := range 11 {
		items = append(items, drifted(fmt.Sprintf("%02d", 10-i), health.Failed))
		items[i].UID = types.UID(fmt.Sprintf("%02d", i))
	}
	s := statusOf(items...)
	require.Len(t, s.NonReadyStatus, 10)
	require.Len(t, s.ModifiedStatus, 10)
	assert.Equal(t, []string{"10", "01"}, []string{s.NonReadyStatus[0].Name, s.NonReadyStatus[9].Name})
	assert.Equal(t, []string{"00", "09"}, []string{s.ModifiedStatus[0].Name, s.ModifiedStatus[9].Name})
	assert.Equal(t, fleet.ResourceCounts{DesiredReady: 11, Modified: 11}, s.ResourceCounts)
	assert.True(t, s.IncompleteState)
	assert.False(t, statusOf(items[:10]...).IncompleteState)

	var summary fleet.BundleSummary
	for range 11 {
		summary.Add("edge", s)
	}
	assert.Len(t, summary.NonReadyResources, 10)
	assert.Len(t, strings.Split(summary.Message("Cluster"), "; "), 1+4+4)
}

func TestBundleSummary(t *testing.T) {
	var summary fleet.BundleSummary
	for _, step := range []struct {
		status fleet.Status
		worst  fleet.BundleState
	}{
		{statusOf(), fleet.Ready},
		{fleet.Status{}, fleet.NotReady},
		{statusOf(drifted("web", health.Current)), fleet.Modified},
		{statusOf(item("db", health.Failed, "")), fleet.Modified},
		{fleet.StatusOf(bundle.Summarize(nil, bundle.Problem{Message: "denied", Terminal: true})), fleet.ErrApplied},
	} {
		summary.Add(fmt.Sprint("c", summary.DesiredReady), step.status)
		assert.Equal(t, step.worst, summary.State())
		assert.Equal(t, step.worst == fleet.Ready, summary.Message("Cluster") == "")
	}
	assert.Equal(t, `ErrApplied(1) [Cluster c4: denied]; Modified(1) [Cluster c2]; NotReady(2) [Cluster c1]; deployment.apps shop/web modified {"a":1}`, summary.Message("Cluster"))
	summary.NonReadyResources = summary.NonReadyResources[:1]
	encoded, err := json.Marshal(summary)
	require.NoError(t, err)
	assert.JSONEq(t, `{"notReady": 2, "errApplied": 1, "modified": 1, "ready": 1, "desiredReady": 5,
		"nonReadyResources": [{"name": "c1", "bundleState": "NotReady"}]}`, string(encoded))
}

func TestModifiedStatusString(t *testing.T) {
	for want, status := range map[string]fleet.ModifiedStatus{
		"configmap.v1 a/b is not owned by us": {ResourceKey: fleet.ResourceKey{APIVersion: "v1", Kind: "ConfigMap", Namespace: "a", Name: "b"}, Missing: true, Exist: true},
		"namespace b extra":                   {ResourceKey: fleet.ResourceKey{Kind: "Namespace", Name: "b"}, Delete: true},
	} {
		assert.Equal(t, want, status.String())
	}
}

func TestWhatCannotBeJudgedIsNotReady(t *testing.T) {
	ev, err := health.New([]health.Rule{{APIVersion: "v1", Kind: "ConfigMap", Current: "status.absent"}}, health.Options{})
	require.NoError(t, err)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	check := func(ctx context.Context, obj *unstructured.Unstructured) {
		summary, _ := fleet.Summarize(ctx, ev, obj, bundle.Options{})
		assert.Equal(t, "unknown", summary.State)
		assert.False(t, summary.IsReady())
		assert.NotEmpty(t, summary.Message)
	}
	check(t.Context(), nil)
	check(t.Context(), parse(t, "{apiVersion: v1, kind: ConfigMap}")[0])
	check(cancelled, parse(t, "{apiVersion: v1, kind: Secret}")[0])
}
