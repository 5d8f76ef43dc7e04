package lint_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/kustomize"
	fluxcel "github.com/fluxcd/pkg/runtime/cel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/authoring/lint"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
	"github.com/celhealth/celhealth/pkg/packs"
)

// rule maps keys such as "grace.period" to values. It is for a Widget unless it says otherwise.
type rule map[string]string

func (r rule) json(t *testing.T) string {
	t.Helper()
	object := map[string]any{"apiVersion": "example.com/v1", "kind": "Widget"}
	for key, value := range r {
		if key == "lifecycle" {
			object[key] = true
		} else {
			require.NoError(t, unstructured.SetNestedField(object, value, strings.Split(key, ".")...))
		}
		if value == "" {
			delete(object, key)
		}
	}
	data, err := json.Marshal(object)
	require.NoError(t, err)
	return string(data)
}

func inFile(rule string) string { return "[" + rule + "]" }

func inSpec(rule string) string {
	return `{"kind": "HelmRelease", "spec": {"healthCheckExprs": [` + rule + `]}}`
}

func run(t *testing.T, source string, opts lint.Options) lint.Report {
	t.Helper()
	opts.Below, opts.Stdin = packs.All(), strings.NewReader(source)
	report, err := lint.Run(t.Context(), []string{"-"}, opts)
	require.NoError(t, err)
	require.Empty(t, report.Unreadable)
	return report
}

// summary is "id key" for each finding, with a ? after a warning.
func summary(report lint.Report) string {
	var all []string
	for _, f := range report.Findings {
		all = append(all, strings.TrimSpace(string(f.ID)+" "+f.Key)+map[lint.Severity]string{lint.Warning: "?"}[f.Severity])
	}
	return strings.Join(all, ", ")
}

type ruleCase struct {
	rule rule
	want string
	// fixed is what the rewrites must come to, for the keys that it has.
	fixed rule
}

// checkRules also applies every rewrite, which must leave a rule that Flux
// compiles and that has only the findings that came without one.
func checkRules(t *testing.T, wrap func(string) string, opts lint.Options, cases []ruleCase) {
	t.Helper()
	for _, tc := range cases {
		source := wrap(tc.rule.json(t))
		report := run(t, source, opts)
		assert.Equal(t, tc.want, summary(report), source)
		fixed, remaining := maps.Clone(tc.rule), lint.Report{}
		for _, f := range report.Findings {
			assert.NotEmpty(t, f.Message, source)
			assert.NotEmpty(t, f.Suggestion, source)
			if maps.Copy(fixed, f.Rewrite); f.Rewrite == nil {
				remaining.Findings = append(remaining.Findings, f)
			}
			maps.DeleteFunc(fixed, func(key, _ string) bool {
				parent, _, nested := strings.Cut(key, ".")
				_, removed := f.Rewrite[parent]
				return nested && removed
			})
		}
		for key, want := range tc.fixed {
			assert.Equal(t, want, fixed[key], source)
		}
		if len(remaining.Findings) == len(report.Findings) {
			continue
		}
		assert.Equal(t, summary(remaining), summary(run(t, wrap(fixed.json(t)), opts)), "%s rewritten as %v", source, fixed)
		if source != inFile(tc.rule.json(t)) {
			var check kustomize.CustomHealthCheck
			require.NoError(t, yaml.UnmarshalStrict([]byte(fixed.json(t)), &check))
			_, err := fluxcel.NewStatusEvaluator(&check.HealthCheckExpressions)
			require.NoError(t, err)
			assert.Empty(t, syntax.UsedMacros(check.InProgress+" "+check.Failed+" "+check.Current))
		}
	}
}

func all(conditionType, status string) string {
	return fmt.Sprintf("status.conditions.filter(c, c.type == '%s').all(c, c.status == '%s')", conditionType, status)
}

func exists(conditionType, status string) string {
	return fmt.Sprintf("status.conditions.exists(c, c.type == '%s' && c.status == '%s')", conditionType, status)
}

const ready = "status.phase == 'Ready'"

