package acceptance_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers are those of docs/architecture.md, from the bottom. A package may import
// its own layer and those below it.
var layers = [][]string{
	{"internal/base/"},
	{"pkg/health", "pkg/packs", "pkg/bundle", "pkg/helm", "pkg/fleet", "pkg/historystore"},
	{"internal/model/"},
	{"internal/cluster/", "internal/hosts/", "internal/authoring/"},
	{"pkg/flux", "pkg/fluxhost", "pkg/fleethost", "pkg/kstatus", "pkg/healthtest"},
	{"internal/command/", "cmd/", "examples/", "internal/acceptance", "schemas"},
}

// layerOf also returns the entry that the package falls under.
func layerOf(t *testing.T, path string) (int, string) {
	t.Helper()
	for i, entries := range layers {
		for _, entry := range entries {
			if path == entry || (strings.HasSuffix(entry, "/") && strings.HasPrefix(path, entry)) {
				return i, entry
			}
		}
	}
	require.FailNow(t, "give the package a layer", path)
	return 0, ""
}

func TestImportsGoOneWay(t *testing.T) {
	const module = "github.com/celhealth/celhealth/"
	list := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...")
	list.Env = append(list.Environ(), "GOWORK=off") // a workspace would add the nested modules
	out, err := list.Output()
	require.NoError(t, err)
	require.Contains(t, string(out), module+"pkg/health ")
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		own, folder := layerOf(t, strings.TrimPrefix(paths[0], module))
		for _, path := range paths[1:] {
			if path, ours := strings.CutPrefix(path, module); ours {
				other, otherFolder := layerOf(t, path)
				isSideways := other == own && otherFolder != folder && strings.HasPrefix(folder, "internal/")
				assert.False(t, other > own || isSideways, "%s imports %s", paths[0], path)
			}
		}
	}
}
