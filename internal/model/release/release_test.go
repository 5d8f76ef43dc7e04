package release_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/model/release"
)

func read(t *testing.T, kind, fields string) *release.Release {
	t.Helper()
	return release.Of(parse(t, "{apiVersion: a.io/v1, kind: "+kind+", metadata: {name: web, namespace: ns}, "+fields+"}")[0])
}

func TestMembers(t *testing.T) {
	const (
		inventory = "status: {inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}, {id: ns_web_a.io_Kustomization, v: v1}, {id: _a__b_a.io_Role, v: v1}]}}"
		checks    = "healthChecks: [{kind: Deployment, name: web, namespace: shop}, {kind: StatefulSet, name: db}]"
	)
	for _, tt := range []struct{ kind, fields, want string }{
		{"Kustomization", inventory, "apps/v1 Deployment/shop/web, a.io/v1 Role/a:b"},
		{"Kustomization", inventory + ", spec: {" + checks + "}", "apps/v1 Deployment/shop/web, a.io/v1 Role/a:b, apps/v1 StatefulSet/db"},
		{"Kustomization", inventory + ", spec: {wait: true, " + checks + "}", "apps/v1 Deployment/shop/web, a.io/v1 Role/a:b"},
		{"BundleDeployment", "status: {resources: [{apiVersion: v1, kind: Service, namespace: shop, name: web}]}", "v1 Service/shop/web"},
		{"Application", `status: {resources: [{group: apps, version: v1, kind: Deployment, namespace: shop, name: web},
			{version: v1, kind: Pod, name: hook, hook: true}, {version: v1, kind: Pod, name: old, requiresPruning: true}]}`, "apps/v1 Deployment/shop/web"},
	} {
		var got []string
		for _, ref := range read(t, tt.kind, tt.fields).Members() {
			got = append(got, ref.APIVersion+" "+ref.String())
		}
		assert.Equal(t, tt.want, strings.Join(got, ", "), tt.fields)
	}
	assert.Error(t, read(t, "Kustomization", "status: {inventory: {entries: [{id: web}]}}").Fault)
}

func TestRemote(t *testing.T) {
	for fields, want := range map[string]bool{
		"server: 'https://kubernetes.default.svc'": false, "name: in-cluster": false, "name: edge": true, "server: 'https://edge.example'": true,
	} {
		assert.Equal(t, want, read(t, "Application", "spec: {destination: {"+fields+"}}").Remote, fields)
	}
	for namespace, want := range map[string]bool{"fleet-local": false, "fleet-default": true} {
		obj := read(t, "BundleDeployment", "").Object
		obj.SetLabels(map[string]string{"fleet.cattle.io/cluster-namespace": namespace})
		assert.Equal(t, want, release.Of(obj).Remote, namespace)
	}
}

func TestOnlyTheSameUserHasTheSameCredentials(t *testing.T) {
	elsewhere := withSpec(t, "").Object
	elsewhere.SetNamespace("other")
	seen := map[string]bool{release.Of(elsewhere).Credentials: true}
	for _, spec := range []string{"", "serviceAccountName: a", "serviceAccountName: b", "kubeConfig: {secretRef: {name: a}}", "kubeConfig: {secretRef: {name: a, key: b}}"} {
		credentials := withSpec(t, spec).Credentials
		assert.NotContains(t, seen, credentials, spec)
		assert.Equal(t, credentials, withSpec(t, "timeout: 1h, "+spec).Credentials)
		seen[credentials] = true
	}
}
