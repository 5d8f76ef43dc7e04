package lint_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/celhealth/celhealth/internal/authoring/lint"
	"github.com/celhealth/celhealth/internal/command/cli"
)

const (
	goodRule = `{apiVersion: example.com/v1, kind: Widget, current: "status.ok"}`
	badRule  = `{apiVersion: example.com/v1, kind: Widget, current: "status.ok", failed: "!status.ok"}`
)

func TestOwners(t *testing.T) {
	const listed = "healthChecks: [{apiVersion: example.com/v2, kind: %s, name: a}]"
	for _, tc := range []struct{ kind, spec, extension, want string }{
		{"Kustomization", "interval: 5m", "", "never-runs"},
		{"Kustomization", "wait: false, healthChecks: []", "", "never-runs"},
		{"Kustomization", fmt.Sprintf(listed, "Gadget"), "", "never-runs kind?"},
		{"Kustomization", fmt.Sprintf(listed, "Widget"), "", ""},
		{"Kustomization", "wait: true, " + fmt.Sprintf(listed, "Gadget"), "", ""},
		{"Kustomization", "wait: '${WAIT}'", "", ""},
		{"HelmRelease", "waitStrategy: {name: legacy}", "", "never-runs"},
		{"HelmRelease", "install: {disableWait: true}, upgrade: {disableWait: true}", "", "never-runs"},
		{"HelmRelease", "install: {disableWait: true}", "", ""},
		{"HelmRelease", "install: {disableWait: True}, upgrade: {disableWait: yes}", "", "never-runs"},
		{"Kustomization", "wait: False", "", "never-runs"},
		{"Kustomization", "wait: no", "", "never-runs"},
		{"Kustomization", "wait: yes", "", ""},

		{"HelmRelease", "interval: 1h", "grace: {period: 5m}", "window-over-timeout grace.period?"},
		{"HelmRelease", "interval: 1m", "grace: {period: 4m}", ""},
		{"HelmRelease", "timeout: 20m", "grace: {period: 15m}", ""},
		{"HelmRelease", "timeout: 20m, upgrade: {timeout: 10m}", "grace: {period: 15m}", "window-over-timeout grace.period?"},
		{"HelmRelease", "install: {timeout: 20m}, upgrade: {timeout: 20m}", "grace: {period: 15m}", ""},
		{"HelmRelease", "timeout: '${TIMEOUT}'", "grace: {period: 15m}", ""},
		{"Kustomization", "wait: true, interval: 10m", "deadline: {after: 9m45s}", "window-over-timeout deadline.after?"},
		{"Kustomization", "wait: true, interval: 10m", "deadline: {after: 9m}", ""},
		{"Kustomization", "wait: true, interval: 1h, timeout: 1m", "suppress: {when: status.over, settle: 2m}", "window-over-timeout suppress.settle?"},
	} {
		annotation := ""
		if tc.extension != "" {
			annotation = "[{apiVersion: example.com/v1, kind: Widget, " + tc.extension + "}]"
		}
		source := fmt.Sprintf("kind: %s\nmetadata: {annotations: {celhealth/rules: %q}}\nspec: {%s, healthCheckExprs: [%s]}", tc.kind, annotation, tc.spec, goodRule)
		assert.Equal(t, tc.want, summary(run(t, source, lint.Options{})), source)
	}
}

func TestRulesThatFluxWouldNotFind(t *testing.T) {
	for _, tc := range []struct{ source, want string }{
		{"kind: HelmRelease\nspec: {}\nhealthCheckExprs: RULES", ":3 never-runs"},
		{"kind: HelmRelease\nspec:\n  install:\n    healthCheckExprs: RULES", ":4 never-runs"},
		{"kind: HelmRelease\nspec:\n  healthcheckExprs: RULES", ":3 never-runs"},
		{"kind: Kustomization\nspec:\n  wait: true\n  healthCheckExpressions: RULES", ":4 never-runs"},
		{"kind: Helmrelease\nspec:\n  healthCheckExprs: RULES", ":3 not-checked"},
		{"kind: HelmRelease\nspec:\n  values: {unit: {healthCheckExprs: RULES}}\n  healthCheckExprs: RULES", ""},
	} {
		dir := t.TempDir()
		name := filepath.Join(dir, "release.yaml")
		require.NoError(t, os.WriteFile(name, []byte(strings.ReplaceAll(tc.source, "RULES", inFile(goodRule))), 0o600))
		for _, path := range []string{name, dir} {
			report, err := lint.Run(t.Context(), []string{path}, lint.Options{})
			require.NoError(t, err)
			assert.Equal(t, tc.want, strings.ReplaceAll(strings.Join(places(report), ", "), name, ""), tc.source)
		}
	}
}

func places(report lint.Report) []string {
	var all []string
	for _, f := range report.Findings {
		all = append(all, fmt.Sprintf("%s:%d %s", f.File, f.Line, f.ID))
	}
	return all
}

