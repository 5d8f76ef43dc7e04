package healthtest_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/healthtest"
)

const pathVariable = "HEALTHTEST_PATH"

// Run reports through *testing.T, so its failures are watched from another process.
func TestRun(t *testing.T) {
	if path := os.Getenv(pathVariable); path != "" {
		healthtest.Run(t, path, healthtest.Options{
			Defaults: []health.Rule{{APIVersion: "b.io/v1", Current: "false"}}, RequireCoverage: true,
		})
		return
	}
	const (
		ready    = "- {name: is ready, object: {apiVersion: a.io/v1, kind: K, ok: true}, expect: {status: Current}}\n"
		notReady = "- {name: not ready, object: {apiVersion: a.io/v1, kind: K, ok: false}, expect: {status: InProgress}}\n"
		inGo     = "- {name: built in Go, object: {apiVersion: b.io/v1, kind: K}, expect: {status: InProgress}}\n"
		wrong    = "- {name: wrong, object: {apiVersion: a.io/v1, kind: K, ok: true}, expect: {status: Failed}}\n"
	)
	for _, tt := range []struct {
		tests, filter string
		passes        bool
		want          string
	}{
		{ready + notReady + inGo, "", true, "--- PASS: TestRun/a_test.yaml/built_in_Go"},
		{ready + notReady + wrong, "", false, "a_test.yaml:5: step 1 at 0s"},
		{ready, "", false, "current was never false"},
		{ready + notReady, "//is_ready", true, "--- PASS: TestRun/a_test.yaml/is_ready"},
		{"", "", false, "no tests"},
	} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "rules.yaml"), []byte("[{apiVersion: a.io/v1, current: ok}]"), 0o600))
		require.NoError(t, os.WriteFile(filepath.Join(dir, "a_test.yaml"), []byte("rules: [rules.yaml]\ntests:\n"+tt.tests), 0o600))
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run", "^TestRun$"+tt.filter)
		cmd.Env = append(os.Environ(), pathVariable+"="+dir)
		out, err := cmd.CombinedOutput()
		assert.Equal(t, tt.passes, err == nil, "%s", out)
		assert.Contains(t, string(out), tt.want)
	}
}
