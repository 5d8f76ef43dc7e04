package acceptance_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/pkg/health"
)

// startCheck starts a run over count failing hosts that no other run names.
func startCheck(t *testing.T, state string, run, count int) *exec.Cmd {
	t.Helper()
	var hosts strings.Builder
	for i := range count {
		fmt.Fprintf(&hosts, `{"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost", "metadata": {"name": "%d-%d"}, "status": {"errorCount": 1}}`, run, i)
	}
	cmd := exec.CommandContext(t.Context(), binary, "check", "--packs", "metal3.io", "--state", state)
	cmd.Stdin = strings.NewReader(hosts.String())
	require.NoError(t, cmd.Start())
	return cmd
}

func timers(t *testing.T, state string) int {
	t.Helper()
	var history health.History
	require.NoError(t, history.UnmarshalJSON([]byte(readFile(t, state))))
	return history.Len()
}

func TestConcurrentRunsLoseNoTimers(t *testing.T) {
	state := filepath.Join(t.TempDir(), "state.json")
	var runs []*exec.Cmd
	for run := range 12 {
		runs = append(runs, startCheck(t, state, run, 10))
	}
	for _, cmd := range runs {
		assert.EqualError(t, cmd.Wait(), "exit status 3")
	}
	assert.Equal(t, 120, timers(t, state))
}

func TestAKilledRunLeavesAWholeFileAndNoLock(t *testing.T) {
	const batch = 1000
	state := filepath.Join(t.TempDir(), "state.json")
	began := time.Now()
	require.EqualError(t, startCheck(t, state, 0, batch).Wait(), "exit status 3")
	whole, r := time.Since(began), rand.New(rand.NewPCG(1, 1))
	for run := 1; run <= 15; run++ {
		before := timers(t, state)
		cmd := startCheck(t, state, run, batch)
		time.Sleep(time.Duration(r.Float64() * 1.5 * float64(whole)))
		if err := cmd.Process.Kill(); err != nil {
			require.ErrorIs(t, err, os.ErrProcessDone)
		}
		require.Error(t, cmd.Wait())
		require.Contains(t, []int{before, before + batch}, timers(t, state))
	}
	require.EqualError(t, startCheck(t, state, 99, 1).Wait(), "exit status 3")
}