func TestEmptyAll(t *testing.T) {
	const both = "status.conditions.filter(e, e.type in ['A', 'B']).all(c, c.status == 'True')"
	checkRules(t, inSpec, lint.Options{}, []ruleCase{
		{
			rule: rule{"failed": all("Ready", "False"), "current": all("Ready", "True")}, want: "empty-all failed, empty-all current",
			fixed: rule{"failed": exists("Ready", "False"), "current": exists("Ready", "True")},
		},
		{rule: rule{"current": both}, want: "empty-all current", fixed: rule{"current": exists("A", "True") + " && " + exists("B", "True")}},
		{rule: rule{"current": "status.conditions.all(c, c.type != 'Ready' || c.status == 'True')"}, want: "empty-all current", fixed: rule{"current": exists("Ready", "True")}},
		{rule: rule{"current": "status.pods.all(p, p.ready)"}, want: "empty-all current", fixed: rule{"current": "size(status.pods) > 0 && status.pods.all(p, p.ready)"}},
		{rule: rule{"current": "status.?pods.orValue([]).all(p, p.ready) == true"}, want: "empty-all current"},
		{rule: rule{"current": "size(status.conditions) > 0 && " + all("Ready", "True")}, want: "empty-all current"},
		{rule: rule{"current": "status.parents[0].conditions.filter(c, c.type == 'A').all(c, c.status == 'True')"}, want: "empty-all current"},
		{rule: rule{"current": "size(status.parents) > 0 && status.parents.all(p, p.conditions.all(c, c.status == 'True'))"}, want: "empty-all current"},
		{rule: rule{"current": ready + " && " + all("Archiving", "True")}, want: "empty-all current?"},
		{rule: rule{"inProgress": all("Issuing", "True"), "current": all("Ready", "True")}, want: "empty-all inProgress, empty-all current"},

		{rule: rule{"current": "status.conditions.exists(c, c.type == 'Ready') && " + all("Ready", "True")}},
		{rule: rule{"current": ready + " && size(status.pods) > 0 && status.pods.all(p, p.ready)"}},
		{rule: rule{"current": "size(status.pods) == 0 ? false : status.pods.all(p, p.ready)"}},
		{rule: rule{"current": "status.parents.exists(p, size(p.conditions) > 0 && p.conditions.all(c, c.status == 'True'))"}},
		{rule: rule{"inProgress": all("Ready", "False"), "current": all("Ready", "True")}},
		{rule: rule{"inProgress": "size(status.pods) == 0", "current": "status.pods.all(p, p.ready)"}},
		{rule: rule{"current": ready + " && status.pods.all(p, p.state != 'Error')"}},
		{rule: rule{"current": ready, "failed": "!status.pods.all(p, p.alive)"}},
		{rule: rule{"current": "spec.pools.all(p, p in status.pools)"}},
		{rule: rule{"current": "[status.a, status.b].all(n, n == 1)"}},
	})
	checkRules(t, inFile, lint.Options{}, []ruleCase{
		{rule: rule{"current": ready, "failed": "status.errors > 0", "suppress.when": all("Healed", "True")}, want: "empty-all suppress.when"},
	})
}

