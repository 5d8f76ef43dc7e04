package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func installReleaseCRDs(t testing.TB, c *harness.Cluster) {
	t.Helper()
	for apiVersion, kind := range map[string]string{
		"helm.toolkit.fluxcd.io/v2": "HelmRelease", "kustomize.toolkit.fluxcd.io/v1": "Kustomization",
		"fleet.cattle.io/v1alpha1": "BundleDeployment", "argoproj.io/v1alpha1": "Application",
	} {
		c.InstallCRD(t, harness.CRD(schema.FromAPIVersionAndKind(apiVersion, kind), strings.ToLower(kind)+"s"))
	}
}

func TestReleasesThatListTheirObjects(t *testing.T) {
	t.Parallel()
	c := harness.Start(t)
	installReleaseCRDs(t, c)
	const ready = "observedGeneration: 1, conditions: [{type: Ready, status: 'True', observedGeneration: 1}]"
	kustomization := func(p place, spec string, ids ...string) *unstructured.Unstructured {
		obj := p.Create(t, p.namespace, "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: web}, spec: {"+spec+"}}")
		entries := "{id: " + p.namespace + "_web_kustomize.toolkit.fluxcd.io_Kustomization, v: v1}"
		for _, id := range ids {
			entries += ", {id: " + p.namespace + "_" + id + ", v: v1beta9}"
		}
		p.PatchStatus(t, obj, "{"+ready+", inventory: {entries: ["+entries+"]}}")
		return obj
	}
	rows := func(p place, code int, args ...string) []string {
		return p.run(t, code, append([]string{"release", "-o", "json"}, args...)...).verdict(t).rows()
	}

	t.Run("Flux's marks", func(t *testing.T) {
		p := placeIn(t, c)
		host := p.host(t, "a", harness.HostProvisioning)
		kustomization(p, "wait: true", "a_metal3.io_BareMetalHost", "done_batch_Job")
		assert.Equal(t, []string{"BareMetalHost/a InProgress", "Job/done Current", "Kustomization/web Current"}, rows(p, exitNotYet, "kustomization/web"))
		assert.Contains(t, p.run(t, exitFailed, "scan", "--impact").output(), "with packs: InProgress")
		for _, mark := range []string{"ssa: IfNotPresent", "ssa: ignore", "reconcile: disabled"} {
			p.patch(t, host, "metadata: {annotations: null}")
			p.patch(t, host, "metadata: {annotations: {kustomize.toolkit.fluxcd.io/"+mark+"}}")
			assert.Equal(t, "NotRequired", p.run(t, exitCurrent, "release", "ks/web", "-o", "json").verdict(t).item(t, "BareMetalHost", "a").Reason, mark)
			p.run(t, exitCurrent, "scan", "--impact")
		}
	})

	t.Run("healthChecks", func(t *testing.T) {
		p := placeIn(t, c)
		p.Create(t, p.namespace, deployment("web"))
		p.rollOutWeb(t)
		obj := kustomization(p, "healthChecks: [{kind: Deployment, name: web, namespace: "+p.namespace+"}]")
		assert.Equal(t, []string{"Deployment/web Current", "Kustomization/web Current"}, rows(p, exitCurrent, "ks/web"))
		p.patch(t, obj, "spec: {healthChecks: [{kind: Deployment, name: web}]}")
		assert.Contains(t, p.run(t, exitNotYet, "release", "ks/web").output(), "without a namespace")
		assert.Contains(t, p.run(t, exitNotYet, "scan", "--impact", "--packs", "all").output(), "without a namespace")
	})

	t.Run("the layers are the same in release and scan --impact", func(t *testing.T) {
		p := placeIn(t, c)
		p.host(t, "a", harness.HostHealthy)
		kustomization(p, "wait: true, healthCheckExprs: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, current: 'true'}]", "a_metal3.io_BareMetalHost")
		failing := file(t, "[{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, current: 'false', failed: 'true'}]")
		for flag, code := range map[string]int{"--rules": exitFailed, "--central-rules": exitCurrent} {
			p.run(t, code, "release", "ks/web", flag, failing)
			p.run(t, code, "scan", "--impact", flag, failing)
		}
	})

	t.Run("nothing applied, or nothing there", func(t *testing.T) {
		p := placeIn(t, c)
		assert.Equal(t, []string{"Kustomization/web NotFound"}, rows(p, exitNotYet, "ks/web"))
		p.Create(t, p.namespace, "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: web}, spec: {suspend: true}}")
		assert.Contains(t, p.run(t, exitNotYet, "release", "ks/web").output(), "does not list any objects")
	})

	t.Run("Fleet and Argo CD", func(t *testing.T) {
		p := placeIn(t, c)
		host := p.host(t, "a", harness.HostProvisioning)
		named := "kind: BareMetalHost, name: a, namespace: " + p.namespace
		p.PatchStatus(t, p.Create(t, p.namespace, "{apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment, metadata: {name: web}, spec: {deploymentID: a}}"),
			"{appliedDeploymentID: a, ready: true, nonModified: true, conditions: [{type: Ready, status: 'True'}], resources: [{apiVersion: metal3.io/v1alpha1, "+named+"}]}")
		app := p.Create(t, p.namespace, "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: web}, spec: {destination: {name: in-cluster}}}")
		p.PatchStatus(t, app, "{sync: {status: Synced}, health: {status: Healthy}, resources: [{group: metal3.io, version: v1alpha1, "+named+"}]}")
		assert.Equal(t, []string{"BareMetalHost/a InProgress", "BundleDeployment/web Current"}, rows(p, exitNotYet, "bundledeployment/web"))
		wait := p.start(t, "release", "application/web", "--wait")
		wait.logs(t, "/a is InProgress")
		p.PatchStatus(t, host, harness.HostHealthy)
		wait.exits(t, exitCurrent)
		p.patch(t, app, "spec: {destination: {name: edge}}")
		assert.Contains(t, p.run(t, exitNotYet, "release", "app/web").output(), "another cluster")
	})
}

