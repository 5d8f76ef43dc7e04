// Package cli_test runs the celhealth binary against a real API server.
package cli_test

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }

const (
	exitCurrent, exitFailed, exitBadInput, exitNotYet = 0, 1, 2, 3

	// patience bounds steps that take a moment on an idle machine.
	patience = 2 * time.Minute
)

// process is one run of celhealth.
type process struct {
	cmd            *exec.Cmd
	stdout, stderr harness.Log
	done           chan struct{}
}

func (p place) command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	binary := harness.Build(t, "github.com/celhealth/celhealth/cmd/celhealth")
	cmd := exec.CommandContext(t.Context(), binary, append([]string{"--kubeconfig", p.Kubeconfig, "-n", p.namespace}, args...)...)
	cmd.Env = append(os.Environ(), "HELM_DRIVER=", "TERM=xterm")
	return cmd
}

func (p place) start(t *testing.T, args ...string) *process {
	t.Helper()
	return launch(t, p.command(t, args...))
}

func (p place) run(t *testing.T, code int, args ...string) *process {
	t.Helper()
	return p.start(t, args...).exits(t, code)
}

func launch(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{cmd: cmd, done: make(chan struct{})}
	cmd.Stdout = &p.stdout
	if cmd.Stderr == nil {
		cmd.Stderr = &p.stderr
	}
	require.NoError(t, cmd.Start())
	go func() {
		defer close(p.done)
		_ = cmd.Wait() // exits checks the code
	}()
	t.Cleanup(func() { <-p.done })
	return p
}

// onTerminal gives the command a terminal for standard error. shown waits until
// the command has ended, and returns all that it wrote there.
func onTerminal(t *testing.T, cmd *exec.Cmd) (p *process, shown func() string) {
	t.Helper()
	screen, terminal, err := pty.Open()
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, screen.Close()) })
	cmd.Stderr = terminal
	p = launch(t, cmd)
	require.NoError(t, terminal.Close())
	copied := make(chan struct{})
	go func() {
		defer close(copied)
		_, _ = io.Copy(&p.stderr, screen) // ends with an error when the process does
	}()
	return p, func() string {
		<-copied
		return p.stderr.String()
	}
}

func (p *process) output() string { return p.stderr.String() + p.stdout.String() }

func (p *process) exits(t *testing.T, code int) *process {
	t.Helper()
	select {
	case <-p.done:
	case <-time.After(patience):
		require.FailNow(t, "still running", p.output())
	}
	require.Equal(t, code, p.cmd.ProcessState.ExitCode(), p.output())
	return p
}

// logs waits for more progress, up to and including text.
func (p *process) logs(t *testing.T, text string) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		running := p.running()
		if p.stderr.SkipPast(text) {
			return
		}
		require.True(t, running && time.Now().Before(deadline), "never logged %q:\n%s", text, p.output())
	}
}

func (p *process) running() bool {
	select {
	case <-p.done:
		return false
	default:
		return true
	}
}

func (p *process) interrupt(t *testing.T) *process {
	t.Helper()
	require.NoError(t, p.cmd.Process.Signal(os.Interrupt), p.output())
	return p.exits(t, exitNotYet)
}

type verdict struct {
	Status, Message string
	Items           []item
}

type item struct {
	Kind, Namespace, Name, Status, Reason, Message string
	Since                                          time.Time
	Similar                                        int
	Causes                                         []item
	Owner                                          struct{ Kind, Name string }
}

// verdict decodes the output of -o json.
func (p *process) verdict(t *testing.T) (v verdict) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(p.stdout.String()), &v), p.output())
	return v
}

// rows gives each item as "Kind/name Status".
func (v verdict) rows() []string {
	rows := make([]string, len(v.Items))
	for i, item := range v.Items {
		rows[i] = item.Kind + "/" + item.Name + " " + item.Status
	}
	return rows
}

func (v verdict) item(t *testing.T, kind, name string) item {
	t.Helper()
	for _, item := range v.Items {
		if item.Kind == kind && item.Name == name {
			return item
		}
	}
	assert.FailNow(t, "no such item", "%s/%s in %v", kind, name, v.rows())
	return item{}
}
