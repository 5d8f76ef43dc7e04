package fleet_test

import (
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/uuid"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestAnObjectWithNoRuleKeepsFleetsVerdict(t *testing.T) {
	a := newAgent(t, "")
	a.start(t, a.Access, "CELHEALTH_PACKS=defaults,generic")
	a.manifest = append(a.manifest, harness.Object(t, "", rulesIn("[{apiVersion: a.io/v1, kind: Matched, match: 'has(spec.ours)', current: 'true'}]")))
	for _, manifest := range []string{
		"{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: LoadBalancer, clusterIP: 10.0.0.9}, status: {loadBalancer: {}}}",
		"{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a}, status: {conditions: [{type: AbleToScale, status: 'False', message: gone}]}}",
		"{apiVersion: a.io/v1, kind: Addon, metadata: {name: a}, status: {conditions: [{type: Installed, status: 'False'}]}}",
		"{apiVersion: a.io/v1, kind: Matched, metadata: {name: a}, spec: {}, status: {conditions: [{type: Installed, status: 'False'}]}}",
		"{apiVersion: a.io/v1, kind: Matched, metadata: {name: a, deletionTimestamp: '2026-01-01T00:00:00Z'}, spec: {ours: true}}",
	} {
		live := []runtime.Object{harness.Object(t, a.namespace, manifest)}
		stock := nonReady(t.Context(), objects{Objects: live}, ignoreOptions{})
		require.Len(t, stock, 1, manifest)
		s := a.lookAt(t, live...)
		assert.False(t, s.Ready, manifest)
		assert.Equal(t, stock, s.NonReady)
	}
	assert.True(t, a.lookAt(t, harness.Object(t, a.namespace, "{apiVersion: a.io/v1, kind: Addon, metadata: {name: a}, status: {phase: Failed}}")).Ready,
		"nor does the generic pack overrule Fleet")
}

const idle = "{operationalStatus: OK, errorCount: 0, poweredOn: true, provisioning: {state: available}, conditions: [{type: Ready, status: 'False', reason: NotProvisioned}]}"

func TestARuleOverrulesFleet(t *testing.T) {
	a := newAgent(t, "")
	a.start(t, a.Access)
	for status, want := range map[string]bool{idle: true, harness.HostBroken: false} {
		a.bd.Status.AppliedDeploymentID = status
		live := []runtime.Object{harness.Object(t, a.namespace, harness.Host("ready-"+strconv.FormatBool(want))+"status: "+status)}
		require.Equal(t, !want, len(nonReady(t.Context(), objects{Objects: live}, ignoreOptions{})) == 0, "Fleet is wrong")
		assert.Equal(t, want, a.lookAt(t, live...).Ready)
	}
}

func TestIgnoredConditions(t *testing.T) {
	a := newAgent(t, "ignore: {conditions: [{type: Ready, status: 'False'}]}")
	a.start(t, a.Access)
	a.manifest = append(a.manifest, harness.Object(t, "", rulesIn(
		`[{apiVersion: a.io/v1, kind: Strict, current: "false", failed: "!status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')"}]`)))
	const (
		certificate = "{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a}, spec: {secretName: a}, status: "
		notReady    = "{type: Ready, status: 'False', reason: DoesNotExist}"
	)
	for manifest, want := range map[string]bool{
		certificate + "{conditions: [" + notReady + "]}}":                                                                           true,
		certificate + "{conditions: [{type: Ready, status: 'True'}]}}":                                                              true,
		certificate + "{conditions: [{type: Ready, status: Unknown}]}}":                                                             false,
		certificate + "{conditions: [" + notReady + ", {type: Installed, status: 'False'}]}}":                                       false,
		"{apiVersion: a.io/v1, kind: Strict, metadata: {name: a}, status: {conditions: [" + notReady + "]}}":                        true,
		harness.Host("a") + "status: {operationalStatus: error, errorType: power management error, conditions: [" + notReady + "]}": false,
	} {
		a.bd.Status.AppliedDeploymentID = manifest
		obj := harness.Object(t, a.namespace, manifest)
		obj.SetUID(uuid.NewUUID()) // each has a History of its own
		assert.Equal(t, want, a.lookAt(t, obj).Ready, manifest)
	}
}

func TestEveryOptionThatFleetAcceptsIsAccepted(t *testing.T) {
	a := newAgent(t, "diff: {comparePatches: [{apiVersion: v1, kind: Service, name: '*', jsonPointers: [spec], operations: [{op: ignore}, {op: delete}]}]}")
	a.deploy(t, harness.Host("a"), harness.HostHealthy)
	assert.Equal(t, "Healthy", a.start(t, a.Access).look(t).healthy().Reason)
}

func TestRulesInTheBundle(t *testing.T) {
	a := newAgent(t, "")
	a.start(t, a.Access)
	a.deploy(t, harness.Host("a"), harness.HostProvisioning)
	host := a.manifest[0]
	assert.False(t, a.look(t).Ready)

	example, err := os.ReadFile("testdata/rules.yaml")
	require.NoError(t, err)
	a.manifest = []runtime.Object{host, harness.Object(t, "", string(example))}
	assert.True(t, a.look(t).Ready)

	a.bd.Status.AppliedDeploymentID = "two"
	a.manifest = []runtime.Object{host, harness.Object(t, "", rulesIn("\ufeff- apiVersion: metal3.io/v1alpha1\r\n  kind: BareMetalHost\r\n  current: status.poweredOn\r\n"))}
	assert.True(t, a.look(t).Ready)

	for _, faulty := range []string{"[{apiVersion: a.io/v1, kind: Absent, current: 'a =='}]", "[{apiVersion: a.io/v1, kind: Absent, healthy: a}]"} {
		a.manifest = []runtime.Object{harness.Object(t, "", rulesIn(faulty))}
		s := a.look(t)
		assert.False(t, s.Ready)
		assert.Equal(t, "InvalidRules", s.healthy().Reason)
		assert.Contains(t, s.messages(), "ConfigMap rules/rules.yaml:1")
	}
	a.bd.Labels = map[string]string{"celhealth/mode": "shadow"}
	assert.True(t, a.look(t).Ready, "in shadow a fault blocks nothing")
}