func TestAStuckReleaseIsExplained(t *testing.T) {
	t.Parallel()
	c := harness.Workloads(t)
	installReleaseCRDs(t, c)
	p := placeIn(t, c)
	p.install(t, p.Helm(t, p.namespace), harness.Deployment("web", 1, harness.ImageMissing))
	const waiting = "observedGeneration: 1, conditions: [{type: Ready, status: Unknown, reason: Progressing, message: waiting, observedGeneration: 1}]"
	for _, owner := range []string{"helm.toolkit.fluxcd.io/v2, kind: HelmRelease", "kustomize.toolkit.fluxcd.io/v1, kind: Kustomization"} {
		obj := p.Create(t, p.namespace, "{apiVersion: "+owner+", metadata: {name: web}, spec: {}}")
		p.PatchStatus(t, obj, "{"+waiting+", inventory: {entries: [{id: "+p.namespace+"_web_apps_Deployment, v: v1}]}}")
		wait := p.start(t, "release", obj.GetKind()+"/web", "--wait", "-o", "json")
		wait.logs(t, harness.ImageMissing)
		assert.Regexp(t, "Deployment/.*/web is InProgress: .*caused by Pod/.*"+harness.ImageMissing, wait.interrupt(t).verdict(t).Message)
	}
}

func TestImpactSaysWhatAWaitWouldCost(t *testing.T) {
	t.Parallel()
	c := harness.Start(t)
	installReleaseCRDs(t, c)
	p := placeIn(t, c)
	p.host(t, "a", harness.HostPivoted)
	release := p.Create(t, p.namespace, `{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: hosts}, spec: {upgrade: {remediation: {retries: 1}},
  healthCheckExprs: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, failed: status.errorCount > 0, current: "true"}]}}`)
	p.PatchStatus(t, release, "{inventory: {entries: [{id: "+p.namespace+"_a_metal3.io_BareMetalHost, v: v1alpha1}]}}")
	out := p.run(t, exitFailed, "scan", "--impact").output()
	assert.Contains(t, out, "spec.healthCheckExprs fails it, but pack metal3.io calls it Current")
	assert.Contains(t, out, "an upgrade that times out after 5m0s is rolled back: set spec.upgrade.strategy.name to RetryOnFailure")

	p.Create(t, p.namespace, strings.Replace(deployment("helm-controller"), "image: web", "image: web, args: [--watch-all-namespaces, '--feature-gates=UseHelm3Defaults=true']", 1))
	assert.Contains(t, p.run(t, exitCurrent, "scan", "--impact").output(), "no rule runs, since the feature gate UseHelm3Defaults")
	p.run(t, exitFailed, "scan", "--impact", "--feature-gates", "UseHelm3Defaults=false")
}
