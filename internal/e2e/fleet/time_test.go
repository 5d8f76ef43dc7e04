package fleet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/fleet"
)

func windows(grace string) string {
	return rulesIn(`[{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, current: "true", failed: "status.operationalStatus == 'error'", grace: {period: ` + grace + `}}]`)
}

func TestABlipIsToleratedAtOneDeployment(t *testing.T) {
	a := newAgent(t, "")
	host := a.deploy(t, harness.Host("a"), harness.HostHealthy)
	first := a.start(t, a.Access).look(t)
	require.Equal(t, "Healthy", first.healthy().Reason)
	assert.Equal(t, "Deployed", first.Conditions[0].Type)
	assert.Equal(t, first, a.look(t), "at rest nothing changes")

	a.PatchStatus(t, host, harness.HostBroken)
	s := a.look(t)
	assert.True(t, s.Ready)
	assert.Equal(t, "Tolerating", s.healthy().Reason)
	assert.Contains(t, s.healthy().Message, harness.HostFault)
	assert.Contains(t, s.messages(), "tolerated for now, power management error")
	assert.Contains(t, a.event(t, a.namespace, "ReleaseTolerating"), harness.HostFault)

	a.stop()
	assert.Equal(t, s, a.start(t, a.Access).look(t), "after a restart")
	require.NoError(t, a.Client.Get(t.Context(), client.ObjectKey{Namespace: a.namespace, Name: "celhealth-history-fleet-agent"},
		harness.Object(t, "", "{apiVersion: v1, kind: ConfigMap}")))

	tolerating := a.bd.DeepCopyObject()
	for _, redeploy := range []func(*status){
		func(s *status) { s.AppliedDeploymentID = "two" },
		func(s *status) { s.Release += "2" },
	} {
		a.bd = tolerating.DeepCopyObject().(*bundleDeployment)
		redeploy(&a.bd.Status)
		s = a.look(t)
		assert.False(t, s.Ready)
		assert.Equal(t, "Progressing", s.healthy().Reason)
	}
}

func TestADeploymentThatWasNeverWholeEarnsNoTolerance(t *testing.T) {
	a := newAgent(t, "")
	a.modified = []fleet.ModifiedStatus{{ResourceKey: fleet.ResourceKey{APIVersion: "metal3.io/v1alpha1", Kind: "BareMetalHost", Namespace: a.namespace, Name: "a"}, Missing: true}}
	s := a.start(t, a.Access).look(t)
	assert.True(t, s.Ready, "as in Fleet, it is only modified")
	assert.Equal(t, a.modified, s.Modified)

	a.modified = nil
	a.deploy(t, harness.Host("a"), harness.HostProvisioning)
	assert.False(t, a.look(t).Ready)
}

func TestALookAtAnEmptyRecordEarnsNoTolerance(t *testing.T) {
	a := newAgent(t, "")
	require.True(t, a.start(t, a.Access).look(t).Ready)
	a.deploy(t, harness.Host("a"), harness.HostProvisioning)
	assert.False(t, a.look(t).Ready)
}

func TestWithoutARuleOnlyAWorkloadIsTolerated(t *testing.T) {
	a := newAgent(t, "")
	a.start(t, a.Access)
	const (
		addon    = "{apiVersion: a.io/v1, kind: Addon, metadata: {name: a}, status: {%s}}"
		workload = "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: a}, spec: {replicas: %s}, status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}}"
	)
	for _, tc := range []struct {
		manifest, before, after string
		want                    bool
	}{
		{addon, "", "conditions: [{type: Ready, status: 'False'}]", false},
		{workload, "1", "2", true},
	} {
		require.Equal(t, "Healthy", a.lookAt(t, harness.Object(t, a.namespace, fmt.Sprintf(tc.manifest, tc.before))).healthy().Reason)
		s := a.lookAt(t, harness.Object(t, a.namespace, fmt.Sprintf(tc.manifest, tc.after)))
		require.Len(t, s.NonReady, 1)
		assert.Equal(t, tc.want, s.Ready, tc.manifest)
	}
}

func TestTheRequeueEndsTolerance(t *testing.T) {
	for reason, tc := range map[string]struct{ options, status string }{
		"Failed":   {"", harness.HostBroken},
		"TimedOut": {"helm: {timeoutSeconds: 2}", harness.HostProvisioning},
	} {
		t.Run(reason, func(t *testing.T) {
			a := newAgent(t, tc.options)
			if reason == "Failed" {
				a.deploy(t, windows("2s"), "")
			}
			host := a.deploy(t, harness.Host("a"), harness.HostHealthy)
			require.True(t, a.start(t, a.Access).look(t).Ready)
			a.PatchStatus(t, host, tc.status)
			require.True(t, a.look(t).Ready)
			assert.Equal(t, reason, a.until(t, func(s status) bool { return !s.Ready }).healthy().Reason)
		})
	}
}

func TestCausesAreKeptFreshAndReadAsTheDeployment(t *testing.T) {
	a := newAgent(t, "")
	const spec = "spec: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app, image: a}]}}}"
	set := a.deploy(t, "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: a}, "+spec+"}", "{observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1}")
	a.Create(t, a.namespace, "{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}")
	pod := a.Create(t, a.namespace, "{apiVersion: v1, kind: Pod, metadata: {name: a-1, labels: {app: a}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: a, controller: true, uid: "+
		string(set.GetUID())+"}]}, spec: {containers: [{name: app, image: a}]}}")
	waitFor := func(reason string) {
		a.PatchStatus(t, pod, "{containerStatuses: [{name: app, image: a, imageID: '', ready: false, restartCount: 0, state: {waiting: {reason: "+reason+"}}}]}")
	}
	waitFor("ImagePullBackOff")
	s := a.start(t, a.Access, "CELHEALTH_CAUSES=true").look(t)
	assert.False(t, s.Ready)
	assert.Contains(t, s.messages(), "ImagePullBackOff")

	waitFor("CreateContainerConfigError")
	a.until(t, func(s status) bool { return strings.Contains(s.messages(), "CreateContainerConfigError") })

	a.bd.Spec.Options.ServiceAccount, a.as = "tenant", a.User(t, a.namespace).Client
	s = a.look(t)
	assert.False(t, s.Ready)
	assert.NotContains(t, s.messages(), "CreateContainerConfigError")
}
