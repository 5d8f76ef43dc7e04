package cli_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestScanOfRealWorkloads(t *testing.T) {
	t.Parallel()
	direct := workloadPlace(t)
	const job = `{apiVersion: batch/v1, kind: Job, metadata: {name: migrate}, spec: {backoffLimit: 0,
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: "` + harness.ImageCrashing + `"}]}}}}`
	direct.install(t, direct.Helm(t, direct.namespace), harness.Deployment("api", 3, harness.ImageMissing), harness.Deployment("fine", 2, harness.ImageGood))
	direct.Create(t, direct.namespace, job)
	direct.Create(t, direct.namespace, "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: hunter2}}")
	direct.run(t, exitCurrent, "wait", "deploy/fine")
	direct.run(t, exitFailed, "wait", "job/migrate")
	wait := direct.start(t, "wait", "deploy/api")
	wait.logs(t, "(and 2 more like it): ")
	wait.interrupt(t)

	p := direct.via(direct.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		switch resource := path.Base(r.URL.Path); resource {
		case "secrets", "configmaps":
			assert.Equal(t, "application/json;g=meta.k8s.io;v=v1;as=PartialObjectMetadataList", r.Header.Get("Accept"), resource)
		case "events":
			assert.Equal(t, "type=Warning", r.URL.Query().Get("fieldSelector"))
		case "leases", "roles", "serviceaccounts", "endpointslices", "controllerrevisions":
			t.Errorf("%s cannot be unhealthy", resource)
		}
		upstream.ServeHTTP(w, r)
	}))
	v := p.run(t, exitFailed, "scan", "-o", "json").verdict(t)
	assert.Equal(t, []string{"Job/migrate Failed", "Deployment/api InProgress"}, v.rows())
	assert.Regexp(t, `^2 findings among \d+ objects of \d+ kinds$`, v.Message)
	api := v.item(t, "Deployment", "api")
	assert.Equal(t, "Release/web", api.Owner.Kind+"/"+api.Owner.Name)
	assert.Contains(t, api.Message, harness.ImageMissing)

	table := p.run(t, exitFailed, "scan")
	assert.Regexp(t, `\nRelease/\S+/web\n└─ Deployment/api .*\n   └─ ReplicaSet/api-.*\n      └─ Pod/api-\S+ and 2 more `, table.stdout.String())
	assert.NotContains(t, table.output(), "fine")
	assert.Empty(t, table.stderr.String())
	t.Log("\n" + table.output())
	assert.Contains(t, p.run(t, exitFailed, "scan", "-o", "fleet").output(), `"nonReadyStatus"`)
}

func TestScanNeverCallsWhatItDidNotReadHealthy(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "a", harness.HostHealthy)
	assert.Regexp(t, `^Current: 0 findings among 2 objects of \d+ kinds\n$`, p.run(t, exitCurrent, "scan").output())
	assert.Contains(t, p.run(t, exitNotYet, "scan", "-n", "mistyped").output(), "the namespace does not exist")

	p.via(p.cluster.User(t, p.namespace, allow("*", "list"))).run(t, exitCurrent, "scan")
	v := p.via(p.cluster.User(t, p.namespace, allow("baremetalhosts", "list"))).run(t, exitNotYet, "scan", "-o", "json").verdict(t)
	assert.Contains(t, v.item(t, "Deployment", "").Message, "forbidden")
	assert.Contains(t, v.Message, "could not read ")
}

func TestScanByRootCauseAndWithLess(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	rules := file(t, `
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  current: metadata.name == 'spare'
  causes:
  - {apiVersion: v1, kind: ConfigMap, refs: "'firmware'"}
  - {when: 'true', message: "'not in use'", effect: Warn}`)
	first := p.host(t, "a", harness.HostHealthy)
	p.host(t, "b", harness.HostHealthy)
	p.host(t, "spare", harness.HostHealthy)
	scan := func(code int, args ...string) *process {
		return p.run(t, code, append([]string{"scan", "--rules", rules}, args...)...)
	}
	assert.Regexp(t, `\nConfigMap/\S+/firmware +NotFound .*\n├─ affects BareMetalHost/a .*\n└─ affects BareMetalHost/b .*\n\n`+
		`OBJECT +WARNING\nBareMetalHost/\S+/spare +not in use\n\nInProgress: 1 finding .*; 1 warning\n$`, scan(exitNotYet).output())

	var report struct {
		Items    []struct{ RootCause struct{ Name string } }
		Warnings []struct{ Name, Message string }
	}
	encoded := scan(exitNotYet, "-o", "json")
	require.NoError(t, json.Unmarshal([]byte(encoded.stdout.String()), &report))
	assert.Equal(t, []string{"BareMetalHost/a InProgress", "BareMetalHost/b InProgress"}, encoded.verdict(t).rows())
	assert.Equal(t, "{[{{firmware}} {{firmware}}] [{spare not in use}]}", fmt.Sprint(report))

	assert.Regexp(t, `^InProgress: 0 findings .*; 3 hidden as not failed\n$`, scan(exitNotYet, "--failures-only").output())
	p.patch(t, first, "metadata: {annotations: {celhealth/ignore: 'true'}}")
	assert.Regexp(t, `\nCurrent: 0 findings .*; 1 warning; 2 ignored\n$`, scan(exitCurrent, "--ignore", "baremetalhost/b").output())
}