func TestLogic(t *testing.T) {
	checkRules(t, inSpec, lint.Options{}, []ruleCase{
		{rule: rule{"current": ready, "failed": `"Ready" != status.phase`}, want: "failed-not-current failed", fixed: rule{"failed": ""}},
		{rule: rule{"current": "status.s in ['a', 'b']", "failed": "has(status.s) && status.s != 'a' && status.s != 'b'"}, want: "failed-not-current failed"},
		{rule: rule{"current": "status.ready >= spec.replicas", "failed": "spec.replicas > status.ready"}, want: "failed-not-current failed"},
		{rule: rule{"current": exists("Ready", "True"), "failed": "!" + exists("Ready", "True")}, want: "failed-not-current failed"},
		{rule: rule{"current": exists("Ready", "True"), "failed": "status.conditions.exists(c, c.type == 'Ready' && c.status != 'True')"}, want: "failed-not-current failed"},
		{rule: rule{"inProgress": "status.phase != 'Ready'", "failed": "status.phase == 'Failed'", "current": ready}, want: "unreachable failed"},
		{rule: rule{"inProgress": "!" + exists("Ready", "True"), "failed": exists("Ready", "False"), "current": exists("Ready", "True")}, want: "unreachable failed"},
		{rule: rule{"failed": "status.phase == 'Failed' && status.phase == 'Error'", "current": ready}, want: "unreachable failed"},
		{rule: rule{"failed": "status.errors > 3 && status.errors < 2", "current": ready}, want: "unreachable failed"},
		{rule: rule{"inProgress": "status.phase != 'A' || status.phase != 'B'", "current": ready}, want: "unreachable current"},
		{rule: rule{"failed": "!" + exists("Synced", "True"), "current": exists("Ready", "True")}, want: "no-evidence failed"},
		{rule: rule{"current": "!" + exists("Ready", "False")}, want: "no-evidence current"},
		{rule: rule{"current": "true"}, want: "no-evidence current?"},
		{rule: rule{"current": "status.phase != 'Failed' || status.phase != 'Pending'"}, want: "no-evidence current"},
		{rule: rule{"current": "status.conditions.exists(c, c.type == 'Ready')"}, want: "no-evidence current"},
		{rule: rule{"current": "status.conditions.exists(c, c.status == 'True')"}, want: "no-evidence current"},
		{rule: rule{"current": "status.conditions.exists(c, c.type == 'Available' || c.status == 'True')"}, want: "no-evidence current"},
		{rule: rule{"current": "status.conditions.exists(c, c.type == 'Ready') && status.conditions.exists(c, c.status == 'True')"}, want: "no-evidence current"},
		{rule: rule{"current": exists("Ready", "true")}, want: "unknown-value current", fixed: rule{"current": exists("Ready", "True")}},
		{rule: rule{"current": ready, "failed": exists("Ready", "FALSE")}, want: "unknown-value failed", fixed: rule{"failed": exists("Ready", "False")}},

		{rule: rule{"current": exists("Ready", "True"), "failed": exists("Ready", "False")}},
		{rule: rule{"current": ready, "failed": "status.phase == 'Failed'", "inProgress": "status.phase == 'Pending'"}},
		{rule: rule{"current": ready, "failed": "status.phase != 'Ready'", "inProgress": "status.phase == 'Pending'"}},
		{rule: rule{"current": "status.n == 0", "failed": "status.n > 0 && status.n < 1"}},
		{rule: rule{"current": "size(status.conditions) > 0 && status.conditions.all(c, c.status == 'True')"}},
		{rule: rule{"current": ready, "failed": "false"}},
		{rule: rule{"current": "status.conditions.exists(c, c.type == 'Approved')"}},
		{rule: rule{"current": "status.conditions.exists(c, c.type == 'Ready')", "inProgress": "status.conditions.exists(c, c.status != 'True')"}},
		{rule: rule{"current": "status.phase != 'Failed' && status.phase != 'Pending'"}},
		{rule: rule{"current": exists("Phase", "ready") + " && status.status == 'true'"}},
	})
	const failing = "status.errorCount > 0"
	checkRules(t, inFile, lint.Options{}, []ruleCase{
		{rule: rule{"current": ready, "failed": "status.phase != 'Ready'", "grace.period": "5m"}, want: "failed-not-current failed?"},
		{rule: rule{"inProgress": "!isTrue('Ready')", "failed": "isFalse('Ready')", "current": "isTrue('Ready')"}, want: "unreachable failed"},
		{rule: rule{"current": "!isFalse('Ready')", "message": "messageOf('Ready')"}, want: "no-evidence current"},
		{rule: rule{"current": ready, "failed": failing, "suppress.when": "true"}, want: "always-suppressed suppress.when"},
		{rule: rule{"current": ready, "failed": failing, "suppress.when": "status.errorCount >= 0"}, want: "always-suppressed suppress.when"},
		{rule: rule{"current": ready, "failed": failing, "suppress.when": "status.s != 'a' || status.s != 'b'"}, want: "always-suppressed suppress.when"},
		{rule: rule{"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost", "suppress.when": "true"}, want: "always-suppressed suppress.when"},

		{rule: rule{"current": ready, "failed": failing, "suppress.when": "status.errorMessage == ''"}},
		{rule: rule{"current": "!isFalse('Ready')", "message": "isFalse('Ready') ? messageOf('Ready') : 'it reports only faults'"}},
		{rule: rule{"current": "true", "message": "'it has no status'"}},
		{rule: rule{"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost", "grace.period": "1h"}},
	})
}

