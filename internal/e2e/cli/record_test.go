package cli_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestReplayRepeatsARecordedWait(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	const password = "hunter2hunter2"
	host := p.host(t, "a", harness.HostProvisioning)
	p.Create(t, p.namespace, `{apiVersion: v1, kind: Secret, stringData: {password: `+password+`},
  metadata: {name: db, annotations: {kubectl.kubernetes.io/last-applied-configuration: `+password+`}}}`)
	path, rules := filepath.Join(t.TempDir(), "wait.jsonl"), shortWindows(t, 3*time.Second, time.Minute)
	recorded := func() string {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(data)
	}

	wait := p.start(t, "wait", "bmh/a", "secret/db", "cm/absent", "--record", path, "--rules", rules, "-o", "json")
	wait.logs(t, "/absent is NotFound")
	assert.Equal(t, 3, strings.Count(recorded(), "\n"), "lines are written as the wait goes")
	p.PatchStatus(t, host, harness.HostBroken)
	wait.exits(t, exitFailed)
	assertHides(t, recorded(), password)
	assert.Equal(t, 5, strings.Count(recorded(), "\n"), "the read that confirms the verdict repeats nothing")

	replay := exec.CommandContext(t.Context(), p.command(t).Path, "replay", path, "--rules", rules, "-o", "json")
	assert.ElementsMatch(t, wait.verdict(t).rows(), launch(t, replay).exits(t, exitFailed).verdict(t).rows())
}

func TestStateCarriesAWindowFromRunToRun(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.install(t, p.Helm(t, p.namespace), configMap("a", "x"))
	rules := file(t, `[{apiVersion: v1, kind: ConfigMap, failed: "true", current: "false", grace: {period: 1h}}]`)
	for _, command := range []string{"status cm/a", "release web"} {
		args := append(strings.Fields(command), "--rules", rules, "-o", "json", "--state", filepath.Join(t.TempDir(), "state.json"))
		first := p.run(t, exitNotYet, args...).verdict(t).item(t, "ConfigMap", "a")
		time.Sleep(time.Second)
		second := p.run(t, exitNotYet, args...).verdict(t).item(t, "ConfigMap", "a")
		assert.Equal(t, "Grace", first.Reason, command)
		assert.Equal(t, first, second, command)
	}
}

func TestReplayAgreesWithAWaitThatWentByMoreThanTheObjects(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	obj := p.Create(t, p.namespace, configMap("a", "x"))
	path := filepath.Join(t.TempDir(), "wait.jsonl")
	record := func(args ...string) *process { return p.start(t, append(args, "--record", path, "-o", "json")...) }
	agrees := func(wait *process, code int, reason string) {
		t.Helper()
		replay := launch(t, exec.CommandContext(t.Context(), p.command(t).Path, "replay", path, "-o", "json")).exits(t, code)
		assert.Equal(t, wait.verdict(t).rows(), replay.verdict(t).rows())
		assert.Equal(t, reason, replay.verdict(t).Items[0].Reason)
		assert.Empty(t, replay.stderr.String())
	}
	for reason, args := range map[string][]string{"Modified": {"wait", "-f", file(t, configMap("a", "other"))}, "Exists": {"wait", "--for", "delete", "cm/a"}} {
		wait := record(args...)
		wait.logs(t, reason)
		agrees(wait.interrupt(t), exitNotYet, reason)
	}
	wait := record("wait", "--for", "delete", "cm/a")
	wait.logs(t, "Exists")
	p.remove(t, obj)
	agrees(wait.exits(t, exitCurrent), exitCurrent, "Gone")
	agrees(record("wait", "--for", "delete", "cm/a").exits(t, exitCurrent), exitCurrent, "Gone")
}

func TestAWaitKeepsItsTimeoutAndItsState(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "a", harness.HostBroken)
	state := filepath.Join(t.TempDir(), "state.json")
	first := p.start(t, "wait", "bmh/a", "--state", state)
	first.logs(t, "Grace")

	second := p.run(t, exitNotYet, "wait", "bmh/a", "--state", state, "--timeout", "2s")
	assert.Regexp(t, "(?s)timed out after 2s.*another run holds it", second.stderr.String())

	require.NoError(t, first.cmd.Process.Signal(syscall.SIGHUP))
	first.exits(t, exitNotYet)
	var history health.History
	data, err := os.ReadFile(state)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &history))
	assert.Equal(t, 1, history.Stats().Timers)
}
