package cli_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/command/cli"
)

// checkSet runs check, and returns both streams together.
func checkSet(t *testing.T, stdin, args string) (int, string) {
	t.Helper()
	var out strings.Builder
	code := cli.Run(t.Context(), append([]string{"check"}, strings.Fields(args)...), strings.NewReader(stdin), &out, &out)
	return code, out.String()
}

func TestCheckSets(t *testing.T) {
	t.Chdir("../../../testdata")
	const (
		values = "unapplied-values/live.yaml --desired unapplied-values/desired.yaml"
		hooks  = "hook-drift/live.yaml --desired hook-drift/desired.yaml"
		record = "---\n{apiVersion: v1, kind: Secret, metadata: {namespace: default, name: sh.helm.release.v1.shop.v10, labels: {owner: helm, name: shop, version: '10', status: deployed}}}"
	)
	for _, tc := range []struct {
		name, args, stdin string
		code              int
		want              string
	}{
		{"unapplied values, each alone", "unapplied-values/live.yaml", "", 0, "2 of 2 objects current"},
		{"unapplied values", values, "", 3, "spec.replicas is 1, want 2"},
		{"unapplied values, in YAML", values + " -o yaml", "", 3, "drift:\n  - spec.replicas\n"},
		{"unapplied values, for Fleet", values + " -o fleet", "", 3, `"bundleState": "Modified"`},
		{"unapplied values, ignored", values + " --fleet-yaml unapplied-values/fleet.yaml", "", 0, "2 of 2 objects current"},
		{"hook drift", hooks, "", 0, "3 of 3 objects current"},
		{"hook drift, for Fleet", hooks + " -o fleet", "", 0, "\"ready\": true,\n  \"nonModified\": true,\n  \"display\""},
		{"hook drift, in its namespace", hooks + " -n storage", "", 0, "3 of 3 objects current"},
		{"hook drift, in another", hooks + " -n other", "", 3, "ConfigMap/other/disk-defaults is NotFound"},
		{"a reported problem", "silent-stall --problem x509", "", 3, "1 problem: x509"},
		{"a terminal one", hooks + " --terminal-problem x509 -o json", "", 1, "\"message\": \"x509\",\n      \"terminal\": true"},
		{"a fresh pending install", "pending-install --now 2026-03-01T09:14:59Z", "", 3, "the deadline is 2026-03-01T09:15:00Z"},
		{"a stuck one", "pending-install --now 2026-03-01T09:15:00Z", "", 1, "delete this record or uninstall the release"},
		{"a stuck one, since replaced", "pending-install - --explain", record, 0, "set: Current in place of Failed, since revision 10 has replaced revision 1"},
		{"nothing live", "--desired unapplied-values/desired.yaml", "", 3, "NotFound"},
		{"desired from standard input", "hook-drift/live.yaml --desired -", "{apiVersion: v1, kind: ConfigMap, metadata: {name: disk-defaults}}", 0, "2 of 2"},

		{"nothing desired", "hook-drift/live.yaml --desired -", "# empty", 2, "--desired holds no objects"},
		{"both from standard input", "--desired -", "", 2, "cannot hold both"},
		{"no such desired file", "hook-drift/live.yaml --desired absent.yaml", "", 2, "--desired: "},
		{"a namespace for nothing", "hook-drift/live.yaml -n storage", "", 2, "--namespace applies only"},
		{"not a fleet.yaml", hooks + " --fleet-yaml unapplied-values/desired.yaml", "", 2, "expected a fleet.yaml"},
		{"two of them", hooks + strings.Repeat(" --fleet-yaml unapplied-values/fleet.yaml", 2), "", 2, "only one fleet.yaml"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			code, out := checkSet(t, tc.stdin, tc.args)
			assert.Equal(t, tc.code, code)
			assert.Contains(t, out, tc.want)
		})
	}
}

func TestRulesInAFleetYAMLGiveAWarning(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("fleet.yaml", []byte("name: web\nhealthCheckExprs: [{kind: ConfigMap, current: 'false'}]\n"), 0o600))
	code, out := checkSet(t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}", "--fleet-yaml fleet.yaml")
	assert.Zero(t, code)
	assert.Contains(t, out, "warning: passed over, as in Fleet: fleet.yaml:2: healthCheckExprs: Fleet drops these rules")
}

func TestSilentStallFailsAtItsDeadline(t *testing.T) {
	stalled, err := os.ReadFile("../../../testdata/silent-stall/clustersummary.yaml")
	require.NoError(t, err)
	t.Chdir(t.TempDir())
	for _, look := range []struct {
		at   string
		code int
	}{{"09:00:00", 3}, {"09:59:59", 3}, {"10:00:00", 1}} {
		code, out := checkSet(t, string(stalled), "--state state.json --now 2026-02-01T"+look.at+"Z")
		assert.Equal(t, look.code, code, out)
	}
}

func TestCheckGivesOneItemAnObjectInOrder(t *testing.T) {
	const repeated = "{apiVersion: v1, kind: ConfigMap, metadata: {name: b}}\n---\n"
	_, out := checkSet(t, repeated+"{apiVersion: v1, kind: Secret}\n---\n"+repeated+
		"{apiVersion: v1, kind: ConfigMap, metadata: {name: a, deletionTimestamp: '2026-01-01T00:00:00Z'}}", "-o json")
	type row struct{ Name, Status string }
	var verdict struct{ Items []row }
	require.NoError(t, json.Unmarshal([]byte(out), &verdict))
	assert.Equal(t, []row{{"b", "Current"}, {"", "Current"}, {"b", "Current"}, {"a", "Terminating"}}, verdict.Items)
}

func TestDriftIsSafeInATerminal(t *testing.T) {
	const head = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a\u001b\u009b", "uid": "\u009b"}`
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("desired.json", []byte(head+`, "data": {"\u001b\u009b": "\u007f\u009b\u202e"}}`), 0o600))
	for _, format := range []string{"table", "json", "yaml", "fleet"} {
		code, out := checkSet(t, head+"}", "--desired desired.json --problem \x1b\u009b -o "+format)
		assert.Equal(t, 3, code, out)
		assert.False(t, strings.ContainsAny(out, "\x1b\x7f\u009b\u202e"), "%q", out)
	}
}