func TestAPacksMacrosAreNotTheRules(t *testing.T) {
	checkRules(t, inSpec, lint.Options{}, []ruleCase{
		{rule: rule{"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost", "failed": "status.broken"}, want: "invalid-rule current"},
		{rule: rule{"apiVersion": "metal3.io/v1alpha1", "kind": "BareMetalHost", "grace.period": "1m"}, want: "extension-in-spec grace"},
	})
}

func TestNamesAndTypes(t *testing.T) {
	checkRules(t, inSpec, lint.Options{}, []ruleCase{
		{rule: rule{"current": "status.phase.startswith('R')"}, want: "unknown-function current", fixed: rule{"current": "status.phase.startsWith('R')"}},
		{rule: rule{"current": "status.pods.exist(p, p.ready)"}, want: "unknown-function current", fixed: rule{"current": "status.pods.exists(p, p.ready)"}},
		{rule: rule{"current": "math.greatest(status.a, 1) > 1"}, want: "unknown-function current"},
		{rule: rule{"current": "quantity(status.a) == status.b"}, want: "unknown-function current"},
		{rule: rule{"current": "status.pods.all(i, p, p.ready)"}, want: "unknown-function current"},
		{rule: rule{"current": "stauts.phase == 'Ready'"}, want: "unknown-name current", fixed: rule{"current": ready}},
		{rule: rule{"current": "self.status.phase == Ready"}, want: "unknown-name current", fixed: rule{"current": ready}},
		{rule: rule{"current": "phase == 'Ready'"}, want: "unknown-name current", fixed: rule{"current": ready}},
		{rule: rule{"current": "status.pods.exists(p, q.ready)"}, want: "unknown-name current"},
		{rule: rule{"current": "status.ok && report.passed"}, want: "unknown-name current?"},
		{rule: rule{"apiVersion": "v1", "kind": "Service", "current": "has(data.ready)"}, want: "unknown-name current"},
		{rule: rule{"current": "status.phase"}, want: "wrong-type current"},
		{rule: rule{"current": `"status.phase == 'Ready'"`}, want: "wrong-type current"},
		{rule: rule{"current": "status.?ready"}, want: "wrong-type current", fixed: rule{"current": "status.?ready.orValue(false)"}},
		{rule: rule{"current": "status.pods.filter(p, p.ready)"}, want: "wrong-type current"},
		{rule: rule{"current": "status.a ? !size(status.pods) : false"}, want: "wrong-type current", fixed: rule{"current": "status.a ? !(size(status.pods) > 0) : false"}},
		{rule: rule{"current": "status.conditions.exists(c, c.type == 'Ready' && c.status == true)"}, want: "wrong-type current", fixed: rule{"current": exists("Ready", "True")}},
		{rule: rule{"current": "status.?phase == 'Ready'"}, want: "wrong-type current"},
		{rule: rule{"current": "status.phase =="}, want: "invalid-rule current"},

		{rule: rule{"apiVersion": "v1", "kind": "ConfigMap", "current": "has(data.ready)"}},
		{rule: rule{"current": "sets.contains(status.a, ['x']) && type(status.b) == string && base64.decode(status.c) != b''"}},
		{rule: rule{"current": "status.?a.optMap(a, a > 1).orValue(false) && status.?b == optional.of(1) && status.?c.hasValue()"}},
		{rule: rule{"current": "status.ready && status.l.map(x, x > 1, x * 2).exists_one(y, y == 4) && -status.n < 0"}},
	})
	checkRules(t, inFile, lint.Options{}, []ruleCase{
		{rule: rule{"current": "isTrue('Ready') == 'True'"}, want: "wrong-type current", fixed: rule{"current": "isTrue('Ready') == true"}},
		{rule: rule{"current": ready, "message": "size(status.pods)"}, want: "wrong-type message?"},
		{rule: rule{"current": ready, "failed": "status.bad", "grace.period": "1m", "grace.since": "isTrue('Ready')"}, want: "wrong-type grace.since"},
		{rule: rule{"grace.period": "1m"}, want: "invalid-rule current"},
	})
}