func TestLinesWhateverTheEncoding(t *testing.T) {
	const source = `# A stream.
---
---
apiVersion: v1
kind: List
items:
- kind: Kustomization
  spec:
    healthCheckExprs:
    - ` + goodRule + `
- kind: HelmRelease
  metadata:
    annotations:
      celhealth/rules: |
        - apiVersion: example.com/v1
          kind: Widget
          grace: {period: 1h}
          message: messageOf('Ready')
  spec:
    healthCheckExprs:
    - apiVersion: example.com/v1
      kind: Widget
      current: isTrue('Ready')
--- # rules
- ` + badRule + `
---
- ` + goodRule
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(source)
	require.NoError(t, err)
	for _, saved := range []string{source, "\ufeff" + strings.ReplaceAll(source, "\n", "\r\n"), utf16} {
		assert.Equal(t, []string{
			"standard input:9 never-runs", "standard input:17 window-over-timeout", "standard input:23 macro-in-spec",
			"standard input:25 failed-not-current", "standard input:27 invalid-rule",
		}, places(run(t, saved, lint.Options{})))
	}
}

func writeFiles(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(content), 0o644))
	}
}

func TestRepository(t *testing.T) {
	const release = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nspec:\n  chartRef: {name: a}\n  healthCheckExprs:\n"
	writeFiles(t, map[string]string{
		"apps/ks.yaml":                "kind: Kustomization\nspec:\n  sourceRef: {name: a}\n  healthCheckExprs: [" + goodRule + "]",
		"apps/patch.yaml":             "kind: Kustomization\nspec:\n  healthCheckExprs: [" + badRule + "]",
		"apps/substituted.yaml":       release + "  - apiVersion: a.io/v1\n    current: >-\n      status.n == ${COUNT}\n",
		"apps/mixed.yaml":             "kind: A\n{{ include \"a\" . }}\nb: c\n---\n" + release + "  - " + badRule,
		"apps/kustomization.yaml":     "kind: Kustomization\npatches:\n- patch: |\n    spec:\n      healthCheckExprs: [x]\n",
		"apps/json-patch.yaml":        "- op: add\n  path: /spec/healthCheckExprs\n  value: [{apiVersion: a.io/v1, current: a}]\n",
		"apps/secret.sops.yaml":       "kind: Secret\nstringData: {a: 'ENC[AES256_GCM,data:AA==]'}\nsops: {version: 3.9.0}",
		"apps/release.sops.yaml":      release + "  - {apiVersion: 'ENC[a]', current: 'ENC[AES256_GCM,data:AA==]'}\nsops: {}",
		"chart/templates/hr.yaml":     release + "  {{- toYaml .Values.checks | nindent 2 }}\n  timeout: 1m\n",
		"chart/templates/other.yaml":  "{{- if .Values.on }}\nkind: A\n{{- end }}",
		"chart/values.yaml":           "replicas: 1\nhealthCheckExprs: [{name: x}]",
		"playbook.yml":                "- hosts: all\n  tasks:\n  - k8s: {apiVersion: v1}\n",
		"references.yaml":             "- {apiVersion: v1, kind: Secret, name: a}",
		"renovate.json":               "{ // not YAML\n\t\"a\": [}",
		"rules/wrapped.json":          `{"healthCheckExprs": [` + badRule + `]}`,
		"rules/typo.yaml":             "# Ours.\n- apiVersion: a.io/v1\n  Current: a\n  failed: b",
		".github/workflows/rules.yml": "- " + badRule,
	})
	report, err := lint.Run(t.Context(), []string{"."}, lint.Options{})
	require.NoError(t, err)
	assert.Empty(t, report.Unreadable)
	assert.Equal(t, []string{
		"apps/ks.yaml:4 never-runs", "apps/mixed.yaml:10 failed-not-current", "apps/patch.yaml:3 failed-not-current",
		"apps/release.sops.yaml:6 not-checked", "apps/substituted.yaml:7 not-checked", "chart/templates/hr.yaml:6 not-checked",
		"rules/typo.yaml:3 invalid-rule", "rules/wrapped.json:1 failed-not-current",
	}, places(report))
}

func TestRulesAreFoundAsCheckFindsThem(t *testing.T) {
	const (
		release   = "kind: HelmRelease\nspec: {chartRef: {name: a}, healthCheckExprs: [" + goodRule + "]}\n"
		extension = "[{apiVersion: example.com/v1, kind: Widget, lifecycle: true}]"
	)
	for name, tc := range map[string]struct {
		source string
		rules  int
		want   []string
	}{
		"a rule with only a message":        {`- {apiVersion: a.io/v1, message: "status.("}`, 1, []string{"a.yaml:1 invalid-rule", "a.yaml:1 invalid-rule"}},
		"an extension after a release":      {release + "---\n" + extension, 2, nil},
		"an extension before its release":   {extension + "\n---\n" + release, 2, []string{"a.yaml:1 invalid-rule"}},
		"an extension of another's release": {release + "---\nkind: HelmRelease\nmetadata: {annotations: {celhealth/rules: '" + extension + "'}}", 2, []string{"a.yaml:5 invalid-rule"}},
	} {
		t.Run(name, func(t *testing.T) {
			writeFiles(t, map[string]string{"a.yaml": tc.source})
			for _, path := range []string{".", "a.yaml"} {
				report, err := lint.Run(t.Context(), []string{path}, lint.Options{})
				require.NoError(t, err)
				assert.Equal(t, tc.rules, report.Rules)
				assert.Equal(t, tc.want, places(report))
			}
		})
	}
}

