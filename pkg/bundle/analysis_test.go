package bundle_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

func TestAReplacedAnalysisDoesNotFailASet(t *testing.T) {
	const argo = "argoproj.io/v1alpha1"
	by := func(apiVersion, kind, name string) string {
		return fmt.Sprintf("ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: %[3]s, controller: true}]", apiVersion, kind, name)
	}
	run := func(kind, name, phase, revision string, step, minute int, owner string) string {
		return doc(argo, kind, "ns/"+name, fmt.Sprintf(
			"uid: %s, creationTimestamp: '2026-01-01T00:%02d:00Z', labels: {rollouts-pod-template-hash: '%s', rollout-type: Step, step-index: '%d'}, %s",
			name, minute, revision, step, owner), "status: {phase: "+phase+"}")
	}
	rollout := func(uid, revision string) string {
		return doc(argo, "Rollout", "ns/web", "uid: "+uid, "status: {phase: Healthy, currentPodHash: '"+revision+"'}")
	}
	byWeb := by(argo, "Rollout", "web")
	failed := run("AnalysisRun", "run", "Failed", "v1", 0, 0, byWeb)
	experiment := []string{
		run("Experiment", "ex", "Failed", "v1", 0, 0, byWeb), run("AnalysisRun", "run", "Failed", "", 0, 0, by(argo, "Experiment", "ex")),
		doc("batch/v1", "Job", "ns/job", "uid: job, "+by(argo, "AnalysisRun", "run"), "status: {conditions: [{type: Failed, status: 'True'}]}"),
		doc("v1", "Pod", "ns/pod", by("batch/v1", "Job", "job"), "status: {phase: Failed}"),
	}

	ev, err := health.New(nil, health.Options{DefaultsFor: packs.AllFor})
	require.NoError(t, err)
	for name, tc := range map[string]struct {
		live []string
		want health.Status
	}{
		"another revision":                {[]string{failed, rollout("web", "v2")}, health.Current},
		"the current revision":            {[]string{failed, rollout("web", "v1")}, health.Failed},
		"no owner":                        {[]string{run("AnalysisRun", "run", "Failed", "v1", 0, 0, ""), rollout("web", "v2")}, health.Failed},
		"no revision":                     {[]string{run("AnalysisRun", "run", "Failed", "", 0, 0, byWeb), rollout("web", "v2")}, health.Failed},
		"without its Rollout":             {[]string{failed}, health.Failed},
		"a Rollout with no revision":      {[]string{failed, rollout("web", "")}, health.Failed},
		"a later Rollout of that name":    {[]string{failed, rollout("other", "v2")}, health.Failed},
		"a retry":                         {[]string{failed, run("AnalysisRun", "run.1", "Successful", "v1", 0, 5, byWeb), rollout("web", "v1")}, health.Current},
		"a retry that failed":             {[]string{failed, run("AnalysisRun", "run.1", "Failed", "v1", 0, 5, byWeb), rollout("web", "v1")}, health.Failed},
		"another step":                    {[]string{failed, run("AnalysisRun", "next", "Successful", "v1", 1, 5, byWeb), rollout("web", "v1")}, health.Failed},
		"an Experiment, and all below it": {append([]string{rollout("web", "v2")}, experiment...), health.Current},
		"the current Experiment":          {append([]string{rollout("web", "v1")}, experiment...), health.Failed},
	} {
		live := parse(t, tc.live...)
		for range 2 {
			v, err := bundle.Assess(t.Context(), ev, bundle.Set{Live: live}, bundle.Options{})
			require.NoError(t, err)
			assert.Equal(t, tc.want, v.Status, "%s: %s", name, outline(v))
			slices.Reverse(live)
		}
	}
}