func TestKinds(t *testing.T) {
	var cases []ruleCase
	for _, tc := range [][4]string{
		{"apps", "Deployment", "apiVersion", "apps/v1"},
		{"metal3.io", "BareMetalHost", "apiVersion", "metal3.io/v1alpha1"},
		{"baremetalhosts.metal3.io/v1beta1", "BareMetalHost", "apiVersion", "metal3.io/v1beta1"},
		{"core/v1", "Service", "apiVersion", "v1"},
		{"v1/apps", "Deployment", "apiVersion", "apps/v1"},
		{"apps/v1", "deployments", "kind", "apps/v1"},
		{"metal3.io/v1alpha1", "BaremetalHost", "kind", "metal3.io/v1alpha1"},
		{"example.com", "", "apiVersion"},
		{"example.com/v1/x", "Widget", "apiVersion"},
		{"Example.com/v1", "Widget", "apiVersion"},
		{"example/v1", "Widget", "apiVersion"},
		{"*a.io/v1", "Widget", "apiVersion"},
		{"example.com/v1", "*", "kind"},
		{"v1", "Widget", "kind"},
		{"v1", "", "kind"},

		{"v1", "Service"},
		{"batch/v1", ""},
		{"*.example.com/v1", ""},
		{"metal3.io/v9", "SomethingNew"},
		{"${GROUP}/v1", "Widget"},
	} {
		c := ruleCase{rule: rule{"apiVersion": tc[0], "kind": tc[1], "current": ready}, fixed: rule{"apiVersion": cmp.Or(tc[3], tc[0])}}
		if tc[2] != "" {
			c.want = "wrong-kind " + tc[2]
		}
		cases = append(cases, c)
	}
	checkRules(t, inFile, lint.Options{Ignore: []lint.ID{lint.DisagreesWithPack}}, cases)
}

func TestWhatStockFluxCannotRun(t *testing.T) {
	checkRules(t, inSpec, lint.Options{}, []ruleCase{
		{rule: rule{"current": "isTrue('Ready')", "failed": "valueOr(status.phase, '') == 'Failed'"}, want: "macro-in-spec failed, macro-in-spec current"},
		{rule: rule{"current": "isTrue('Ready') && valueOr(status.pods, []).all(p, p.ready)"}, want: "empty-all current?, macro-in-spec current"},
		{
			rule: rule{"current": ready, "failed": "status.bad", "grace.period": "1m"}, want: "extension-in-spec grace",
			fixed: rule{"inProgress": "status.bad", "failed": ""},
		},
		{rule: rule{"current": ready, "failed": "status.bad", "suppress.when": "isTrue('Healed')", "lifecycle": "true"}, want: "extension-in-spec lifecycle"},
		{rule: rule{"current": ready, "message": "status.phase"}, want: "extension-in-spec message?"},
		{rule: rule{"current": ready, "match": "spec.on"}, want: "extension-in-spec match"},
		{rule: rule{"current": ready, "apiVersion": "*.example.com/v1"}, want: "extension-in-spec apiVersion"},
	})
}

