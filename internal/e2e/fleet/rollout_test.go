package fleet_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestModes(t *testing.T) {
	a := newAgent(t, "")
	a.deploy(t, harness.Host("a"), harness.HostBroken)
	stock := a.look(t)
	require.True(t, stock.Ready, "a nil Checker leaves it to Fleet")

	s := a.start(t, a.Access, "CELHEALTH_MODE=shadow").look(t)
	assert.Equal(t, "Progressing", s.healthy().Reason)
	s.Conditions = s.Conditions[:1]
	assert.Equal(t, stock, s, "shadow adds only its condition")
	assert.Contains(t, a.event(t, a.namespace, "HealthShadowDiffers"), "is Current for Fleet, and would be InProgress")
	families, err := a.metrics.Gather()
	require.NoError(t, err)
	counts := map[string]float64{}
	for _, family := range families {
		counts[family.GetName()] = family.GetMetric()[0].GetCounter().GetValue()
	}
	assert.InDelta(t, 1, counts["celhealth_shadow_disagreements_total"], 0)

	a.bd.Labels = map[string]string{"celhealth/mode": "enforce"}
	assert.False(t, a.look(t).Ready)
	a.bd.Annotations = map[string]string{"celhealth/mode": "off"}
	assert.Equal(t, stock, a.look(t))
	a.bd.Annotations = map[string]string{"celhealth/mode": "enforce"}
	assert.False(t, a.look(t).Ready)

	a.stop()
	assert.Equal(t, stock, a.start(t, a.Access, "CELHEALTH_DISABLE=true").look(t))
}

func TestTheGuidesCommandShowsADifference(t *testing.T) {
	a := newAgent(t, "")
	a.deploy(t, harness.Host("a"), harness.HostBroken)
	written, err := json.Marshal(a.start(t, a.Access, "CELHEALTH_MODE=shadow").look(t))
	require.NoError(t, err)
	a.PatchStatus(t, harness.Object(t, a.namespace, "{apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment, metadata: {name: web}}"), string(written))

	cmd := exec.CommandContext(t.Context(), "bash", "testdata/differences.sh")
	cmd.Env = []string{"KUBECONFIG=" + a.Kubeconfig, "HOME=" + t.TempDir(), "PATH=" + os.Getenv("KUBEBUILDER_ASSETS")}
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	assert.Regexp(t, a.namespace+" +web +true +Unknown +.*"+harness.HostFault, string(out))
}

func TestShadowForeseesAMisspeltMode(t *testing.T) {
	typo, sound := map[string]string{"celhealth/mode": "enforced"}, map[string]string{"celhealth/mode": "off"}
	for place, tc := range map[string]struct{ labels, annotations map[string]string }{
		"label":      {typo, nil},
		"annotation": {sound, typo},
	} {
		t.Run(place, func(t *testing.T) {
			a := newAgent(t, "")
			a.deploy(t, harness.Host("a"), harness.HostHealthy)
			a.bd.Labels, a.bd.Annotations = tc.labels, tc.annotations
			fault := place + ` celhealth/mode: the mode must be off, shadow or enforce, not "enforced"`

			shadow := a.start(t, a.Access, "CELHEALTH_MODE=shadow").look(t)
			assert.True(t, shadow.Ready)
			assert.Equal(t, "InvalidRules", shadow.healthy().Reason)
			assert.Contains(t, shadow.healthy().Message, fault)
			assert.Contains(t, a.event(t, a.namespace, "HealthAnnotationIgnored"), fault)

			a.stop()
			enforced := a.start(t, a.Access, "CELHEALTH_MODE=enforce").look(t)
			assert.False(t, enforced.Ready)
			assert.Equal(t, shadow.healthy(), enforced.healthy())

			a.stop()
			disabled := a.start(t, a.Access, "CELHEALTH_DISABLE=true").look(t)
			assert.True(t, disabled.Ready)
			assert.Zero(t, disabled.healthy())
		})
	}
}

func TestEventsGoToTheAgentsNamespaceIfUpstreamRefuses(t *testing.T) {
	a := newAgent(t, "")
	a.deploy(t, harness.Host("a"), harness.HostBroken)
	upstream := a.Namespace(t)
	a.bd.Namespace = upstream
	a.start(t, a.User(t, upstream, rbacv1.PolicyRule{APIGroups: []string{kind.Group}, Resources: []string{"*"}, Verbs: []string{"get"}})).look(t)
	assert.Contains(t, a.event(t, a.namespace, "HealthInGrace"), harness.HostFault)

	a.stop()
	a.start(t, a.Access).look(t)
	assert.Contains(t, a.event(t, upstream, "HealthInGrace"), harness.HostFault)
}

func TestCentralRulesWakeADeploymentAndLieBelowItsOwn(t *testing.T) {
	a := newAgent(t, "")
	a.deploy(t, harness.Host("a"), harness.HostHealthy)
	require.True(t, a.start(t, a.Access, "CELHEALTH_RULES_CONFIGMAP=central").look(t).Ready)

	failing := rulesIn(`[{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, current: "false", failed: "true"}]`)
	a.Create(t, a.namespace, strings.Replace(failing, "name: rules", "name: central", 1))
	a.until(t, func(s status) bool { return !s.Ready })

	a.deploy(t, windows("1m"), "")
	assert.True(t, a.look(t).Ready)
}
