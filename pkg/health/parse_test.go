package health_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/pkg/health"
)

const everyKey = `- apiVersion: example.com/v1
  kind: Widget
  match: a
  inProgress: b
  failed: c
  current: |-
    d &&
    'é' != ''
  lifecycle: true
  ignoreObservedGeneration: false
  suspended: {when: e, status: Current}
  suppress: {when: f, counter: g, settle: 90s}
  grace: {period: 1h30m, since: h, unless: i, resetAfter: 2h}
  deadline: {after: 3h, since: j}
  message: k
`

func indent(s, by string) string {
	return by + strings.ReplaceAll(strings.TrimSpace(s), "\n", "\n"+by) + "\n"
}

func TestEveryWayToSaveRulesReadsTheSame(t *testing.T) {
	var want []health.Rule
	require.NoError(t, yaml.UnmarshalStrict([]byte(everyKey), &want))
	require.Equal(t, 90*time.Minute, want[0].Grace.Period.Duration)
	asJSON, err := yaml.YAMLToJSON([]byte(everyKey))
	require.NoError(t, err)
	crlf := strings.ReplaceAll(everyKey, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	require.NoError(t, err)
	release := "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nspec:\n  healthCheckExprs:\n" + indent(everyKey, "  ")
	for name, source := range map[string]string{
		"list": everyKey, "JSON": string(asJSON), "CRLF": crlf, "BOM": "\ufeff" + everyKey, "UTF-16": utf16,
		"comments and empty documents": "# rules\n---\n---\n# here\n" + everyKey + "---\n",
		"healthCheckExprs":             "healthCheckExprs:\n" + everyKey,
		"HelmRelease among others":     "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n---\n" + release,
		"List":                         "apiVersion: v1\nkind: List\nitems:\n-\n" + indent(release, "  "),
		"annotation":                   "kind: Kustomization\nmetadata:\n  annotations:\n    celhealth/rules: |\n" + indent(everyKey, "      "),
		"a Fleet bundle's ConfigMap":   "kind: ConfigMap\nmetadata: {labels: {celhealth/rules: 'true'}}\ndata:\n  a.yaml: |\n" + indent(everyKey, "    "),
		"merge key":                    "- kind: Widget\n  <<:\n" + indent(strings.Replace(everyKey, "Widget", "Other", 1), "  "),
	} {
		t.Run(name, func(t *testing.T) {
			got := parse(t, source)
			require.Len(t, got, 1)
			got[0].Source = health.Source{}
			assert.Equal(t, want, got)
		})
	}
}

func TestAManifestGivesTwoLayers(t *testing.T) {
	rules := parse(t, `
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  annotations:
    celhealth/rules: |
      - apiVersion: example.com/v1
        suppress: {when: status.healed}
spec:
  healthCheckExprs:
  - {apiVersion: example.com/v1, kind: Widget, current: 'true', failed: 'true'}
`)
	assert.Equal(t, "Current/Suppressed", outcome(evaluate(t, rules, widget(t, "status: {healed: true}"))))
	assert.Equal(t, 11, rules[0].Source.Line)
	assert.Equal(t, 8, rules[1].Source.LineOf("suppress.when"))
}

func faultsIn(source string) []string {
	rules, err := health.ParseRules("r.yaml", []byte(source))
	if err == nil {
		_, err = health.New(rules, health.Options{})
	}
	if err == nil {
		return nil
	}
	return strings.Split(err.Error(), "\n")
}

func TestBadRules(t *testing.T) {
	const head = "- apiVersion: a.io/v1\n  kind: K\n"
	const whole = head + "  current: a\n"
	for _, tt := range []struct{ source, want string }{
		{head + "  current: a &&& b", "r.yaml:3: K.a.io: current: at 1:5 of the expression: Syntax error"},
		{head + "  current: |\n    isTrue('A') &&\n    b ) c", "r.yaml:3: K.a.io: current: at 2:3 of the expression"},
		{head + "  current: a || isTrue()", "at 1:6 of the expression: isTrue() takes a condition type"},
		{head + "  current: valueOr(f(a), 1)", "valueOr() takes a field and a default"},
		{head + "  current: isTrue('A') # \n  message: reasonOf('A') $ 1", "r.yaml:4: K.a.io: message: at 1:15"},
		{whole + "  inprogress: a", "r.yaml:4: inprogress: unknown key; did you mean inProgress?"},
		{whole + "  grace:\n    period: 1m\n    for: 2m", "r.yaml:6: grace.for: unknown key; the keys here are period, resetAfter, retrying, since, unless"},
		{whole + "  current: b", "r.yaml:4: current: the key is repeated"},
		{whole + "  failed: !isTrue('A') && b", "put quotes around a value that starts with !"},
		{whole + "  failed: a ? b : c", "r.yaml:4: invalid YAML: mapping values are not allowed in this context; put quotes"},
		{whole + "  failed: !status.ready && b", "r.yaml:4: invalid YAML"},
		{whole + "  failed: !status.ready", "r.yaml:4: failed: YAML reads a leading ! as a tag"},
		{whole + "  failed: ! status.ready", "r.yaml:4: failed: YAML reads a leading ! as a tag"},
		{whole + "  failed: [a]", "failed: must be a string"},
		{whole + "  lifecycle: maybe", "lifecycle: must be true or false"},
		{whole + "  grace: 5m", "grace: must be a mapping with keys from: period"},
		{whole + "  grace: {period: 15}", `grace.period: "15" is not a duration: it needs a unit; write 15s, 15m or 15h`},
		{whole + "  grace: {period: 1d}", "days are not a unit; write 24h"},
		{whole + "  grace: {period: 0s}", "grace.period: must be positive"},
		{whole + "  grace: {unless: a}", "r.yaml:4: K.a.io: grace.period: is required"},
		{whole + "  grace: {period: 1m, resetAfter: -1m}", "grace.resetAfter: must be positive"},
		{whole + "  grace: {period: 2h}\n  deadline: {after: 1h}", "r.yaml:5: K.a.io: deadline.after: 1h0m0s is shorter than the grace period of 2h0m0s"},
		{whole + "  deadline: {since: a}", "deadline.after: is required"},
		{whole + "  suppress: {counter: a}", "suppress.when: is required"},
		{whole + "  suppress: {when: a, counter: b, settle: 0s}", "suppress.settle: must be positive when there is a counter"},
		{whole + "  suspended: {when: a, status: Failed}", `suspended.status: must be InProgress or Current, or Keep, not "Failed"`},
		{whole + whole, "r.yaml:4: K.a.io: duplicate of the rule at r.yaml:1"},
		{head + "  failed: a", "current: is required, unless"},
		{head + "  grace: {period: 1m}", "there is no rule below this one for it to extend"},
		{whole + "  deadline: {after: 1m}\n" + head + "  match: a\n  grace: {period: 1h}", "shorter than the grace period of 1h0m0s (when extending the rule for K.a.io)"},
		{"- {kind: K, current: a}", "r.yaml:1: the rule has no apiVersion"},
		{"apiVersion: a.io/v1\nkind: K\ncurrent: a", "a rule must be an item of a list"},
		{"rules: []", "expected a list of rules"},
		{"- a\n\t- b", "r.yaml:2: invalid YAML"},
		{"- &a [*a]", "an alias contains itself"},
		{"kind: HelmRelease\nmetadata:\n  annotations:\n    celhealth/rules: |\n      - apiVersion: v1\n        nope: 1", "r.yaml:6: nope: unknown key"},
		{head + "  current: " + strings.Repeat("l.all(a, ", 11) + "b" + strings.Repeat(")", 11), "loops are nested 11 deep; the limit is 10"},
		{head + "  current: " + strings.Repeat("a", 17<<10), "the limit is 16384"},
		{strings.Repeat("- {apiVersion: v1, match: a, current: a}\n", 1001), "r.yaml:1001: there are more rules than the limit of 1000"},
		{whole + "  failed: !\n    status.ready", "failed: YAML reads a leading ! as a tag"},
		{whole + "  message: \"'\u2028'\"\r\n  failed: &f ! status.ready", "failed: YAML reads a leading ! as a tag"},
		{"kind: HelmRelease\nspec: {healthCheckExprs: [{apiVersion: v1, current: a}]}\nspec: {}", "r.yaml:3: spec: the key is repeated"},
		{head + "  current: " + strings.Repeat("a"+strings.Repeat(".b", 200)+" || ", 30) + "c", "would exceed the limit of 4 MiB"},
		{strings.Repeat("- {apiVersion: v1, match: a, current: a"+strings.Repeat(".b", 200)+"}\n", 100), "exceed the limit of 48 MiB in all"},
		{head + "  current: (a.b reasonOf('A'))", "Syntax error"},
		{strings.Repeat("- {apiVersion: v1, match: a, current: "+strings.Repeat("a", 16<<10)+"}\n", 70), "exceed the limit of 1 MiB"},
		{strings.Repeat("- {apiVersion: v1, match: a, message: a}\n- {apiVersion: v1, match: a, current: a}\n", 500), "overlap other rules more than 200000 times"},
		{strings.Repeat("# padding\n", 500_000), "larger than the limit of 4 MiB"},
	} {
		faults := faultsIn(tt.source)
		if assert.Len(t, faults, 1, "%.200s", tt.source) {
			assert.Contains(t, faults[0], tt.want)
		}
	}
}

func TestAliasesCannotExplode(t *testing.T) {
	source := "- &a0 [x, x]\n"
	for i := range 60 {
		source += fmt.Sprintf("- &a%d [*a%d, *a%[2]d]\n", i+1, i)
	}
	assert.Equal(t, []string{"r.yaml: with its aliases written out, the YAML is larger than the limit of 8 MiB"}, faultsIn(source))
}

func TestAnnotationsShareTheLimitsOfTheirFile(t *testing.T) {
	padding := "&a " + strings.Repeat("x", 10_000) + strings.Repeat(", *a", 500)
	manifest := "---\nkind: HelmRelease\nmetadata: {annotations: {celhealth/rules: '{kind: Other, a: [" + padding + "]}'}}\n"
	assert.Empty(t, faultsIn(manifest))
	assert.Equal(t, []string{"r.yaml:6: with its aliases written out, the YAML is larger than the limit of 8 MiB"}, faultsIn(manifest+manifest))
}

func TestAllFaultsAreReportedAtOnce(t *testing.T) {
	const source = `- apiVersion: a.io/v1
  current: (
  nope: 1
- apiVersion: b.io/v1
  current: a
  failed: )
  grace: {period: -1m}
- apiVersion: b.io/v1
  current: a
  deadline: {after: soon}
`
	_, err := health.ParseRules("r.yaml", []byte(source))
	var got []string
	for _, e := range err.(interface{ Unwrap() []error }).Unwrap() {
		fault, ok := errors.AsType[*health.RuleError](e)
		require.True(t, ok)
		got = append(got, fmt.Sprintf("%s:%d %s", fault.File, fault.Line, fault.Key))
	}
	assert.Equal(t, []string{"r.yaml:2 current", "r.yaml:3 nope", "r.yaml:6 failed", "r.yaml:7 grace.period", "r.yaml:8 ", "r.yaml:10 deadline.after"}, got)
}

func TestARuleBuiltInGoIsNamedByIndex(t *testing.T) {
	_, err := health.New([]health.Rule{{APIVersion: "v1", Current: "true"}, {APIVersion: "a.io/v1", Kind: "K", Current: "("}}, health.Options{})
	assert.ErrorContains(t, err, "rules[1] (K.a.io): current: at 1:2 of the expression")
}

func FuzzRuleFile(f *testing.F) {
	f.Add([]byte(everyKey))
	f.Add([]byte("- &r {apiVersion: '*.com/v1', current: isTrue('A'), failed: 'true'}\n- {<<: *r, match: 'true'}\n- {apiVersion: example.com/v1, grace: {period: 1m}}"))
	f.Add([]byte("kind: HelmRelease\nmetadata: {annotations: {celhealth/rules: '[{apiVersion: example.com/v1, current: \"true\"}]'}}\nspec: {healthCheckExprs: []}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		rules, err := health.ParseRules("r.yaml", data)
		var evaluator *health.Evaluator
		if err == nil {
			evaluator, err = health.New(rules, health.Options{})
		}
		if err != nil {
			require.NotRegexp(t, `[\x00-\x09\x0b-\x1f]`, err.Error())
			return
		}
		result, _, err := evaluator.Explain(t.Context(), new(health.History), widget(t, "status: {a: 1}"))
		require.NoError(t, err)
		require.NotEmpty(t, result.Message)
	})
}
