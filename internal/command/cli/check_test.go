package cli_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

const pivot = "../../../testdata/pivot/"

func TestThePivot(t *testing.T) {
	state := " --state " + filepath.Join(t.TempDir(), "state.json")
	for _, tt := range []struct {
		args string
		code int
		want string
	}{
		{"host.yaml", 0, "Current  Suppressed  provisioned; 3 old errors set aside"},
		{"host.yaml --rules " + pivot + "helmrelease.yaml", 1, "failed is true: status.errorCount > 0 (status.errorCount = 3)"},
		{"host-live-error.yaml", 1, "no grace window applies"},
		{"host-live-error.yaml --now 2026-06-09T17:00:00Z" + state, 3, "grace ends at 2026-06-09T17:20:00Z"},
		{"host-live-error.yaml --now 2026-06-09T19:19:59+02:00" + state, 3, "InProgress"},
		{"host-live-error.yaml --now 2026-06-09T17:20:00Z" + state, 1, "Failed  GraceExpired  power management error: BMC did not answer"},
		{"host.yaml --now 2026-06-09T17:21:00Z --explain" + state, 3, "suppress: settling for 30s"},
	} {
		got := celhealth(t, "", "check "+pivot+tt.args)
		assert.Equal(t, tt.code, got.code, tt.args)
		assert.Contains(t, got.stdout, tt.want)
		assert.Empty(t, got.stderr)
	}
}

func TestOneItemAnObjectInInputOrder(t *testing.T) {
	rules := tempFile(t, "rules.yaml", "[{apiVersion: a.io/v1, current: ok}]")
	const input = "{apiVersion: a.io/v1, kind: Z, ok: true}\n---\n{apiVersion: a.io/v1, kind: A}\n---\n{apiVersion: a.io/v1, kind: Z, ok: true}"
	asJSON, asYAML := celhealth(t, input, "check -o json --rules "+rules), celhealth(t, input, "check - -o yaml --rules "+rules)
	assert.Equal(t, 3, asJSON.code)
	var got struct {
		Status string
		Items  []struct{ Kind, Status string }
	}
	require.NoError(t, json.Unmarshal([]byte(asJSON.stdout), &got))
	assert.Equal(t, "Unknown", got.Status)
	assert.Equal(t, []struct{ Kind, Status string }{{"Z", "Current"}, {"A", "Unknown"}, {"Z", "Current"}}, got.Items)
	converted, err := yaml.YAMLToJSON([]byte(asYAML.stdout))
	require.NoError(t, err)
	assert.JSONEq(t, asJSON.stdout, string(converted))
}

func TestALaterRulesFileWins(t *testing.T) {
	ready, waiting := tempFile(t, "a.yaml", "[{apiVersion: v1, kind: Pod, current: 'true'}]"), tempFile(t, "b.yaml", "[{apiVersion: v1, current: 'false'}]")
	const pod = "{apiVersion: v1, kind: Pod}"
	assert.Equal(t, 3, celhealth(t, pod, "check --rules "+ready+" --rules "+waiting).code)
	assert.Equal(t, 0, celhealth(t, pod, "check --rules "+waiting+" --rules "+ready).code)
}

func TestBadUsageAndInput(t *testing.T) {
	host := "check " + pivot + "host.yaml "
	for _, tt := range []struct{ stdin, args, want string }{
		{"", "check", "the input holds no objects"},
		{`{"apiVersion": "v1", "kind": "List", "items": []}`, "check", "the input holds no objects"},
		{"{apiVersion: v1, kind: Pod}\n---\n[", "check", "standard input: document 2"},
		{"", "check absent.yaml", "absent.yaml"},
		{"", "chek", "Did you mean this?"},
		{"", host + "--nope", "see 'celhealth check --help'"},
		{"", host + "-o xml", "choose from table, json, yaml, fleet"},
		{"", host + "--now yesterday", "not an RFC 3339 time"},
		{"", host + "--packs all,batch", "cannot be combined"},
		{"", host + "--packs=", "name some packs"},
		{"", host + "--rules " + pivot + "host.yaml", "the file has no rules"},
		{"", host + "--state " + tempFile(t, "state.json", "{"), "corrupt"},
		{"", host + "--rules " + tempFile(t, "a.yaml", "- apiVersion: v1\n  current: a +\n  failed: (\n"), "a.yaml:3: group core: failed: at 1:2"},
	} {
		got := celhealth(t, tt.stdin, tt.args)
		assert.Equal(t, 2, got.code, tt.args)
		assert.Empty(t, got.stdout, tt.args)
		assert.Contains(t, got.stderr, tt.want)
	}
}

func TestTextFromAnObjectStaysText(t *testing.T) {
	const hostile = `\u001b[2J\u009b\r\u0007\u202e`
	input := strings.ReplaceAll(`{"apiVersion": "a.io/v1@", "kind": "K@", "metadata": {"name": "n@", "namespace": "s@", "uid": "u@"},
		"spec": {"k@": 1}, "status": {"text": "t@", "conditions": [{"type": "Ready", "status": "False", "reason": "r@", "message": "m@"}]}}`, "@", hostile)
	desired := tempFile(t, "desired.json", strings.Replace(input, ": 1}", ": 2}", 1))
	for _, rule := range []string{"", "current: status.text == ''", "current: 'false', message: status.text", "current: timestamp(status.text) == 1"} {
		args := "check --explain"
		if rule != "" {
			args += " --rules " + tempFile(t, "rules.yaml", "[{apiVersion: a.io/v1, "+rule+"}]")
		}
		for _, more := range []string{"table", "json", "yaml", "fleet", "json --desired " + desired, "fleet --desired " + desired} {
			got := celhealth(t, input, args+" -o "+more)
			require.Equal(t, 3, got.code, got.stderr)
			assert.NotRegexp(t, `[\x00-\x09\x0b-\x1f\x7f-\x9f\x{202e}]`, got.stdout, "%s, %s", rule, more)
		}
	}
}
