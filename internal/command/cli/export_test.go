package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestExportCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	const widget = "apiVersion: a.io/v2\nkind: Widget\n"
	for name, content := range map[string]string{
		"rules.yaml":            "- {apiVersion: a.io/v1, kind: Widget, failed: f, current: c, grace: {period: 1m}}",
		"tune.yaml":             "- {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, grace: {period: 0s}}",
		"repo/widget.yaml":      "\ufeff" + strings.ReplaceAll("---\n"+widget, "\n", "\r\n"),
		"repo/values.yaml":      "replicas: 2",
		"repo/templates/a.yaml": "{{- if .Values.on }}\nkind: A\n{{- end }}",
	} {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(content), 0o644))
	}
	for _, tc := range []struct {
		args, stdin    string
		code           int
		stdout, stderr string // regular expressions
	}{
		{
			args:   "--rules rules.yaml",
			stdout: "^healthCheckExprs:\n- apiVersion: a.io/v1\n  kind: Widget\n  inProgress: f\n  current: c\n$",
			stderr: "^Stock Flux cannot express:\n- grace: .*\n  for Widget.a.io\n$",
		},
		{args: "--rules rules.yaml --grace fail -o json", stdout: `"failed": "f"`, stderr: "Failed at once"},
		{args: "--rules rules.yaml --packs metal3.io", stdout: "(?s)Widget.*BareMetalHost"},
		{args: "--rules tune.yaml", stdout: "kind: BareMetalHost", stderr: "hiddenRetry: .*\n.*\n- deadline"},
		{args: "--rules rules.yaml --for repo", stdout: "apiVersion: a.io/v2", stderr: "skipped repo/values.yaml"},
		{args: "--for -", stdin: "{apiVersion: s3.aws.upbound.io/v1beta2, kind: Bucket, spec: {}}", stdout: "apiVersion: s3.aws.upbound.io/v1beta2\n  kind: Bucket"},
		{args: "--for -", stdin: widget, stdout: `^healthCheckExprs: \[\]\n$`, stderr: "nothing to export"},
		{args: "--for -", code: 2, stdout: "^$", stderr: "no objects"},
		{args: "--for repo/values.yaml", code: 2, stdout: "^$", stderr: "not a Kubernetes object"},
		{args: "--grace drop", code: 2, stderr: "choose from wait, fail"},
		{args: "--packs nosuch", code: 2, stderr: "no pack named"},
	} {
		t.Run(tc.args, func(t *testing.T) {
			got := celhealth(t, tc.stdin, "export "+tc.args)
			assert.Equal(t, tc.code, got.code, got.stderr)
			assert.Regexp(t, tc.stdout, got.stdout)
			assert.Regexp(t, tc.stderr, got.stderr)
		})
	}
}
