package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/e2e/harness"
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
