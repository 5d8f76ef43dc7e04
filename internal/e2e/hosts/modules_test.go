package hosts_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/pkg/packs"
)

const root = "../../.."

func goCommand(t *testing.T, dir string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), "GOWORK=off"), &stderr
	out, err := cmd.Output()
	require.NoError(t, err, "go %s:\n%s", args, &stderr)
	return string(out)
}

// Not parallel: on a cold cache the build would starve the tests that keep time.
func TestBuildsFromAVendorFolder(t *testing.T) {
	checkout, err := filepath.Abs(root)
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/vendored")))
	goCommand(t, dir, "mod", "init", "scratch")
	goCommand(t, dir, "mod", "edit", "-require=github.com/celhealth/celhealth@v0.0.0", "-replace=github.com/celhealth/celhealth="+checkout)
	goCommand(t, dir, "mod", "tidy")
	goCommand(t, dir, "mod", "vendor")
	assert.NoDirExists(t, filepath.Join(dir, "vendor", "helm.sh"))

	// Without -trimpath the build cache would miss in every new folder.
	assert.Equal(t, fmt.Sprintln(len(packs.Names()), true), goCommand(t, dir, "run", "-mod=vendor", "-trimpath", "."))
}

// The tests build the examples with this module's go.mod, and users with theirs.
func TestExamplesUseTheTestedVersions(t *testing.T) {
	t.Parallel()
	versions := func(dir string) map[string]string {
		var file struct {
			Require []struct{ Path, Version string }
		}
		require.NoError(t, json.Unmarshal([]byte(goCommand(t, dir, "mod", "edit", "-json")), &file))
		all := map[string]string{}
		for _, r := range file.Require {
			all[r.Path] = r.Version
		}
		return all
	}
	tested := versions(".")
	used := goCommand(t, root+"/examples/hosts", "list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}", "./...")
	require.Contains(t, used, "helm.sh/helm/v4")
	for path, version := range versions(root + "/examples/hosts") {
		if strings.Contains(used, path+"\n") {
			assert.Equal(t, tested[path], version, path)
		}
	}
}
