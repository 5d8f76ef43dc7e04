package bundle_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

type objects = []*unstructured.Unstructured

// evaluator judges a Widget by status.phase, at a time that stands still.
func evaluator(t testing.TB) *health.Evaluator {
	t.Helper()
	rules, err := health.ParseRules("rules", []byte(`
- apiVersion: example.com/v1
  kind: Widget
  inProgress: status.phase == 'Busy'
  failed: status.phase in ['Broken', 'Flaky']
  grace: {period: 5m, unless: status.phase == 'Broken'}
  deadline: {after: 1h}
  current: status.phase == 'Up'
  message: status.phase`))
	require.NoError(t, err)
	defaults, err := packs.Load("helm")
	require.NoError(t, err)
	ev, err := health.New(rules, health.Options{Defaults: defaults, Now: func() time.Time { return time.Unix(1e9, 0) }})
	require.NoError(t, err)
	return ev
}

func parse(t testing.TB, documents ...string) objects {
	t.Helper()
	parsed, err := manifest.Parse("test", []byte(strings.Join(documents, "\n---\n")))
	require.NoError(t, err)
	return parsed
}

// doc writes an object. id is name or namespace/name.
func doc(apiVersion, kind, id, metadata, body string) string {
	namespace, name, ok := strings.Cut(id, "/")
	if !ok {
		namespace, name = "", id
	}
	return fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: %q, namespace: %q, %s}\n%s", apiVersion, kind, name, namespace, metadata, body)
}

func widget(id, phase string, replicas int) string {
	return doc("example.com/v1", "Widget", id, "", fmt.Sprintf("spec: {replicas: %d}\nstatus: {phase: %s}", replicas, phase))
}

func config(id, value, annotations string) string {
	return doc("v1", "ConfigMap", id, "annotations: {"+annotations+"}", "data: {key: "+value+"}")
}

func record(id string, revision int, status string) string {
	namespace, name, _ := strings.Cut(id, "/")
	return doc("v1", "Secret", fmt.Sprintf("%s/sh.helm.release.v1.%s.v%d", namespace, name, revision),
		fmt.Sprintf(`labels: {owner: helm, name: %s, version: "%d", status: %s}`, name, revision, status), "")
}

func assess(t testing.TB, set bundle.Set, opts bundle.Options) bundle.Verdict {
	t.Helper()
	v, err := bundle.Assess(t.Context(), evaluator(t), set, opts)
	require.NoError(t, err)
	return v
}

func outline(v bundle.Verdict) string {
	var rows []string
	for _, item := range v.Items {
		rows = append(rows, fmt.Sprint(item.Ref, " ", item.Status, " ", item.Reason))
	}
	return strings.Join(rows, ", ")
}
