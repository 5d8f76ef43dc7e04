package bundle_test

import (
	"fmt"
	"slices"
	"strings"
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
			"job":  "{apiVersion: batch/v1, kind: Job, name: job, uid: j, controller: true}",
			"rs":   "{apiVersion: apps/v1, kind: ReplicaSet, name: web-abc, uid: r, controller: true}",
			"sts":  "{apiVersion: apps/v1, kind: StatefulSet, name: db, uid: s, controller: true}",
			"ds":   "{apiVersion: apps/v1, kind: DaemonSet, name: agent, uid: d, controller: true}",
			"node": "{apiVersion: v1, kind: Node, name: n1, uid: node, controller: true}",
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
	withSpec := func(pod, spec string) string {
		return strings.Replace(pod, "status: {phase", "spec: {"+spec+"}\nstatus: {phase", 1)
	}
	cronJob := doc("batch/v1", "CronJob", "ns/nightly", "generation: 1", "status: {}")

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
		"a Pod of the next revision":    {[]string{evicted, strings.ReplaceAll(attempt("next", "rs", "Running", 1, ""), "abc", "def")}, health.Current},
		"one that was stopped cleanly":  {[]string{withSpec(attempt("a", "rs", "Succeeded", 0, ""), "restartPolicy: Always")}, health.Failed},
		"stopped and replaced":          {[]string{withSpec(attempt("a", "rs", "Succeeded", 0, ""), "restartPolicy: Always"), deployment}, health.Current},
		"a sandbox that went late": {[]string{
			strings.Replace(evicted, "conditions: [", "conditions: [{type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-01-01T00:01:02Z'}, ", 1),
			attempt("next", "rs", "Running", 1, ""),
		}, health.Current},
		"another ordinal": {[]string{attempt("db-0", "sts", "Failed", 0, ""), attempt("db-1", "sts", "Running", 5, "")}, health.Failed},
		"a daemon on another node": {[]string{
			withSpec(attempt("a", "ds", "Failed", 0, ""), "nodeName: n1"), withSpec(attempt("b", "ds", "Running", 5, ""), "nodeName: n2"),
		}, health.Failed},
		"a daemon on the same node": {[]string{
			withSpec(attempt("a", "ds", "Failed", 0, ""), "nodeName: n1"), withSpec(attempt("b", "ds", "Running", 5, ""), "nodeName: n1"),
		}, health.Current},
		"another static Pod":                {[]string{attempt("etcd", "node", "Failed", 0, ""), attempt("proxy", "node", "Running", 5, "")}, health.Failed},
		"a run that its CronJob speaks for": {[]string{job("n1", "Failed", byCronJob), cronJob}, health.Current},
		"a manual run":                      {[]string{job("n1", "Failed", "annotations: {cronjob.kubernetes.io/instantiate: manual}, "+byCronJob), cronJob}, health.Failed},
		"the Pod of a CronJob's earlier run": {[]string{
			failed, job("job", "Failed", "creationTimestamp: '2026-01-01T00:00:00Z', "+byCronJob), job("n2", "Complete", "creationTimestamp: '2026-01-02T00:00:00Z', "+byCronJob),
		}, health.Current},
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
