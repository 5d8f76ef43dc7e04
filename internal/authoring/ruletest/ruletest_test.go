package ruletest_test

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
)

const (
	rules = `- apiVersion: a.io/v1
  kind: K
  failed: status.bad
  current: 'true'
  grace: {period: 5m, unless: has(status.fatal)}
`
	passing = `rules: [rules.yaml]
tests:
- name: window
  file: object.yaml
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed}}
  - {patch: {status: {bad: no}}, expect: {status: Current}}
`
)

// inFolder makes a folder with rules, an object and the given files the working directory.
func inFolder(t testing.TB, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	files["rules.yaml"], files["object.yaml"] = rules, "{apiVersion: a.io/v1, kind: K, status: {bad: true}}"
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o700))
		require.NoError(t, os.WriteFile(name, []byte(content), 0o600))
	}
}

func run(t *testing.T, paths ...string) *ruletest.Report {
	t.Helper()
	files, err := ruletest.LoadPaths(paths)
	require.NoError(t, err)
	report, err := ruletest.RunAll(t.Context(), files)
	require.NoError(t, err)
	return report
}

func TestAFolderIsSearchedByNameAndByContent(t *testing.T) {
	crlf := strings.ReplaceAll(passing, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	require.NoError(t, err)
	inFolder(t, map[string]string{
		"a_test.yaml": passing, "crlf.yml": crlf, "utf16.yaml": utf16, "bom.yaml": "\ufeff# note\n---\n---\n" + passing + "---\n",
		"sub/cases.json": `{"packs": ["metal3"], "tests": [{"name": "n", "expect": {"status": "InProgress", "reason": "NoStatus"},
			"object": {"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost"}}]}`,
	})
	report := run(t, ".")
	assert.Equal(t, []int{5, 0}, []int{report.Passed, report.Failed})
}

func TestAFailureShowsWhereWantedAndGot(t *testing.T) {
	inFolder(t, map[string]string{"a_test.yaml": passing + `- name: wrong
  file: object.yaml
  steps:
  - expect: {status: Current}
  - {at: 1m, expect: {status: InProgress, reason: NoMatch}}
  - expect: {status: InProgress, messageContains: absent}
  - expect: {status: InProgress, requeueAfter: 5m}
  - {restart: true, expect: {status: InProgress, requeueAfter: 5m}}
`})
	report := run(t, "a_test.yaml")
	assert.Equal(t, []int{1, 1}, []int{report.Passed, report.Failed})
	require.Len(t, report.Tests[1].Failures, 4)

	var text, junit strings.Builder
	require.NoError(t, report.WriteText(&text, false))
	assert.Contains(t, text.String(), "FAIL  wrong\n  a_test.yaml:12: step 1 at 0s\n    want: Current\n    got:  InProgress/Grace: failed is true")
	assert.Contains(t, text.String(), "want: InProgress, requeue after 5m0s\n    got:  InProgress/Grace, requeue after 4m0s")

	require.NoError(t, report.WriteJUnit(&junit, true))
	var suites struct {
		Tests    int      `xml:"tests,attr"`
		Failures int      `xml:"failures,attr"`
		Details  []string `xml:"testsuite>testcase>failure"`
	}
	require.NoError(t, xml.Unmarshal([]byte(junit.String()), &suites))
	assert.Equal(t, []int{3, 2}, []int{suites.Tests, suites.Failures})
	assert.Equal(t, "rules.yaml:5: grace.unless of K was never true", suites.Details[1])
}

func TestCoverageAddsUpAcrossFiles(t *testing.T) {
	inFolder(t, map[string]string{
		"a_test.yaml":     passing,
		"sub/b_test.yaml": "{rules: [../rules.yaml], tests: [{name: fatal, file: ../object.yaml, patch: {status: {fatal: 1}}, expect: {status: Failed}}]}",
	})
	assert.Equal(t, []ruletest.Gap{
		{File: "rules.yaml", Line: 3, Kind: "K", Key: "failed", SeenTrue: true},
		{File: "rules.yaml", Line: 5, Kind: "K", Key: "grace.unless", SeenTrue: true},
		{File: "rules.yaml", Line: 4, Kind: "K", Key: "current", SeenFalse: true},
	}, run(t, "sub").Uncovered)
	assert.Empty(t, run(t, ".").Uncovered)
}

func TestBadTestFiles(t *testing.T) {
	const head = "rules: [rules.yaml]\ntests:\n- name: a\n"
	const start = head + "  file: object.yaml\n"
	inFolder(t, map[string]string{"two.yaml": "{apiVersion: v1, kind: A}\n---\n{apiVersion: v1, kind: B}", "empty/values.yaml": "a: 1"})
	for source, want := range map[string]string{
		"":                                      "t.yaml: the file has no tests",
		"rules: [rules.yaml]\ntests: []":        "the file has no tests",
		"rules: rules.yaml":                     "t.yaml:1: rules: must be a list",
		"rules: [absent.yaml]":                  "absent.yaml",
		"rules: [object.yaml]":                  "object.yaml",
		"packs: [nonesuch]":                     "no pack named",
		start:                                   "t.yaml:3: the test needs either steps or expect",
		start + "  expect: {}":                  "t.yaml:5: expect: status must be one of",
		start + "  expect: {status: Ready}":     `not "Ready"`,
		start + "  expected: {}":                "t.yaml:5: expected: unknown key",
		start + "  steps: [{at: 1m}]":           "the step has no expect",
		start + "  steps: [{at: 15}]":           "write 15s, 15m or 15h",
		start + "  steps: [{at: 2m}, {at: 1m}]": "must not be before the previous step",
		start + "  patch: [1]":                  "patch: must be a mapping",
		start + "  start: noon":                 "RFC 3339",
		start + "  object: {}":                  "either object or file",
		head + "  object: {kind: K}":            "apiVersion is missing",
		head + "  file: two.yaml":               "holds 2 objects",
		"tests: [{file: object.yaml}]":          "the test has no name",
	} {
		_, err := ruletest.Parse("t.yaml", []byte(source))
		assert.ErrorContains(t, err, want, source)
	}
	_, err := ruletest.LoadPaths([]string{"empty"})
	assert.ErrorContains(t, err, "empty: no tests found")
}

func FuzzTestFile(f *testing.F) {
	f.Add("tests: [{name: a, object: &o {apiVersion: v1, kind: Pod}, steps: [{at: 1m, recreate: true, patch: {<<: *o, a: null}, expect: {status: Current}}]}]")
	f.Add("packs: [metal3.io]\ntests:\n- name: a\n  start: 2026-01-01T00:00:00Z\n  object: {apiVersion: metal3.io/v1, kind: BareMetalHost}\n  expect: {status: Failed}")
	f.Fuzz(func(t *testing.T, source string) {
		// These keys name files, and the fuzzer must not choose which to open.
		if strings.Contains(source, "file") || strings.Contains(source, "rules") || strings.Contains(source, `\`) {
			return
		}
		file, err := ruletest.Parse("t.yaml", []byte(source))
		if err != nil {
			return
		}
		report, err := ruletest.RunAll(t.Context(), []*ruletest.File{file})
		require.NoError(t, err)
		require.Equal(t, len(file.Tests), report.Passed+report.Failed)
	})
}