func TestCRD(t *testing.T) {
	crds, err := lint.ReadCRDs([]string{"../../../testdata/lint"}, nil)
	require.NoError(t, err)
	checkRules(t, inFile, lint.Options{CRDs: crds}, []ruleCase{
		{rule: rule{"current": "status.phase == 'ready'"}, want: "unknown-value current", fixed: rule{"current": ready}},
		{rule: rule{"current": "valueOr(status.phase, '') in ['Ready', 'Done']"}, want: "unknown-value current"},
		{rule: rule{"current": "status.conditions.exists(c, c.type == 'Ready' && c.status == 'true')"}, want: "unknown-value current"},
		{rule: rule{"current": "status.phase == 'Unready'"}, want: "unknown-value current", fixed: rule{"current": "status.phase == 'Unready'"}},
		{rule: rule{"current": "isTrue('Synced')"}, want: "unknown-value current"},
		{rule: rule{"current": "has(status.phaze) && status.?phaze.orValue('') == 'Ready'"}, want: "unknown-field current"},
		{rule: rule{"current": "status.conditions.exists(c, c.typ == 'Ready' && c.status == 'True')"}, want: "unknown-field current"},
		{rule: rule{"current": "status.health.detail.ok"}, want: "unknown-field current"},
		{rule: rule{"current": "status.pools['a'].redy"}, want: "unknown-field current", fixed: rule{"current": "status.pools['a'].ready"}},
		{rule: rule{"current": "spec.ready"}, want: "unknown-field current"},
		{rule: rule{"current": "summary.ok"}, want: "unknown-name current"},
		{rule: rule{"current": "status.replicas"}, want: "wrong-type current"},
		{rule: rule{"current": "status.replicas == '1'"}, want: "wrong-type current", fixed: rule{"current": "status.replicas == 1"}},
		{rule: rule{"kind": "", "current": "status.phase == 'ready'"}, want: "unknown-value current"},

		{rule: rule{"current": "isTrue('Ready') && valueOr(status.phase, 'none') != 'none' && status.phase != ''"}},
		{rule: rule{"current": "status.extra.a.b && report.ok && metadata.labels.a == 'b' && status.pools.exists(k, status.pools[k].ready)"}},
		{rule: rule{"current": "status.legacyReady || status.phase == 'Up'"}},
		{rule: rule{"kind": "Gadget", "current": "status.anything == 'goes'"}},
	})
}

func TestLargeExpressionsEnd(t *testing.T) {
	var pairs, alls []string
	for i := range 150 {
		pairs = append(pairs, fmt.Sprintf("(status.a%d || status.b%d)", i, i))
		alls = append(alls, fmt.Sprintf("status.l%d.all(x, x.ok)", i))
	}
	large := strings.Join(pairs, " && ")
	assert.Empty(t, summary(run(t, inFile(rule{"current": large, "failed": large + " && status.bad"}.json(t)), lint.Options{})))
	assert.Equal(t, "empty-all current?", summary(run(t, inFile(rule{"current": strings.Join(alls, " && ")}.json(t)), lint.Options{})))
}

func TestPacksLintClean(t *testing.T) {
	report, err := lint.Run(t.Context(), []string{"../../../pkg/packs"}, lint.Options{})
	require.NoError(t, err)
	assert.Empty(t, report.Unreadable)
	assert.Empty(t, report.Findings)
	assert.Equal(t, len(packs.All()), report.Rules)
}

// Whatever is linted, a rewrite compiles.
func FuzzLint(f *testing.F) {
	f.Add(all("Ready", "True"), "!isTrue(status.a[0].conditions, 'Ready') || self.n.exist(x, x)")
	f.Add("status.?phaze == 1 ? size(conditions) : valueOr(status.l, []).all(x, x.a in ['ready'])", "status.phase != 'Ready'")
	crds, err := lint.ReadCRDs([]string{"../../../testdata/lint"}, nil)
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, current, failed string) {
		source := inSpec(rule{"current": current, "failed": failed}.json(t))
		report, err := lint.Run(t.Context(), []string{"-"}, lint.Options{CRDs: crds, Stdin: strings.NewReader(source)})
		require.NoError(t, err)
		for _, finding := range report.Findings {
			for _, key := range []string{"inProgress", "failed", "current"} {
				if rewrite := finding.Rewrite[key]; rewrite != "" {
					_, err := fluxcel.NewExpression(rewrite)
					require.NoError(t, err)
				}
			}
		}
	})
}
