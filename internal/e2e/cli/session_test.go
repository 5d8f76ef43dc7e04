package cli_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

var timestamp = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:]{8}Z`)

// docs/clusters.md quotes testdata/session.txt.
func TestTheDocumentedSession(t *testing.T) {
	t.Parallel()
	c := harness.Shared(t)
	c.Create(t, "", "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}")
	p := place{c.Access, c, "shop"}
	var session strings.Builder
	start := func(command string) *process {
		fmt.Fprintf(&session, "$ celhealth %s\n", command)
		return p.start(t, strings.Fields(command)...)
	}
	finish := func(run *process, code int) {
		fmt.Fprintln(&session, timestamp.ReplaceAllString(run.exits(t, code).output(), "2026-06-09T17:00:00Z"))
	}

	p.host(t, "worker-0", harness.HostHealthy)
	worker := p.host(t, "worker-1", harness.HostProvisioning)
	finish(start("status bmh -n shop"), exitNotYet)

	wait := start("wait bmh/worker-1 -n shop --timeout 30m")
	wait.logs(t, "is InProgress")
	p.PatchStatus(t, worker, harness.HostHealthy)
	finish(wait, exitCurrent)

	p.install(t, p.Helm(t, p.namespace), configMap("web", "x"), deployment("web"))
	p.scaleWeb(t, 5)
	finish(start("release web -n shop"), exitNotYet)

	want, err := os.ReadFile("testdata/session.txt")
	require.NoError(t, err)
	assert.Equal(t, string(want), strings.TrimSuffix(session.String(), "\n"))
}