func TestScanKeepsClocksInAStateFile(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "a", harness.HostBroken)
	args := []string{"scan", "-o", "json", "--state", filepath.Join(t.TempDir(), "state.json")}
	first := p.run(t, exitNotYet, args...).verdict(t)
	assert.Equal(t, "Grace", first.Items[0].Reason)
	assert.Equal(t, first.Items, p.run(t, exitNotYet, args...).verdict(t).Items)
}

func TestScanDoesNotPageThroughACustomKindWithoutAStatus(t *testing.T) {
	t.Parallel()
	direct := newPlace(t)
	group := direct.namespace + ".test"
	for kind, field := range map[string]string{"Report": "results", "App": "status"} {
		crd := harness.CRD(schema.GroupVersionKind{Group: group, Version: "v1", Kind: kind}, strings.ToLower(kind)+"s")
		version := &crd.Spec.Versions[0]
		version.Subresources = nil
		version.Schema.OpenAPIV3Schema = &apiextensionsv1.JSONSchemaProps{Type: "object", Properties: map[string]apiextensionsv1.JSONSchemaProps{
			field: {Type: "object", XPreserveUnknownFields: new(true)},
		}}
		direct.cluster.InstallCRD(t, crd)
		for i := range 3 {
			direct.Create(t, direct.namespace, fmt.Sprintf(`{apiVersion: %s/v1, kind: %s, metadata: {name: n%d}, %s: {conditions: [{type: Ready, status: "False"}]}}`, group, kind, i, field))
		}
	}
	var pages atomic.Int64
	paged := &faultyProxy{seen: map[string]bool{}}
	p := direct.via(direct.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/reports") {
			pages.Add(1)
		}
		paged.serve(w, r, upstream)
	}))
	assert.Equal(t, []string{"App/n0 InProgress", "App/n1 InProgress", "App/n2 InProgress"}, p.run(t, exitNotYet, "scan", "-o", "json").verdict(t).rows())
	assert.EqualValues(t, 1, pages.Load())
}

func TestScanOnATerminal(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	scan, shown := onTerminal(t, p.command(t, "scan"))
	scan.exits(t, exitCurrent)
	assert.Regexp(t, `Scanning: \d+ of \d+ kinds, .*\r\x1b\[2K$`, shown())
}

