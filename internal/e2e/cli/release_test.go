package cli_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/kube"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func (p place) install(t *testing.T, config *action.Configuration, templates ...string) {
	t.Helper()
	_, err := harness.HelmInstall(config, p.namespace, "web").Run(harness.Chart(templates...), nil)
	require.NoError(t, err)
}

func (p place) upgrade(config *action.Configuration, templates ...string) error {
	upgrade := action.NewUpgrade(config)
	upgrade.Namespace, upgrade.WaitStrategy, upgrade.Timeout = p.namespace, kube.HookOnlyStrategy, patience
	upgrade.DisableOpenAPIValidation = true
	_, err := upgrade.Run("web", harness.Chart(templates...), nil)
	return err
}

func (p place) object(apiVersion, kind, name string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": apiVersion, "kind": kind, "metadata": map[string]any{"namespace": p.namespace, "name": name},
	}}
}

func TestReleaseOfCommonKinds(t *testing.T) {
	t.Parallel()
	const password, token = "hunter2hunter2", "correct-horse-battery"
	chart, err := os.ReadFile("testdata/chart.yaml")
	require.NoError(t, err)
	for name, serverSide := range map[string]bool{"server-side apply": true, "client-side apply": false} {
		t.Run(name, func(t *testing.T) {
			p := newPlace(t)
			install := harness.HelmInstall(p.Helm(t, p.namespace), p.namespace, "web")
			install.ServerSideApply = serverSide
			_, err := install.Run(harness.Chart(string(chart)), map[string]any{"password": password, "token": token})
			require.NoError(t, err)

			wait := p.start(t, "release", "web", "--wait", "-o", "json")
			wait.logs(t, "/web is InProgress")
			p.rollOutWeb(t)
			p.PatchStatus(t, p.object("apps/v1", "StatefulSet", "db"), `{observedGeneration: 1, replicas: 1, readyReplicas: 1,
  availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: a, updateRevision: a}`)
			p.PatchStatus(t, p.object("apps/v1", "DaemonSet", "agent"), `{observedGeneration: 1, desiredNumberScheduled: 1,
  currentNumberScheduled: 1, updatedNumberScheduled: 1, numberAvailable: 1, numberReady: 1}`)
			p.PatchStatus(t, p.object("v1", "PersistentVolumeClaim", "web"), "{phase: Bound}")
			p.PatchStatus(t, p.object("networking.k8s.io/v1", "Ingress", "web"), "{loadBalancer: {ingress: [{hostname: web.test}]}}")
			p.PatchStatus(t, p.object("policy/v1", "PodDisruptionBudget", "web"), "{observedGeneration: 1, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}")
			require.NotContains(t, wait.output(), "modified")
			assert.Len(t, wait.exits(t, exitCurrent).verdict(t).Items, 1+14, "the record, and one object of each kind")

			p.scaleWeb(t, 3)
			v := p.run(t, exitNotYet, "release", "web", "-o", "json").verdict(t)
			assert.Contains(t, v.Message, "14 of 15 objects current")
			assert.Equal(t, "Modified", v.item(t, "Deployment", "web").Reason)
			assert.Contains(t, v.item(t, "Deployment", "web").Message, "spec.replicas")

			p.patch(t, p.object("v1", "Secret", "web"), "stringData: {password: swordfish}")
			p.patch(t, p.object("v1", "ConfigMap", "web"), "data: {token: tampered-token}")
			for _, format := range []string{"table", "json", "yaml"} {
				out := p.run(t, exitNotYet, "release", "web", "--explain", "-o", format).output()
				assert.Contains(t, out, "data.password")
				assert.Contains(t, out, "data.token")
				assertHides(t, out, password, token, "swordfish", "tampered-token")
			}
		})
	}
}

func TestReleaseStuckInPendingInstall(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	installer := p.cluster.User(t, p.namespace, allow("configmaps", "*"), allow("secrets", "get", "list", "watch", "create"))
	p.install(t, installer.Helm(t, p.namespace), configMap("web", "x"))
	const record = "sh.helm.release.v1.web.v1"

	v := p.run(t, exitNotYet, "release", "web", "-o", "json").verdict(t)
	assert.Equal(t, []string{"Secret/" + record + " InProgress", "ConfigMap/web Current"}, v.rows())

	shorter := file(t, "[{apiVersion: v1, kind: Secret, deadline: {after: 5s}}]")
	for _, args := range [][]string{{"--wait"}, nil} {
		stuck := p.run(t, exitFailed, append([]string{"release", "web", "-o", "json", "--rules", shorter}, args...)...).verdict(t).item(t, "Secret", record)
		assert.Equal(t, "DeadlineExceeded", stuck.Reason)
		assert.Regexp(t, "pending-install.*stuck", stuck.Message)
	}
}

