package manifest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/manifest"
)

// tree makes files in a new working directory. A content of "-> target" is a link.
func tree(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o700))
		if target, isLink := strings.CutPrefix(content, "-> "); isLink {
			require.NoError(t, os.Symlink(target, name))
		} else {
			require.NoError(t, os.WriteFile(name, []byte(content), 0o600))
		}
	}
}

func object(kind string) string { return "{apiVersion: v1, kind: " + kind + "}" }

func readKinds(in manifest.Input, paths ...string) (kinds, skipped []string, err error) {
	in.Skipped = func(why error) {
		name, _, _ := strings.Cut(filepath.ToSlash(why.Error()), ":")
		skipped = append(skipped, name)
	}
	err = in.Read(paths, func(u *unstructured.Unstructured) error {
		kinds = append(kinds, u.GetKind())
		return nil
	})
	return kinds, skipped, err
}

func TestFolders(t *testing.T) {
	tree(t, map[string]string{
		"in/b.yml": object("B"), "in/a/c.JSON": object("C"), "in/notes.txt": object("Notes"), "in/.git/d.yaml": object("D"), "in/.e.yaml": object("E"),
		"in/fleet.yaml": "diff: {}", "in/state.json": `{"version": 1}`,
		"elsewhere/f.yaml": object("F"), "in/linked": "-> ../elsewhere", "in/twice": "-> linked", "in/a/loop": "-> ..", "in/z.yaml": "-> b.yml",
	})
	kinds, skipped, err := readKinds(manifest.Input{Stdin: strings.NewReader(yamlB), Except: "./in/state.json"}, "in", "-", "in/notes.txt")
	require.NoError(t, err)
	assert.Equal(t, []string{"C", "B", "F", "Pod", "Notes"}, kinds)
	assert.Empty(t, skipped)
}

func TestInputWithoutObjectsIsReportedBesideOthers(t *testing.T) {
	tree(t, map[string]string{"a.yaml": object("A"), "empty.yaml": "# none\n", "list.json": `{"kind": "List", "items": []}`, "bare/notes.txt": ""})
	_, skipped, err := readKinds(manifest.Input{Stdin: strings.NewReader("")}, "a.yaml", "empty.yaml", "-", "list.json", "bare")
	require.NoError(t, err)
	assert.Equal(t, []string{"empty.yaml", "standard input", "list.json", "1 more file with no Kubernetes objects"}, skipped)
	_, skipped, err = readKinds(manifest.Input{}, "a.yaml", "bare")
	require.NoError(t, err)
	assert.Equal(t, []string{"bare"}, skipped)

	_, skipped, err = readKinds(manifest.Input{}, "empty.yaml")
	require.NoError(t, err)
	assert.Empty(t, skipped)
}

func TestWhatElseAFolderMayHold(t *testing.T) {
	const kustomization, build = "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n", "pass the output of kustomize build"
	// A file without a fault is skipped.
	for _, tt := range []struct{ name, content, fault string }{
		{"values.yaml", "replicas: 2", ""},
		{"Chart.yaml", "apiVersion: v2\nname: web", ""},
		{"patch.json", `[{"op": "remove", "path": "/a"}]`, ""},
		{"rules.yaml", "- {apiVersion: a.io/v1, kind: A, current: ok}", ""},
		{"kustomization.yaml", kustomization + "resources: [a.yaml]", ""},
		{"sub/kustomization.yaml", "resources: [../a.yaml]", ""},

		{"kustomization.yaml", kustomization + "resources: [a.yaml]\nnamespace: shop", build},
		{"kustomization.yaml", "resources: [../base]", build},
		{"kustomization.yaml", "resources: [https://example.com/app.yaml]", build},
		{"kustomization.yaml", "resources: [absent.yaml]", build},
		{"component.yaml", "{apiVersion: kustomize.config.k8s.io/v1alpha1, kind: Component, patches: []}", build},
		{"pods.yaml", "error: You must be logged in to the server", "not a Kubernetes object"},
		{"pods.yaml", "Unable to connect to the server: EOF", "not a Kubernetes object"},
		{"pods.yaml", "apiVersion: v1\nitems:\n- " + object("A"), "kind is missing"},
		{"pods.yaml", "metadata: {name: a}", "apiVersion is missing"},
		{"mixed.yaml", "replicas: 2\n---\n" + object("A"), "what comes before it is not"},
		{"template.yaml", "{{- if .Values.on }}", "invalid YAML"},
	} {
		tree(t, map[string]string{"in/a.yaml": object("A"), "base/b.yaml": object("B"), "in/" + tt.name: tt.content})
		_, _, err := readKinds(manifest.Input{}, "in")
		if tt.fault == "" {
			assert.NoError(t, err, tt.content)
		} else {
			assert.ErrorContains(t, err, tt.fault, tt.content)
		}
		kinds, skipped, err := readKinds(manifest.Input{BestEffort: tt.fault != ""}, "in")
		require.NoError(t, err)
		assert.Equal(t, []string{"A", "in/" + tt.name}, append(kinds, skipped...))
	}
}

func TestANamedFileMustHoldObjects(t *testing.T) {
	tree(t, map[string]string{"values.yaml": "replicas: 2", "in/gone": "-> absent"})
	for path, want := range map[string]string{"values.yaml": "not a Kubernetes object", "in": "cannot follow the link"} {
		_, _, err := readKinds(manifest.Input{BestEffort: true}, path)
		assert.ErrorContains(t, err, want)
	}
}
