package hosts_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

// patience bounds what takes seconds on an idle machine. It is less than the
// three minutes after which Helm looks again by itself.
const patience = 2 * time.Minute

// task is a wait or a process that runs beside the test.
type task struct {
	cancel context.CancelFunc
	done   chan struct{}
	err    error

	harness.Log
}

// startTask runs f until it returns or the test ends. f may log to the task.
func startTask(t *testing.T, f func(context.Context, *task) error) *task {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	k := &task{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(k.done)
		k.err = f(ctx, k)
	}()
	t.Cleanup(func() {
		<-k.done
		if t.Failed() {
			t.Log(k.String())
		}
	})
	return k
}

// startProcess sends stop to the process when the task is cancelled. If it
// fails, the task's error is the last line that it printed.
func startProcess(t *testing.T, stop os.Signal, binary string, args ...string) *task {
	t.Helper()
	cache := t.TempDir()
	return startTask(t, func(ctx context.Context, k *task) error {
		cmd := exec.CommandContext(ctx, binary, args...)
		cmd.Env = append(os.Environ(), "KUBECACHEDIR="+cache)
		cmd.Stdout, cmd.Stderr = k, k
		cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(stop) }, patience
		if err := cmd.Run(); err != nil {
			lines := strings.Split(strings.TrimSpace(k.String()), "\n")
			return fmt.Errorf("%w: %s", err, lines[len(lines)-1])
		}
		return nil
	})
}

func (k *task) awaitLog(t *testing.T, text string) {
	t.Helper()
	require.Eventually(t, func() bool { return strings.Contains(k.String(), text) }, patience, 20*time.Millisecond, "waiting for %q", text)
}

func (k *task) ended() bool {
	select {
	case <-k.done:
		return true
	default:
		return false
	}
}

func (k *task) result() error {
	<-k.done
	return k.err
}

func (k *task) stop() error {
	k.cancel()
	return k.result()
}
