package release_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/diff"
	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/model/release"
)

func parse(t *testing.T, source string) []*unstructured.Unstructured {
	t.Helper()
	objects, err := manifest.Parse("test", []byte(source))
	require.NoError(t, err)
	return objects
}

func withSpec(t *testing.T, spec string) *release.Release {
	t.Helper()
	return release.Of(parse(t, "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: web, namespace: flux}, spec: {"+spec+"}}")[0])
}

func TestStorage(t *testing.T) {
	for spec, want := range map[string]string{
		"":                      "flux/web",
		"targetNamespace: shop": "flux/shop-web",
		"targetNamespace: shop, releaseName: site, storageNamespace: store": "store/site",
		"releaseName: " + strings.Repeat("a", 53):                           "flux/" + strings.Repeat("a", 53),
		"targetNamespace: " + strings.Repeat("a", 50):                       "flux/" + strings.Repeat("a", 40) + "-6acc2a12b5df",
	} {
		assert.Equal(t, want, withSpec(t, spec).Record.String())
	}
}

func TestTimeout(t *testing.T) {
	r := withSpec(t, "timeout: 25m, upgrade: {timeout: 1h}")
	assert.Equal(t, 25*time.Minute, r.HelmTimeout("pending-install"))
	assert.Equal(t, time.Hour, r.HelmTimeout("pending-upgrade"))
	assert.Equal(t, 5*time.Minute, withSpec(t, "").HelmTimeout("deployed"))
}

func TestWithoutIgnored(t *testing.T) {
	const desired = "{apiVersion: a.io/v1, kind: Widget, metadata: {name: web, labels: {a.io/tier: front}, annotations: {k: v}}, spec: {size: 1, args: [a, b]}}"
	live := parse(t, "{apiVersion: a.io/v1, kind: Widget, metadata: {name: web, annotations: {k: v}}, spec: {size: 2, args: [x, b]}}")[0]
	const all = "metadata spec.args[0] spec.size"
	for rule, want := range map[string]string{
		"paths: [/spec/size, /spec/absent/a, /spec/args/9]":                  "metadata spec.args[0]",
		"paths: [/spec/args/0, /metadata/labels/a.io~1tier]":                 "spec.size",
		"paths: [/metadata, /kind]":                                          "spec.args[0] spec.size",
		"paths: ['']":                                                        "",
		"paths: [''], target: {group: a.io, kind: 'W.*', namespace: shop}":   "",
		"paths: [''], target: {name: we}":                                    all,
		"paths: [''], target: {version: v2}":                                 all,
		"paths: [''], target: {labelSelector: 'a.io/tier in (front)'}":       "",
		"paths: [''], target: {labelSelector: app.kubernetes.io/managed-by}": "",
		"paths: [''], target: {kind: Widget, annotationSelector: k=other}":   all,
	} {
		objects := parse(t, desired)
		kept, err := withSpec(t, "driftDetection: {ignore: [{"+rule+"}]}").WithoutIgnored(objects, "shop")
		require.NoError(t, err)
		assert.Equal(t, parse(t, desired), objects)
		assert.Equal(t, "Widget web", kept[0].GetKind()+" "+kept[0].GetName())
		found, _ := diff.Compare(kept[0].Object, live.Object, diff.Options{})
		var paths []string
		for _, d := range found {
			path, _, _ := strings.Cut(d.Path, ".labels")
			paths = append(paths, path)
		}
		assert.Equal(t, want, strings.Join(paths, " "), rule)
	}
	_, err := withSpec(t, "driftDetection: {ignore: [{paths: [/a], target: {name: '('}}]}").WithoutIgnored(nil, "")
	assert.ErrorContains(t, err, "spec.driftDetection.ignore[0].target")
}
