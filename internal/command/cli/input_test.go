package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o700))
		require.NoError(t, os.WriteFile(name, []byte(content), 0o600))
	}
}

const downDisk = "{apiVersion: a.io/v1, kind: Disk, metadata: {name: a}, status: {up: false}}"

func TestOneFolderServesEveryCommand(t *testing.T) {
	inFolder(t, map[string]string{
		"shared/disk.yaml": downDisk, "shared/rules.yaml": diskRules,
		"shared/rules_test.yaml": "{rules: [.], tests: [{name: a, file: disk.yaml, expect: {status: InProgress}}]}",
		"repo/values.yaml":       "replicas: 2", "repo/fleet.yaml": "diff: {}", "repo/kustomization.yaml": "resources: [linked]",
	})
	require.NoError(t, os.Symlink("../shared", "repo/linked"))
	const check = "check repo --rules repo --state repo/state.json --now "
	for _, tt := range []struct {
		args string
		code int
		want string
	}{
		{check + "2026-01-01T00:00:00Z", 3, "Disk/a  InProgress"},
		{check + "2026-01-01T00:05:00Z --desired repo", 1, "Disk/a  Failed"},
		{"export --for repo --rules repo", 0, "kind: Disk"},
		{"lint repo -o json", 0, `"rules": 1`},
		{"test repo", 0, "1 passed"},
	} {
		got := celhealth(t, "", tt.args)
		assert.Equal(t, tt.code, got.code, "%s: %s", tt.args, got.stderr)
		assert.Contains(t, got.stdout, tt.want, tt.args)
		if tt.code != 0 {
			assert.Contains(t, got.stderr, "warning: skipped repo/linked/rules.yaml: it holds no Kubernetes objects")
			assert.Contains(t, got.stderr, "warning: skipped 1 more file with no Kubernetes objects")
			assert.NotContains(t, got.stderr, "state.json")
		}
	}
}

func TestAFolderWithOnlyAKustomizationIsNotHealthy(t *testing.T) {
	for content, want := range map[string]string{"resources: [../base]": "kustomize build", "": "holds no objects"} {
		inFolder(t, map[string]string{"base/a.yaml": downDisk, "app/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n" + content})
		got := celhealth(t, "", "check app")
		assert.Equal(t, 2, got.code)
		assert.Contains(t, got.stderr, want)
	}
}

func TestObjectsBesideAKustomization(t *testing.T) {
	const (
		header = "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n"
		edits  = "resources: [a.yaml]\nnamespace: shop\npatches: [{patch: '[]'}]\nconfigMapGenerator: [{name: a}]"
		build  = "kustomize build"
	)
	for _, tt := range []struct {
		kustomization, args string
		code                int
		want                string
	}{
		{edits, "check app", 0, "Disk/a"},
		{edits, "check app/a.yaml app/kustomization.yaml", 0, "Disk/a"},
		{edits, "check app --desired app/a.yaml", 0, "Disk/a"},
		{edits, "check app/a.yaml --desired app", 2, build},
		{edits, "check app/kustomization.yaml", 2, build},
		{"resources: [a.yaml]", "check app --desired app/a.yaml --desired app/kustomization.yaml", 0, "Disk/a"},
		{"resources: [a.yaml, ../base]", "check app base", 0, "Disk/b"},
		{"resources: [a.yaml, ../base]", "check .", 0, "Disk/b"},
		{"resources: [a.yaml, ../base]", "check app", 3, build},
		{"resources: [a.yaml, ../base]", "check app --desired app/a.yaml", 3, build},
		{"resources: [a.yaml, ../base]", "check app --rules .failing.yaml", 1, build},
		{"resources: [a.yaml, ../base]", "export --for app/a.yaml --for app/kustomization.yaml --rules .failing.yaml", 0, "kind: Disk"},
		{"resources: [https://example.com/a.yaml]", "check app", 3, build},
		{"bases: [../base]", "check app", 3, build},
		{"components: [../base]", "check app", 3, build},
		{"helmCharts: [{name: web}]", "check app", 3, build},
		{"generators: [a.yaml]", "check app", 3, build},
	} {
		inFolder(t, map[string]string{
			"app/kustomization.yaml": header + tt.kustomization, "app/a.yaml": downDisk,
			"base/b.yaml":   "{apiVersion: a.io/v1, kind: Disk, metadata: {name: b}}",
			".failing.yaml": "[{apiVersion: a.io/v1, kind: Disk, failed: '!status.up', current: status.up}]",
		})
		got := celhealth(t, "", tt.args)
		assert.Equal(t, tt.code, got.code, "%s: %s: %s", tt.kustomization, tt.args, got.stderr)
		assert.Contains(t, got.stdout+got.stderr, tt.want, "%s: %s", tt.kustomization, tt.args)
	}
}

func TestAFolderOfRules(t *testing.T) {
	const release = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\n"
	for _, tt := range []struct {
		other string
		code  int
		want  string
	}{
		{"{{ template }}: [", 1, "Failed"},
		{"[{op: remove, path: /a}, {apiVersion: v1, kind: Pod, name: a}]", 1, "Failed"},
		{release + "spec: {}", 1, "Failed"},
		{release + "spec: {healthCheckExprs: [{apiVersion: a.io/v1, kind: Disk, current: 'true'}]}", 0, "Current"},
		{"[{apiVersion: a.io/v1, healthy: a}]", 2, "healthy: unknown key"},
		{"{apiVersion: a.io/v1, current: a}", 2, "must be an item of a list"},
		{"- apiVersion: a.io/v1\n  current: 'a", 2, "invalid YAML"},
		{"```\n- apiVersion: a.io/v1\n  current: a\n```", 2, "which are Markdown"},
		{release + "metadata: {annotations: {celhealth/rules: '['}}", 2, "invalid YAML"},
	} {
		inFolder(t, map[string]string{"rules/a.yaml": diskRules, "rules/b.yaml": tt.other, "none/a.yaml": downDisk})
		got := celhealth(t, downDisk, "check --rules rules")
		assert.Equal(t, tt.code, got.code, tt.other)
		assert.Contains(t, got.stdout+got.stderr, tt.want, tt.other)
	}
	assert.Contains(t, celhealth(t, downDisk, "check --rules none").stderr, "none: the folder has no rules")
}
