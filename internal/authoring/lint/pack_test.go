package lint_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/authoring/lint"
	"github.com/celhealth/celhealth/pkg/packs"
)

func finding(t *testing.T, report lint.Report, id lint.ID, key string) lint.Finding {
	t.Helper()
	for _, f := range report.Findings {
		if f.ID == id && f.Key == key {
			return f
		}
	}
	require.FailNow(t, "no such finding", "%s %s among %s", id, key, summary(report))
	return lint.Finding{}
}

func TestARuleThatDisagreesWithThePackThatItReplaces(t *testing.T) {
	host := rule{
		"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost",
		"failed": "status.errorCount > 0", "current": "has(status.provisioning)",
	}
	report := run(t, inSpec(host.json(t)), lint.Options{})
	assert.Zero(t, report.Errors)
	f := finding(t, report, lint.DisagreesWithPack, "failed")
	assert.Regexp(t, `metal3.io pack.* gives Failed, not Current, .*status.errorCount: [1-9]`, f.Message)
	assert.Contains(t, f.Suggestion, "celhealth export --packs metal3.io")
	assert.Contains(t, finding(t, report, lint.DisagreesWithPack, "current").Message, "gives Current, not")

	alone, err := lint.Run(t.Context(), []string{"-"}, lint.Options{Stdin: strings.NewReader(inSpec(host.json(t)))})
	require.NoError(t, err)
	assert.Empty(t, alone.Findings, "with no packs, nothing is replaced")

	extension := rule{"apiVersion": host["apiVersion"], "kind": host["kind"], "suppress.when": "status.operationalStatus == 'OK'"}
	assert.Empty(t, summary(run(t, inFile(extension.json(t)), lint.Options{})), "an extension replaces nothing")
}

func TestAGroupRuleIsComparedOnTheKindsThatItJudges(t *testing.T) {
	group := rule{"apiVersion": "postgresql.cnpg.io/v1", "kind": "", "current": "has(status.a)", "failed": "status.phase == 'Cluster in healthy state'"}.json(t)
	assert.Contains(t, finding(t, run(t, inFile(group), lint.Options{}), lint.DisagreesWithPack, "failed").Message, "one Cluster with")
	own := rule{"apiVersion": "postgresql.cnpg.io/v1", "kind": "Cluster", "current": "status.a"}.json(t)
	assert.NotContains(t, summary(run(t, inFile(group+", "+own), lint.Options{})), "disagrees-with-pack failed")
}

func TestACopyOfAPackAgreesWithIt(t *testing.T) {
	for _, name := range packs.Names() {
		source, err := packs.YAML(name)
		require.NoError(t, err)
		rules, err := packs.Load(name)
		require.NoError(t, err)
		report, err := lint.Run(t.Context(), []string{"-"}, lint.Options{Below: rules, Stdin: strings.NewReader(source)})
		require.NoError(t, err)
		assert.Empty(t, report.Findings, name)
	}
}

func TestARewriteDoesNotFailAnObjectThatIsOnlyStarting(t *testing.T) {
	cluster := rule{"apiVersion": "postgresql.cnpg.io/v1", "kind": "Cluster", "current": all("Ready", "True"), "failed": all("Ready", "False")}
	f := finding(t, run(t, inSpec(cluster.json(t)), lint.Options{}), lint.EmptyAll, "failed")
	assert.Equal(t, map[string]string{"failed": ""}, f.Rewrite)
	assert.Contains(t, f.Suggestion, "Ready=False")
}

func TestWindowsAddUp(t *testing.T) {
	const widget = "{apiVersion: example.com/v1, kind: Widget, current: status.ok, failed: status.bad, "
	const host = "{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, "
	for _, tc := range []struct{ timeout, rule, key, message string }{
		{"5m", widget + "grace: {period: 3m}, suppress: {when: status.over}}", "", ""},
		{"5m", widget + "grace: {period: 3m}, suppress: {when: status.over, settle: 2m}}", "grace.period", "5m0s in all"},
		{"4m", widget + "grace: {period: 3m}, suppress: {when: status.over}}", "grace.period", "suppress.settle is 1m0s"},
		{"5m", widget + "suppress: {when: status.over, hiddenRetry: {when: status.odd, settle: 6m}}}", "suppress.hiddenRetry.settle", "is 6m0s"},
		{"5m", host + "message: status.errorMessage}", "kind", "in the metal3.io pack"},
		{"5m", host + "grace: {period: 4m45s}}", "grace.period", "in the metal3.io pack"},
		{"2h", host + "message: status.errorMessage}", "", ""},
	} {
		report := run(t, fmt.Sprintf("kind: HelmRelease\nmetadata: {annotations: {celhealth/rules: %q}}\nspec: {timeout: %s}", inFile(tc.rule), tc.timeout), lint.Options{})
		if tc.key == "" {
			assert.Empty(t, summary(report), tc)
		} else {
			assert.Contains(t, finding(t, report, lint.WindowOverTimeout, tc.key).Message, tc.message)
		}
	}
}

func TestNamesThatMatchNothing(t *testing.T) {
	for keys, want := range map[string]string{
		"apiVersion: '*'":                                                                     "",
		"apiVersion: '*/v1', kind: Widget":                                                    "",
		"apiVersion: '*', kind: ConfigMap":                                                    "wrong-kind apiVersion",
		"apiVersion: '*', kind: baremetalhost":                                                "wrong-kind kind",
		"apiVersion: '*', kind: '*'":                                                          "wrong-kind kind",
		"apiVersion: '**'":                                                                    "wrong-kind apiVersion",
		"apiVersion: 'v*', kind: Service":                                                     "wrong-kind apiVersion",
		"apiVersion: '*.example.com'":                                                         "wrong-kind apiVersion",
		"apiVersion: '*./v1'":                                                                 "wrong-kind apiVersion",
		"apiVersion: 'example.*/v1'":                                                          "wrong-kind apiVersion",
		"apiVersion: '*.*.example.com/v1'":                                                    "wrong-kind apiVersion",
		"apiVersion: '*.metal3.io/v1', kind: BareMetalHost":                                   "wrong-kind apiVersion",
		"apiVersion: '*.fluxcd.io/v1', kind: Helmrelease":                                     "wrong-kind kind",
		"apiVersion: aws.upbound.io/v1, kind: providerconfig":                                 "wrong-kind kind",
		"apiVersion: source.toolkit.fluxcd.io/v1, kind: Helmchart":                            "wrong-kind kind",
		"apiVersion: example.com/v1, kind: widget":                                            "wrong-kind kind?",
		"apiVersion: acid.zalan.do/v1, kind: postgresql":                                      "",
		"apiVersion: a.io/v1, causes: [{apiVersion: apps/v1, kind: Replicaset, owned: true}]": "wrong-kind causes[0].kind",
	} {
		assert.Equal(t, want, summary(run(t, "[{current: status.ok, "+keys+"}]", lint.Options{Ignore: []lint.ID{lint.DisagreesWithPack}})), keys)
	}
}