func TestSilencing(t *testing.T) {
	const rule = "%s\n- apiVersion: a.io/v1 %s\n  current: status.ok\n  %s\n  failed: '!status.ok' %s\n"
	const comment = "# celhealth:ignore empty-all, failed-not-current because we say so"
	for i := range 4 {
		comments := []any{"", "", "", ""}
		comments[i] = comment
		report := run(t, fmt.Sprintf(rule, comments...)+"- "+badRule, lint.Options{})
		assert.Equal(t, []string{"standard input:6 failed-not-current"}, places(report))
		assert.Equal(t, 1, report.Silenced)
	}
	assert.Equal(t, 1, run(t, "- "+badRule+" # celhealth:ignore empty-all", lint.Options{}).Errors)
}

func TestCommand(t *testing.T) {
	writeFiles(t, map[string]string{
		"good.yaml": "- " + goodRule, "bad.yaml": "- " + badRule, "warned.yaml": "- {apiVersion: a.io/v1, current: true}",
		"extends.yaml": "- {apiVersion: example.com/v1, kind: Widget, lifecycle: true}",
		"escape.yaml":  `- {apiVersion: "a\e[2J", current: "stauts.a == '\e[2J'"}`,
		"values.yaml":  "password: hunter2", "broken/hr.yaml": "spec:\n  healthCheckExprs: [\n", "pod.yaml": "{apiVersion: v1, kind: Pod, metadata: {}}",
		"unlisted.yaml": "apiVersion: a.io/v1\nkind: A\ncurrent: a",
	})
	for _, tc := range []struct {
		args           string
		code           int
		stdout, stderr string // regular expressions
	}{
		{args: "good.yaml pod.yaml good.yaml", stdout: "^1 rule checked: 0 errors, 0 warnings\n$", stderr: "^$"},
		{args: "warned.yaml", stdout: `^warned.yaml:1: warning: .* \[no-evidence\]\n  fix: `},
		{args: "bad.yaml", code: 1, stdout: `^bad.yaml:1: error: .* \[failed-not-current\]`, stderr: "^$"},
		{args: "bad.yaml --ignore failed-not-current", stdout: "0 errors, 0 warnings, 1 silenced"},
		{args: "extends.yaml", code: 1, stdout: "no rule below"},
		{args: "extends.yaml --rules good.yaml"},
		{args: "escape.yaml", code: 1, stdout: `^[^\x1b]*$`},
		{args: "bad.yaml values.yaml", code: 2, stdout: "failed-not-current", stderr: "^error: values.yaml:1: expected a list of rules[^2]*$"},
		{args: "unlisted.yaml", code: 2, stderr: "must be an item of a list"},
		{args: "broken", code: 2, stderr: `hr.yaml:\d: invalid YAML`},
		{args: "absent.yaml", code: 2, stderr: "no such file"},
		{args: "good.yaml --ignore nosuch", code: 2, stderr: "no finding named"},
		{args: "good.yaml --crd pod.yaml", code: 2, stderr: "holds no CustomResourceDefinition"},
	} {
		var stdout, stderr bytes.Buffer
		assert.Equal(t, tc.code, cli.Run(t.Context(), strings.Fields("lint "+tc.args), nil, &stdout, &stderr), tc.args)
		assert.Regexp(t, tc.stdout, stdout.String(), tc.args)
		assert.Regexp(t, tc.stderr, stderr.String(), tc.args)
	}

	var stdout bytes.Buffer
	require.Equal(t, 1, cli.Run(t.Context(), []string{"lint", "bad.yaml", "-o", "json"}, nil, &stdout, &stdout))
	require.True(t, json.Valid(stdout.Bytes()))
	assert.JSONEq(t, `{"rules": 1, "errors": 1, "warnings": 0, "silenced": 0, "findings": [{
		"id": "failed-not-current", "severity": "error", "file": "bad.yaml", "line": 1, "key": "failed",
		"message": "failed is true whenever current is not, so an object that is still starting is Failed and aborts the wait",
		"suggestion": "remove failed, or make it name the states that mean failure", "rewrite": {"failed": ""}}]}`, stdout.String())
}

func TestEveryIDIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../../../docs/lint.md")
	require.NoError(t, err)
	for _, id := range lint.IDs() {
		assert.Contains(t, string(page), "| `"+string(id)+"` |")
	}
}