func TestReleaseWithAHookThatReplacesAConfigMap(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	config := p.Helm(t, p.namespace)
	templates := []string{
		configMap("settings", "manifest"),
		"{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, annotations: {helm.sh/hook: post-upgrade}}, data: {key: hook}}",
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: scratch, annotations: {helm.sh/hook: "pre-install,pre-upgrade", helm.sh/hook-delete-policy: hook-succeeded}}}`,
	}
	p.install(t, config, templates...)
	assert.NotContains(t, p.run(t, exitCurrent, "release", "web").output(), "the hook that replaces it")

	require.NoError(t, p.upgrade(config, templates...))
	v := p.run(t, exitCurrent, "release", "web", "-o", "json").verdict(t)
	assert.Contains(t, v.item(t, "ConfigMap", "settings").Message, "the hook that replaces it")
	assert.Equal(t, "NotRequired", v.item(t, "ConfigMap", "scratch").Reason)

	settings := p.object("v1", "ConfigMap", "settings")
	p.patch(t, settings, "data: {key: neither}")
	assert.Contains(t, p.run(t, exitNotYet, "release", "web").output(), "modified: data.key")
	p.remove(t, settings)
	assert.Regexp(t, "/settings +NotFound", p.run(t, exitNotYet, "release", "web").output())
}

func TestReleaseFollowsTheNewestRevision(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	config := p.Helm(t, p.namespace)
	wait := p.start(t, "release", "web", "--wait", "-o", "json")
	wait.logs(t, "Helm has no record of this release")
	p.install(t, config, deployment("never-ready"))
	wait.logs(t, "/never-ready is InProgress")
	require.NoError(t, p.upgrade(config, configMap("web", "x")))
	assert.Equal(t, []string{"Secret/sh.helm.release.v1.web.v2 Current", "ConfigMap/web Current"}, wait.exits(t, exitCurrent).verdict(t).rows())

	for range 7 {
		require.NoError(t, p.upgrade(config, configMap("web", "x")))
	}
	require.Error(t, p.upgrade(config, configMap("web", "x"), configMap("Not_A_Name", "x")))
	assert.Contains(t, p.run(t, exitFailed, "release", "web", "--packs", "none").output(), "revision 10 of release web is failed")
	require.NoError(t, p.upgrade(config, configMap("web", "x")))
	assert.Contains(t, p.run(t, exitCurrent, "release", "web").output(), "revision 11")
}

func TestReleaseInConfigMaps(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	config := p.Helm(t, p.namespace)
	config.Releases = storage.Init(driver.NewConfigMaps(kubernetes.NewForConfigOrDie(p.Config).CoreV1().ConfigMaps(p.namespace)))
	p.install(t, config, configMap("web", "x"))
	want := []string{"ConfigMap/sh.helm.release.v1.web.v1 Current", "ConfigMap/web Current"}

	assert.Equal(t, want, p.run(t, exitCurrent, "release", "web", "-o", "json").verdict(t).rows())
	assert.Contains(t, p.run(t, exitNotYet, "release", "web", "--driver", "secret").output(), "NotFound")

	user := p.via(p.cluster.User(t, p.namespace, allow("configmaps", "list")))
	assert.Contains(t, user.run(t, exitNotYet, "release", "web").output(), "Unknown")
	cmd := user.command(t, "release", "web", "-o", "json")
	cmd.Env = append(cmd.Env, "HELM_DRIVER=configmap")
	assert.Equal(t, want, launch(t, cmd).exits(t, exitCurrent).verdict(t).rows())
}

func TestReleaseWithADamagedRecord(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.install(t, p.Helm(t, p.namespace), configMap("web", "x"))
	p.patch(t, p.object("v1", "Secret", "sh.helm.release.v1.web.v1"), "stringData: {release: not a hunter2 release}")
	out := p.run(t, exitNotYet, "release", "web").output()
	assert.Regexp(t, "Unknown .*cannot read the Helm record", out)
	assertHides(t, out, "hunter2")
}
