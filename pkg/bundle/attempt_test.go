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

func TestAReplacedAttemptDoesNotFailASet(t *testing.T) {
	// attempt was created at that minute, and has been in its phase since the next.
	attempt := func(name, owner, phase string, minute int, metadata string) string {
		owners := map[string]string{
			"job": "{apiVersion: batch/v1, kind: Job, name: job, uid: j, controller: true}",
			"rs":  "{apiVersion: apps/v1, kind: ReplicaSet, name: web-abc, uid: r, controller: true}",
		}[owner]
		return doc("v1", "Pod", "ns/"+name,
			fmt.Sprintf("creationTimestamp: '2026-01-01T00:%02d:00Z', labels: {pod-template-hash: abc}, ownerReferences: [%s], %s", minute, owners, metadata),
			fmt.Sprintf("status: {phase: %s, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:%02d:00Z'}]}", phase, minute+1))
	}
	const byCronJob = "ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: nightly, uid: c, controller: true}]"
	job := func(name, condition, metadata string) string {
		return doc("batch/v1", "Job", "ns/"+name, metadata, "status: {conditions: [{type: "+condition+", status: 'True'}]}")
	}
	index := func(i int) string {
		return fmt.Sprintf("annotations: {batch.kubernetes.io/job-completion-index: '%d'}", i)
	}
	evicted, failed := attempt("evicted", "rs", "Failed", 0, ""), attempt("first", "job", "Failed", 0, "")
	deployment := doc("apps/v1", "Deployment", "ns/web", "generation: 1", "status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}")

	ev, err := health.New(nil, health.Options{DefaultsFor: packs.AllFor})
	require.NoError(t, err)
	for name, tc := range map[string]struct {
		live []string
		want health.Status
	}{
		"an evicted Pod alone":          {[]string{evicted}, health.Failed},
		"with its replacement":          {[]string{evicted, attempt("next", "rs", "Running", 1, "")}, health.Current},
		"with one that is starting":     {[]string{evicted, attempt("next", "rs", "Pending", 1, "")}, health.InProgress},
		"with a sibling of its own age": {[]string{evicted, attempt("twin", "rs", "Running", 0, "")}, health.Failed},
		"with its Deployment":           {[]string{evicted, deployment}, health.Current},
		"a Pod of no controller":        {[]string{attempt("bare", "", "Failed", 0, ""), attempt("next", "", "Running", 1, "")}, health.Failed},
		"a Job that then succeeded":     {[]string{failed, job("job", "Complete", "")}, health.Current},
		"a Job that is still trying":    {[]string{failed, job("job", "Other", "")}, health.InProgress},
		"a second failure":              {[]string{failed, attempt("second", "job", "Failed", 2, "")}, health.Failed},
		"another index that succeeded":  {[]string{attempt("a", "job", "Failed", 0, index(0)), attempt("b", "job", "Succeeded", 5, index(1))}, health.Failed},
		"a CronJob's earlier run": {[]string{
			job("n1", "Failed", "creationTimestamp: '2026-01-01T00:00:00Z', "+byCronJob), job("n2", "Complete", "creationTimestamp: '2026-01-02T00:00:00Z', "+byCronJob),
		}, health.Current},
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
