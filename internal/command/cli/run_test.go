package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/command/cli"
)

type outcome struct {
	code           int
	stdout, stderr string
}

// celhealth runs a command line, whose arguments are separated by spaces.
func celhealth(t *testing.T, stdin, args string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	code := cli.Run(t.Context(), strings.Fields(args), strings.NewReader(stdin), &stdout, &stderr)
	return outcome{code, stdout.String(), stderr.String()}
}

func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestHelpVersionAndCompletion(t *testing.T) {
	for args, want := range map[string]string{
		"": "Exit codes", "--version": "celhealth version", "completion bash": "__start_celhealth",
		"__complete check --packs metal": "metal3.io", "__complete check -o j": "json", "__complete packs m": "metal3.io",
	} {
		got := celhealth(t, "", args)
		assert.Zero(t, got.code, args)
		assert.Contains(t, got.stdout, want, args)
	}
	for _, command := range strings.Fields("check status wait release replay test lint export packs") {
		assert.Contains(t, celhealth(t, "", command+" --help").stdout, "Examples:", command)
	}
}

func TestFormForPeopleHasOneName(t *testing.T) {
	rules := tempFile(t, "rules.yaml", "[{apiVersion: a.io/v1, current: status.ok}]")
	for _, args := range []string{"check " + pivot + "host.yaml", "test " + pivot + "../tutorial", "lint " + rules, "packs"} {
		got := celhealth(t, "", args+" -o table")
		assert.Zero(t, got.code, got.stderr)
		assert.Equal(t, celhealth(t, "", args), got)
	}
}

func TestPacksCommand(t *testing.T) {
	assert.Regexp(t, `(?m)^metal3\.io +.*BareMetalHost`, celhealth(t, "", "packs").stdout)
	assert.Contains(t, celhealth(t, "", "packs metal3.io -o json").stdout, `"period": "20m0s"`)

	// What it shows is a rule file.
	shown := tempFile(t, "rules.yaml", celhealth(t, "", "packs metal3").stdout)
	assert.Contains(t, celhealth(t, "", "check --packs none --rules "+shown+" "+pivot+"host.yaml").stdout, "3 old errors set aside")
}

func TestTestCommand(t *testing.T) {
	rules := tempFile(t, "rules.yaml", "[{apiVersion: a.io/v1, current: ok}]")
	expecting := func(status string) string {
		return tempFile(t, "a_test.yaml", "{rules: ["+rules+"], tests: [{name: a, object: {apiVersion: a.io/v1, kind: K, ok: true}, expect: {status: "+status+"}}]}")
	}
	junit := filepath.Join(t.TempDir(), "junit.xml")
	for _, tt := range []struct {
		args string
		code int
		want string
	}{
		{expecting("Current"), 0, "current was never false"},
		{expecting("Current") + " -v", 0, "ok    a"},
		{expecting("Current") + " --require-coverage", 1, "1 passed, 0 failed"},
		{expecting("Failed") + " --junit " + junit, 1, "want: Failed"},
		{expecting("Failed") + " -o json", 1, `"failed": 1`},
		{expecting("Fine"), 2, "status must be one of"},
		{t.TempDir(), 2, "no tests found"},
	} {
		got := celhealth(t, "", "test "+tt.args)
		assert.Equal(t, tt.code, got.code, tt.args)
		assert.Contains(t, got.stdout+got.stderr, tt.want)
	}
	report, err := os.ReadFile(junit)
	require.NoError(t, err)
	assert.Contains(t, string(report), `<testsuites tests="1" failures="1">`)
}
