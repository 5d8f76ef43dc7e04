package flux_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func dependenciesOf(t *testing.T, packages ...string) []string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "go", append([]string{"list", "-deps"}, packages...)...).Output()
	require.NoError(t, err)
	return strings.Fields(string(out))
}

func TestTheReadersAddNoneOfWhatFluxhostLinks(t *testing.T) {
	// Every host has this client, which links Prometheus itself from controller-runtime v0.25.
	inHost := dependenciesOf(t, "sigs.k8s.io/controller-runtime/pkg/client")
	added := func(packages ...string) string {
		linked := slices.DeleteFunc(dependenciesOf(t, packages...), func(path string) bool { return slices.Contains(inHost, path) })
		return strings.Join(linked, "\n")
	}
	const heavy = `prometheus|controller-runtime/pkg/(manager|metrics)|client-go/tools/record|celhealth/pkg/packs`
	require.Regexp(t, heavy, added("../fluxhost"))
	assert.NotRegexp(t, heavy, added(".", "../kstatus"))
}
