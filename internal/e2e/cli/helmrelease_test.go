package cli_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

// fluxRelease is a HelmRelease named web, whose release is in another namespace
// than its records.
type fluxRelease struct {
	place
	target      place
	name        string
	helmRelease *unstructured.Unstructured
}

// installAsFlux does helm-controller's part, with Helm itself.
func installAsFlux(t *testing.T, c *harness.Cluster) fluxRelease {
	t.Helper()
	r := fluxRelease{place: placeIn(t, c), target: placeIn(t, c)}
	r.name = r.target.namespace + "-web"
	r.helmRelease = r.Create(t, r.namespace, "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: web}, spec: {targetNamespace: "+r.target.namespace+"}}")
	config := r.Helm(t, r.target.namespace)
	config.Releases = storage.Init(driver.NewSecrets(kubernetes.NewForConfigOrDie(r.Config).CoreV1().Secrets(r.namespace)))
	labels := "labels: {helm.toolkit.fluxcd.io/name: web, helm.toolkit.fluxcd.io/namespace: " + r.namespace + "}"
	_, err := harness.HelmInstall(config, r.target.namespace, r.name).Run(harness.Chart(
		"{apiVersion: v1, kind: ConfigMap, metadata: {name: web, "+labels+"}, data: {key: a, other: a}}",
		"{apiVersion: v1, kind: Secret, metadata: {name: web, "+labels+"}, stringData: {key: a}}",
	), nil)
	require.NoError(t, err)
	return r
}

// byEachName gives the verdict, which must be the same however the release is named.
func (r fluxRelease) byEachName(t *testing.T, code int, flags ...string) verdict {
	t.Helper()
	var verdicts []verdict
	for _, name := range []string{"web", r.name} {
		verdicts = append(verdicts, r.run(t, code, append([]string{"release", name, "-o", "json"}, flags...)...).verdict(t))
		assert.Equal(t, verdicts[0].rows(), verdicts[len(verdicts)-1].rows(), name)
	}
	return verdicts[0]
}

