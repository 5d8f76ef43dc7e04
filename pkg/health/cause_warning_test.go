package health_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

func TestOnlyAWarningThatIsNewsIsShown(t *testing.T) {
	// An event was first and last seen that many minutes ago.
	type event struct {
		reason, message string
		first, last     int
	}
	const (
		denied   = "failed to resolve reference: 401 Unauthorized"
		creating = "phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating}}}]"
	)
	pull := []event{{"Failed", `Failed to pull image "web:2": ` + denied, 9, 9}, {"Failed", "Error: ErrImagePull", 9, 9}, {"Failed", "Error: ImagePullBackOff", 8, 1}}
	waiting := func(reason, message string) string {
		return fmt.Sprintf("phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: %s, message: %q}}}]", reason, message)
	}
	refusal := func(pod string, age int) event {
		return event{"FailedCreate", `Error creating: pods "` + pod + `" is forbidden: exceeded quota`, age, age}
	}
	ev, err := health.New(nil, health.Options{DefaultsFor: packs.AllFor, Now: func() time.Time { return diagnosedAt }})
	require.NoError(t, err)
	for name, tc := range map[string]struct {
		kind, status string
		events       []event
		want         string
	}{
		"a back-off that quotes the error": {"Pod", waiting("ImagePullBackOff", `Back-off pulling image "web:2": ErrImagePull: `+denied), pull, ""},
		"the error itself":                 {"Pod", waiting("ErrImagePull", denied), pull, ""},
		"an older kubelet's back-off":      {"Pod", waiting("ImagePullBackOff", `Back-off pulling image "web:2"`), pull, "Warning Failed: " + pull[0].message},
		"a pull that has since succeeded": {
			"Pod", "phase: Running, containerStatuses: [{name: app, state: {running: {startedAt: '2026-03-01T11:59:30Z'}}}]",
			append([]event{{"Unhealthy", "Readiness probe failed: 503", 0, 0}}, pull...), "Warning Unhealthy: Readiness probe failed: 503",
		},
		"the probe behind a crash loop": {
			"Pod", "phase: Running, containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 137, startedAt: '2026-03-01T11:59:30Z'}}}]",
			[]event{{"Unhealthy", "Liveness probe failed: timeout", 9, 2}, {"BackOff", "Back-off restarting failed container app", 8, 0}}, "Warning Unhealthy: Liveness probe failed: timeout",
		},
		"the scheduler's words, then and now": {
			"Pod", "phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 3 Insufficient cpu. preemption: no'}]",
			[]event{{"FailedScheduling", "0/3 nodes are available: 3 node(s) had untolerated taint(s). preemption: no", 9, 8}, {"FailedScheduling", "0/3 nodes are available: 3 Insufficient cpu. preemption: no", 7, 1}}, "",
		},
		"a mount that was mended, and the next": {
			"Pod", creating, []event{{"FailedMount", `configmap "settings" not found`, 9, 5}, {"FailedMount", `secret "db" not found`, 4, 1}}, `Warning FailedMount: secret "db" not found`,
		},
		"refusals that differ in a generated name": {"Job", "active: 0", []event{refusal("a-x1", 3), refusal("a-x2", 1)}, "Warning FailedCreate: " + refusal("a-x1", 3).message},
		"the trouble from before a failure": {
			"Job", "conditions: [{type: Failed, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-03-01T11:59:00Z'}]",
			[]event{refusal("a-x1", 3), {"DeadlineExceeded", "Job was active longer than specified deadline", 1, 1}}, "Warning FailedCreate: " + refusal("a-x1", 3).message,
		},
	} {
		for range 2 {
			w := &world{t: t, ev: ev}
			for i, e := range tc.events {
				w.warn(tc.kind, "a", "u", e.reason, e.message, time.Duration(e.last)*time.Minute)
				w.objects[i].Object["firstTimestamp"] = diagnosedAt.Add(-time.Duration(e.first) * time.Minute).Format(time.RFC3339)
			}
			apiVersion := map[string]string{"Pod": "v1", "Job": "batch/v1"}[tc.kind]
			d := w.diagnose(w.parse(fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {namespace: ns, name: a, uid: u}, status: {%s}}", apiVersion, tc.kind, tc.status)))
			assert.Equal(t, tc.want, d.CauseMessage, name)
			tc.events = slices.Clone(tc.events)
			slices.Reverse(tc.events)
		}
	}
}
