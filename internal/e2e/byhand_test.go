package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestWhatKubectlAddsIsDrift(t *testing.T) {
	t.Parallel()
	const (
		web = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}}, template: {
  metadata: {labels: {app: web}},
  spec: {nodeSelector: {os: linux}, containers: [{name: web, image: web, env: [{name: A, value: a}], ports: [{containerPort: 80}]}]}}}}`
		pod   = "spec.template.spec."
		patch = "patch deploy/web -p "
	)
	cluster := harness.Shared(t)
	ev, err := health.New(nil, health.Options{})
	require.NoError(t, err)
	for command, want := range map[string]string{
		"set env deploy/web DEBUG=1":                       pod + "containers[name=web].env[name=DEBUG]",
		"set resources deploy/web --limits cpu=1":          pod + "containers[name=web].resources.limits.cpu",
		"label deploy/web team=a":                          "metadata.labels.team",
		"scale deploy/web --replicas 3":                    "spec.replicas",
		"rollout pause deploy/web":                         "spec.paused",
		"rollout restart deploy/web":                       "",
		"annotate deploy/web kubernetes.io/change-cause=x": "",
		"annotate deploy/web bounce=2026-01-01T00:00:00Z":  "",

		patch + `{"spec":{"template":{"spec":{"containers":[{"name":"debug","image":"x"}]}}}}`:                                pod + "containers[name=debug]",
		patch + `{"spec":{"template":{"spec":{"containers":[{"name":"web","ports":[{"containerPort":80,"name":"http"}]}]}}}}`: pod + "containers[name=web].ports[containerPort=80,protocol=TCP].name",
		patch + `{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}`:                                              pod + "nodeSelector.disk",
		patch + `{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}`:                                      pod + "tolerations",
	} {
		set := bundle.Set{Namespace: cluster.Namespace(t)}
		set.Desired, err = manifest.Parse("web.yaml", []byte(web))
		require.NoError(t, err)
		cluster.Create(t, set.Namespace, web)
		kubectl := func(args string) []byte {
			out, err := exec.CommandContext(t.Context(), filepath.Join(os.Getenv("KUBEBUILDER_ASSETS"), "kubectl"),
				append(strings.Fields(args), "--kubeconfig", cluster.Kubeconfig, "--cache-dir", t.TempDir(), "-n", set.Namespace)...).Output()
			require.NoError(t, err, args)
			return out
		}
		kubectl(command)
		set.Live, err = manifest.Parse("live.json", kubectl("get deploy/web -o json --show-managed-fields"))
		require.NoError(t, err)
		v, err := bundle.Assess(t.Context(), ev, set, bundle.Options{})
		require.NoError(t, err)
		if item := v.Items[0]; want == "" {
			assert.Nil(t, item.Drift, command)
		} else if assert.NotNil(t, item.Drift, command) {
			assert.Equal(t, []string{want}, item.Drift.Paths, command)
			assert.Contains(t, item.Message, "is not in the manifest (set by kubectl", command)
		}
	}
}
