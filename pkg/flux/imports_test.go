package flux_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheReadersLinkNoneOfWhatFluxhostDoes(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".", "../kstatus").Output()
	require.NoError(t, err)
	dependencies := strings.Fields(string(out))
	require.Contains(t, dependencies, "sigs.k8s.io/controller-runtime/pkg/client")
	for _, path := range dependencies {
		assert.NotRegexp(t, `prometheus|controller-runtime/pkg/(manager|metrics)|client-go/tools/record|celhealth/pkg/packs`, path)
	}
}
