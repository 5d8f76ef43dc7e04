package helm_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/helm"
)

func decode(t *testing.T, status, data string) *helm.Release {
	t.Helper()
	release, err := helm.Decode(record("Secret", 1, status, []byte(data)))
	require.NoError(t, err)
	return release
}

func TestObjectsAreSoughtInTheReleasesNamespace(t *testing.T) {
	data := strings.Replace(payload(t, "{apiVersion: v1, kind: Service, metadata: {name: web}}"), "{", `{"namespace": "shop",`, 1)
	assert.Equal(t, []bundle.Ref{{APIVersion: "v1", Kind: "Service", Namespace: "shop", Name: "web"}}, decode(t, "deployed", data).Set().Refs())
}

func TestManifestsThatHelmAccepts(t *testing.T) {
	const service = "apiVersion: v1\nkind: Service\nmetadata: {name: web}\n"
	for _, source := range []string{
		"kind: Service\n" + service,
		"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: lost}\n" + service,
		`{"apiVersion": v1, kind: Service, metadata: {name: web}}`,
		"{apiVersion: v1, kind: Service, metadata: {name: web, namespace: 7}}",
		"{apiVersion: v1, kind: Service, metadata: {name: web, generateName: web-}}",
		service + "...\nignored: true\n",
	} {
		set := decode(t, "deployed", payload(t, source)).Set()
		assert.Equal(t, []bundle.Ref{{APIVersion: "v1", Kind: "Service", Namespace: "prod", Name: "web"}}, set.Refs(), source)
		_, err := bundle.Assess(t.Context(), nil, set, bundle.Options{})
		assert.NoError(t, err, source)
	}
}

func TestObjectsWithOnlyAGenerateName(t *testing.T) {
	task := func(name, release string, day int, stalled string) string {
		return fmt.Sprintf(`{apiVersion: a.io/v1, kind: Task, status: {conditions: [{type: Stalled, status: "%s"}]}, metadata: {name: %s, generateName: task-, namespace: prod,
  creationTimestamp: "2026-01-0%dT00:00:00Z", annotations: {meta.helm.sh/release-name: %s, meta.helm.sh/release-namespace: prod}}}`+"\n---\n", stalled, name, day, release)
	}
	ev, err := health.New(nil, health.Options{})
	require.NoError(t, err)
	for _, tc := range []struct{ status, live, want string }{
		{"deployed", task("old", "shop", 1, "False") + task("new", "shop", 2, "True") + task("other", "blog", 3, "False"), "new Failed"},
		{"deployed", task("old", "shop", 1, "True") + task("new", "shop", 2, "False") + task("new", "shop", 2, "False"), "new Current"},
		{"deployed", task("other", "blog", 3, "True"), "task-* Current"},
		{"pending-install", "", "task-* NotFound"},
	} {
		release := decode(t, tc.status, payload(t, "{apiVersion: a.io/v1, kind: Task, metadata: {generateName: task-}}"))
		assert.Equal(t, []bundle.Ref{{APIVersion: "a.io/v1", Kind: "Task", Namespace: "prod"}}, release.Unnamed())
		set := release.Set()
		set.Live, err = manifest.Parse("live", []byte(tc.live))
		require.NoError(t, err)
		v, err := release.Assess(t.Context(), ev, set, bundle.Options{})
		require.NoError(t, err)
		require.Len(t, v.Items, 2)
		assert.Equal(t, tc.want, fmt.Sprint(v.Items[1].Name, " ", v.Items[1].Status))
	}
}

func TestAdviceToDeleteARecordWaitsForTheDeadline(t *testing.T) {
	stored := record("Secret", 1, "pending-upgrade", []byte(payload(t, "")))
	require.NoError(t, unstructured.SetNestedField(stored.Object, "1000000000", "metadata", "labels", "createdAt"))
	release, err := helm.Decode(stored)
	require.NoError(t, err)
	for age, advised := range map[time.Duration]bool{7 * time.Second: false, 15 * time.Minute: true} {
		ev, err := health.New(nil, health.Options{Now: func() time.Time { return time.Unix(1e9, 0).Add(age) }})
		require.NoError(t, err)
		v, err := release.Assess(t.Context(), ev, release.Set(), bundle.Options{})
		require.NoError(t, err)
		assert.Equal(t, advised, strings.Contains(v.Message, "delete this record"), v.Message)
	}
}