// docs/scan.md quotes testdata/scan.txt.
func TestScanAndImpactOfAFluxCluster(t *testing.T) {
	t.Parallel()
	c := harness.Start(t)
	c.Create(t, "", "{apiVersion: v1, kind: Namespace, metadata: {name: metal}}")
	p := place{c.Access, c, "metal"}
	assert.Contains(t, p.run(t, exitNotYet, "scan", "--impact").output(), "there is no HelmRelease or Kustomization")

	c.InstallCRD(t, harness.CRD(schema.GroupVersionKind{Group: "helm.toolkit.fluxcd.io", Version: "v2", Kind: "HelmRelease"}, "helmreleases"))
	c.InstallCRD(t, harness.CRD(schema.GroupVersionKind{Group: "kustomize.toolkit.fluxcd.io", Version: "v1", Kind: "Kustomization"}, "kustomizations"))
	owner := func(kind, name, spec string, hosts ...string) {
		apiVersion := map[string]string{"HelmRelease": "helm.toolkit.fluxcd.io/v2", "Kustomization": "kustomize.toolkit.fluxcd.io/v1"}[kind]
		obj := p.Create(t, p.namespace, fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s}, spec: {%s}}", apiVersion, kind, name, spec))
		p.PatchStatus(t, obj, `{observedGeneration: 1, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}`)
		var entries []string
		for _, host := range hosts {
			entries = append(entries, "{id: metal_"+host+"_metal3.io_BareMetalHost, v: v1alpha1}")
		}
		if len(entries) > 0 {
			p.PatchStatus(t, obj, "{inventory: {entries: ["+strings.Join(entries, ", ")+"]}}")
		}
	}
	p.host(t, "worker-0", harness.HostPivoted)
	p.patch(t, p.host(t, "worker-1", harness.HostProvisioning), "metadata: {labels: {helm.toolkit.fluxcd.io/name: workers, helm.toolkit.fluxcd.io/namespace: metal}}")
	owner("HelmRelease", "workers", "")
	owner("Kustomization", "first", "wait: true, timeout: 1h", "worker-0")

	var session strings.Builder
	for _, step := range []struct {
		args string
		code int
	}{{"scan -n metal", exitNotYet}, {"scan -A --impact", exitFailed}} {
		fmt.Fprintf(&session, "$ celhealth %s\n%s\n", step.args, p.run(t, step.code, strings.Fields(step.args)...).output())
	}
	want, err := os.ReadFile("testdata/scan.txt")
	require.NoError(t, err)
	assert.Equal(t, string(want), strings.TrimSuffix(session.String(), "\n"))
	assert.Contains(t, p.run(t, exitNotYet, "scan", "-A", "-o", "json").verdict(t).rows(), "BareMetalHost/worker-1 InProgress")

	const ownRule = `healthCheckExprs: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, failed: status.errorCount > 0, current: "true"}]`
	owner("Kustomization", "listed", "interval: 1h, healthChecks: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: worker-1, namespace: metal}]", "worker-0")
	owner("Kustomization", "no-wait", "", "worker-1")
	owner("Kustomization", "own-rule", "wait: true, "+ownRule, "worker-0", "worker-1", "absent")
	owner("Kustomization", "broken-rule", "wait: true, healthCheckExprs: [{apiVersion: a/v1, kind: B, current: '('}]")
	owner("HelmRelease", "remote", "kubeConfig: {secretRef: {name: other}}", "worker-1")
	owner("HelmRelease", "annotated", "timeout: 1h, "+ownRule, "worker-0")
	p.patch(t, p.object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "annotated"),
		`metadata: {annotations: {celhealth/rules: "[{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, suppress: {when: 'true', settle: 2h}}]"}}`)

	// The pack's grace fits into this timeout, but not with its settle.
	owner("HelmRelease", "tight", "timeout: 21m", "worker-0")
	for name, annotation := range map[string]string{"typo-key": "celhealth/mod: enforce", "typo-mode": "celhealth/mode: enforced", "typo-rules": "celhealth/rules: '[{kidn: A}]'"} {
		owner("HelmRelease", name, "waitStrategy: {name: legacy}")
		p.patch(t, p.object("helm.toolkit.fluxcd.io/v2", "HelmRelease", name), "metadata: {annotations: {"+annotation+"}}")
	}
	table := p.run(t, exitFailed, "scan", "--impact").output()
	assert.Contains(t, table, "annotation celhealth/mod has no effect")
	assert.Contains(t, table, "in enforce mode this would stall the release: annotation celhealth/mode")
	assert.Contains(t, table, "in enforce mode this would stall the release: annotation celhealth/rules")

	assert.Equal(t, []string{
		"annotated: worker-0 Failed to Current; suppress.settle", "remote: error", "tight: grace.period + suppress.hiddenRetry.settle",
		"typo-key: no wait; error", "typo-mode: error", "typo-rules: error", "workers: worker-1 Current to InProgress; grace.period; grace.period + suppress.hiddenRetry.settle",
		"broken-rule: error", "first: ", "listed: worker-1 Current to InProgress", "no-wait: no wait", "own-rule: ",
	}, impactRows(t, p.run(t, exitFailed, "scan", "--impact", "-o", "json")))

	user := p.via(c.User(t, p.namespace, allow("helmreleases", "list"), allow("kustomizations", "list")))
	assert.Contains(t, user.run(t, exitNotYet, "scan", "--impact").output(), "not compared: cannot read BareMetalHost objects")
}

func impactRows(t *testing.T, run *process) (rows []string) {
	t.Helper()
	var report struct {
		Releases []struct {
			Name, NoWait string
			Errors       []string
			Windows      []struct{ Key string }
			Differences  []struct {
				Name             string
				Stock, WithPacks struct{ Status string }
			}
		}
	}
	require.NoError(t, json.Unmarshal([]byte(run.stdout.String()), &report))
	for _, r := range report.Releases {
		var parts []string
		for _, d := range r.Differences {
			parts = append(parts, d.Name+" "+d.Stock.Status+" to "+d.WithPacks.Status)
		}
		for _, w := range r.Windows {
			parts = append(parts, w.Key)
		}
		if r.NoWait != "" {
			parts = append(parts, "no wait")
		}
		if len(r.Errors) > 0 {
			parts = append(parts, "error")
		}
		rows = append(rows, r.Name+": "+strings.Join(parts, "; "))
	}
	return rows
}