func TestHelmRelease(t *testing.T) {
	t.Parallel()
	c := harness.Start(t)
	assert.Contains(t, placeIn(t, c).run(t, exitNotYet, "release", "hr/web").output(), "NotFound")
	c.InstallCRD(t, harness.CRD(schema.GroupVersionKind{Group: "helm.toolkit.fluxcd.io", Version: "v2", Kind: "HelmRelease"}, "helmreleases", "hr"))

	t.Run("targetNamespace and drift", func(t *testing.T) {
		r := installAsFlux(t, c)
		assert.Equal(t, r.target.namespace, r.byEachName(t, exitCurrent).item(t, "ConfigMap", "web").Namespace)
		assert.Contains(t, r.target.run(t, exitNotYet, "release", r.name).output(), "namespace of its HelmRelease")

		settings, secret := r.target.object("v1", "ConfigMap", "web"), r.target.object("v1", "Secret", "web")
		require.NoError(t, r.Client.Patch(t.Context(), settings.DeepCopy(),
			client.RawPatch("application/merge-patch+json", []byte(`{"data": {"key": "b"}}`)), client.FieldOwner("tuner")))
		r.patch(t, secret, "stringData: {key: b}")
		assert.Equal(t, "modified: data.key differs (set by tuner)", r.byEachName(t, exitNotYet).item(t, "ConfigMap", "web").Message)

		require.NoError(t, r.Client.Patch(t.Context(), settings.DeepCopy(),
			client.RawPatch("application/merge-patch+json", []byte(`{"data": {"added": "b"}}`)), client.FieldOwner("kubectl-edit")))
		r.patch(t, r.helmRelease, "spec: {driftDetection: {ignore: [{paths: [/data/key]}]}}")
		assert.Contains(t, r.run(t, exitNotYet, "release", "hr/web").output(), "data.added is not in the manifest")
		r.patch(t, r.helmRelease, "spec: {driftDetection: {ignore: [{paths: [/data/key, /data/added]}]}}")
		r.run(t, exitCurrent, "release", "hr/web")
		r.patch(t, settings, "data: {other: b}")
		r.run(t, exitNotYet, "release", "web")
		r.patch(t, settings, "metadata: {annotations: {helm.toolkit.fluxcd.io/driftDetection: disabled}}")
		r.run(t, exitCurrent, "release", "web")
	})

	t.Run("its rules lie below --rules, and spare the record", func(t *testing.T) {
		r := installAsFlux(t, c)
		r.patch(t, r.helmRelease, `spec: {healthCheckExprs: [{apiVersion: v1, kind: Secret, current: "false", failed: "true"}]}`)
		assert.Equal(t, []string{"Secret/sh.helm.release.v1." + r.name + ".v1 Current", "Secret/web Failed", "ConfigMap/web Current"}, r.byEachName(t, exitFailed).rows())
		r.run(t, exitCurrent, "release", "web", "--rules", file(t, `[{apiVersion: v1, kind: Secret, current: "true"}]`))
		r.patch(t, r.helmRelease, `{spec: {healthCheckExprs: null}, metadata: {annotations: {celhealth/rules: '[{apiVersion: v1, current: "("}]'}}}`)
		assert.Equal(t, "Unknown", r.byEachName(t, exitNotYet).item(t, "HelmRelease", "web").Status)
	})

	t.Run("its own status counts", func(t *testing.T) {
		r := installAsFlux(t, c)
		r.PatchStatus(t, r.helmRelease, `{observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: RollbackSucceeded, observedGeneration: 1},
  {type: Stalled, status: "True", reason: RetriesExceeded, observedGeneration: 1}]}`)
		assert.Equal(t, "Failed", r.byEachName(t, exitFailed).item(t, "HelmRelease", "web").Status)
		r.patch(t, r.helmRelease, "spec: {suspend: true}")
		r.run(t, exitCurrent, "release", "web")
	})

	t.Run("its timeout lengthens the deadline", func(t *testing.T) {
		r := installAsFlux(t, c)
		record := "sh.helm.release.v1." + r.name + ".v1"
		r.patch(t, r.object("v1", "Secret", record), "metadata: {labels: {status: pending-install}}")
		allowed := func(v verdict) time.Duration {
			pending := v.item(t, "Secret", record)
			assert.NotContains(t, pending.Message, "delete")
			deadline, err := time.Parse(time.RFC3339, pending.Message[len(pending.Message)-len("2026-01-01T00:00:00Z"):])
			require.NoError(t, err)
			return deadline.Sub(pending.Since)
		}
		assert.Equal(t, 15*time.Minute, allowed(r.byEachName(t, exitNotYet)))
		wait := r.start(t, "release", "web", "--wait", "--timeout", "40m", "-o", "json")
		wait.logs(t, "pending-install")
		assert.Equal(t, 40*time.Minute, allowed(wait.interrupt(t).verdict(t)))
		r.patch(t, r.helmRelease, "spec: {timeout: 25m}")
		assert.Equal(t, 26*time.Minute, allowed(r.byEachName(t, exitNotYet, "--packs", "none")))
	})

	t.Run("what cannot be read is not Current", func(t *testing.T) {
		r := installAsFlux(t, c)
		user := r.via(c.User(t, r.namespace, allow("secrets", "list"), allow("configmaps", "list")))
		assert.Equal(t, "Unknown", user.run(t, exitNotYet, "release", r.name, "-o", "json").verdict(t).item(t, "HelmRelease", "web").Status)

		r.patch(t, r.helmRelease, "spec: {kubeConfig: {secretRef: {name: edge}}}")
		assert.Contains(t, r.run(t, exitNotYet, "release", "web").output(), "another cluster")

		// A release that Flux does not manage needs no such permission.
		r.install(t, r.Helm(t, r.namespace), configMap("web", "x"))
		user.run(t, exitCurrent, "release", "web")
	})
}

func TestReleaseWithWhatOnlyHelmAccepts(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	install := harness.HelmInstall(p.Helm(t, p.namespace), p.namespace, "web")
	install.ServerSideApply = false
	_, err := install.Run(harness.Chart(
		"apiVersion: v1\nkind: ConfigMap\nkind: ConfigMap\nmetadata: {name: web}\ndata: {key: a, key: b}",
		"{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, metadata: {generateName: node-}, spec: {online: true}}",
	), nil)
	require.NoError(t, err)
	p.host(t, "not-of-the-release", "{}")
	rows := p.run(t, exitNotYet, "release", "web", "-o", "json").verdict(t).rows()
	require.Len(t, rows, 3)
	assert.Equal(t, "ConfigMap/web Current", rows[1])
	assert.Regexp(t, `^BareMetalHost/node-\w+ InProgress$`, rows[2])
}
