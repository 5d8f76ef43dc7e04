package cli_test

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

// For a moment as it starts, the server's discovery lacks the groups of CRDs.
func TestARestartingServerHidesNoCustomResource(t *testing.T) {
	t.Parallel()
	c := harness.Start(t)
	p := placeIn(t, c)
	p.host(t, "a", harness.HostProvisioning)
	host := file(t, harness.Host("a"))
	wait := p.start(t, "wait", "--for", "delete", "bmh/a", "--timeout", "0")
	wait.logs(t, "Exists")
	for range 2 {
		c.StopAPIServer(t)
		var (
			started atomic.Bool
			wg      sync.WaitGroup
		)
		for _, args := range [][]string{{"scan"}, {"wait", "--for", "delete", "-f", host, "--timeout", "200ms"}} {
			wg.Go(func() {
				for !started.Load() {
					out, err := p.command(t, args...).CombinedOutput()
					assert.Error(t, err, "%s: %s", args, out)
				}
			})
		}
		c.StartAPIServer(t)
		require.Eventually(t, func() bool {
			out, _ := p.command(t, "status", "bmh/a").Output()
			return strings.Contains(string(out), "provisioning")
		}, patience, 100*time.Millisecond)
		started.Store(true)
		wg.Wait()
	}
	assert.True(t, wait.running(), wait.output())
	wait.interrupt(t)
}
