package health_test

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/pkg/health"
)

func TestOneLook(t *testing.T) {
	const (
		plain     = "current: status.ready, failed: status.errors > 0"
		lifecycle = plain + ", lifecycle: true"
		pausable  = plain + ", suspended: {when: spec.paused, status: Current}"
		excusing  = plain + ", suppress: {when: status.healed}"
		deleting  = "metadata: {deletionTimestamp: '2026-01-01T00:00:00Z', finalizers: [example.com/cleanup]}"
		healthy   = "status: {ready: true, errors: 0}"
		stale     = "metadata: {generation: 2}, status: {observedGeneration: 1, ready: true, errors: 0}"
	)
	for _, tt := range []struct{ name, rule, fields, want, message string }{
		{"current", plain, healthy, "Current/Matched", "current is true: status.ready"},
		{"failed", plain, "status: {errors: 3}", "Failed/Matched", "failed is true: status.errors > 0 (status.errors = 3)"},
		{"neither", plain, "status: {errors: 0, ready: false}", "InProgress/NoMatch", "current is not yet true: status.ready (status.ready = false)"},
		{"in progress", plain + ", inProgress: status.phase != 'Done'", "status: {phase: Busy}", "InProgress/Matched", `status.phase = "Busy"`},
		{"missing field", plain, "status: {errors: 0}", "Unknown/MissingField", "cannot evaluate current: the object has no status.ready"},
		{"missing parent", "current: status.a.b.c", "status: {a: {}}", "Unknown/MissingField", "has no status.a.b ("},
		{"missing status", plain, "", "Unknown/MissingField", "cannot evaluate failed: the object has no status ("},
		{"missing in a list", "current: 'status.l.all(i, i.ok)'", "status: {l: [{}]}", "Unknown/MissingField", "no ok in a list item"},
		{"wrong type", plain, "status: {errors: 0, ready: 'yes'}", "Unknown/ExpressionError", "of type string, not a boolean"},
		{"stale", plain, stale, "InProgress/StaleGeneration", "generation 1; waiting for the controller to observe generation 2"},
		{"stale, ignored", plain + ", ignoreObservedGeneration: true", stale, "Current/Matched", ""},
		{"deleting", lifecycle, deleting + ", " + healthy, "Terminating/Deleting", "example.com/cleanup"},
		{"no status", lifecycle, "", "InProgress/NoStatus", "no status yet"},
		{"null status", lifecycle, "status: null", "InProgress/NoStatus", ""},
		{"empty status", lifecycle, "status: {}", "InProgress/NoStatus", ""},
		{"partial status", lifecycle, "status: {errors: 0}", "Unknown/MissingField", "status.ready"},
		{"no status is no excuse for a broken rule", "lifecycle: true, current: 1 + 'a' == 2", "", "Unknown/ExpressionError", ""},
		{"a kind without status", "lifecycle: true, current: '!has(spec.off)'", "", "Current/Matched", ""},
		{"suspended", plain + ", suspended: {when: spec.paused}", "spec: {paused: true}", "InProgress/Suspended", "suspended: "},
		{"suspended and not blocking", pausable, "spec: {paused: true}, " + stale, "Current/Suspended", ""},
		{"suspended while failing", pausable, "spec: {paused: true}, status: {errors: 1}", "InProgress/Suspended", "failing while suspended"},
		{"suspended, perhaps failing", pausable, "spec: {paused: true}, status: {a: 1}", "Unknown/MissingField", "status.errors"},
		{"suspended with an old failure", pausable + ", suppress: {when: 'true'}", "spec: {paused: true}, status: {errors: 1}", "Current/Suspended", "set aside"},
		{"perhaps suspended", pausable, "spec: {}, " + healthy, "Unknown/MissingField", "suspended.when"},
		{"suppressed", excusing, "status: {errors: 3, healed: true, ready: true}", "Current/Suppressed", "an old failure set aside (status.errors > 0)"},
		{"suppressed but not ready", excusing, "status: {errors: 3, healed: true, ready: false}", "InProgress/NoMatch", "set aside"},
		{"suppression errors", excusing, "status: {errors: 3, ready: true}", "Failed/Matched", ""},
		{"grace with no clock", plain + ", grace: {period: 5m}", "status: {errors: 1}", "Failed/NoWindow", "neither a history nor the object"},
		{"grace by since", plain + ", grace: {period: 5m, since: status.at}", "status: {errors: 1, at: '2025-12-31T23:58:00Z'}", "InProgress/Grace", "grace ends at 2026-01-01T00:03:00Z"},
		{"since as a timestamp", plain + ", grace: {period: 5m, since: timestamp(status.at)}", "status: {errors: 1, at: 0}", "Failed/GraceExpired", "since 1970-01-01T00:00:00Z"},
		{"since in year 1", plain + ", grace: {period: 5m, since: status.at}", "status: {errors: 1, at: '0001-01-01T00:00:00Z'}", "Failed/GraceExpired", ""},
		{"deadline with no clock", plain + ", deadline: {after: 1s}", "status: {errors: 0, ready: false}", "InProgress/NoMatch", ""},
		{"own message", plain + `, message: "'errors: ' + string(status.errors)"`, "status: {errors: 2}", "Failed/Matched", "errors: 2"},
		{"own message errors", plain + ", message: status.nope", healthy, "Current/Matched", "current is true"},
		{"own message is no string", plain + ", message: status.errors", "status: {errors: 2}", "Failed/Matched", "failed is true"},
		{
			"the condition that the rule names", `current: "isTrue('Synced')"`,
			"status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'False', reason: Denied, message: no access}]}",
			"InProgress/NoMatch", "isTrue('Synced'); Synced=False (Denied): no access",
		},
		{"or else Ready", plain, "status: {errors: 1, conditions: [{type: A, status: 'False'}, {type: Ready, status: 'False', reason: Down}]}", "Failed/Matched", "= 1); Ready=False (Down)"},
		{"control characters", plain + ", message: status.text", `status: {errors: 1, text: "a\e[2J\nb\u202e"}`, "Failed/Matched", `a\x1b[2J b\u202e`},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := evaluate(t, widgetRule(t, tt.rule), widget(t, tt.fields))
			assert.Equal(t, tt.want, outcome(got), got.Message)
			assert.Contains(t, got.Message, tt.message)
			assert.Equal(t, strings.Contains(got.Message, "set aside"), got.Suppressed)
		})
	}
}

func TestALongMessageKeepsItsTimes(t *testing.T) {
	w := newWatcher(t, widgetRule(t, "current: 'true', failed: 'true', grace: {period: 5m}, message: status.text"))
	got := w.look(0, widget(t, "status: {text: "+strings.Repeat("é", 5000)+"}"))
	assert.LessOrEqual(t, len(got.Message), 1024)
	assert.True(t, strings.HasSuffix(got.Message, "é...; failing since 2026-01-01T00:00:00Z, grace ends at 2026-01-01T00:05:00Z"), got.Message)
}

func TestFallbackToKstatus(t *testing.T) {
	for fields, want := range map[string]string{
		"": "Current/NoRule",
		"status: {conditions: [{type: Stalled, status: 'True'}]}":                     "Failed/NoRule",
		"metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}":                       "Terminating/NoRule",
		"apiVersion: apps/v1, kind: Deployment, spec: {replicas: 1}":                  "InProgress/NoRule",
		"metadata: {generation: text}":                                                "Unknown/InvalidObject",
		"apiVersion: v1, kind: Pod, status: {phase: Running, containerStatuses: [1]}": "Unknown/InvalidObject",
	} {
		got := evaluate(t, nil, widget(t, fields))
		assert.Equal(t, want, outcome(got), fields)
		assert.NotEmpty(t, got.Message)
	}
}

func TestLookup(t *testing.T) {
	rule := func(apiVersion, kind, name, more string) string {
		return "- {apiVersion: '" + apiVersion + "', kind: '" + kind + "', current: 'true', message: \"'" + name + "'\"" + more + "}\n"
	}
	// Least specific first, so that file order cannot be what decides.
	lower := parse(t, rule("*.io/v1", "", "short suffix", "")+rule("*.a.io/v1", "", "long suffix", "")+rule("*.a.io/v1", "K", "suffix and kind", "")+
		rule("b.a.io/v1", "", "group", "")+rule("b.a.io/v1", "K", "kind", "")+
		rule("b.a.io/v1", "K", "first match", ", match: spec.size > 5")+rule("b.a.io/v1", "K", "second match", ", match: spec.size > 1")+
		rule("m.org/v1", "K", "only match", ", match: spec.size > 1"))
	higher := health.Stack(lower, parse(t, rule("*.io/v1", "", "higher", ", match: spec.size == 9")))
	for _, tt := range []struct {
		rules        []health.Rule
		fields, want string
	}{
		{lower, "apiVersion: b.a.io/v2, kind: K, spec: {size: 9}", "first match"},
		{lower, "apiVersion: b.a.io/v1, kind: K, spec: {size: 2}", "second match"},
		{lower, "apiVersion: b.a.io/v1, kind: K, spec: {size: 0}", "kind"},
		{lower, "apiVersion: b.a.io/v1, kind: K, spec: {}", "cannot evaluate match: the object has no spec.size (in spec.size > 5)"},
		{lower, "apiVersion: b.a.io/v1, kind: L", "group"},
		{lower, "apiVersion: c.a.io/v1, kind: K", "suffix and kind"},
		{lower, "apiVersion: d.c.a.io/v1, kind: L", "long suffix"},
		{lower, "apiVersion: a.io/v1, kind: K", "short suffix"},
		{lower, "apiVersion: ca.io/v1, kind: K", "short suffix"},
		{lower, "apiVersion: m.org/v1, kind: K, spec: {size: 0}", "Resource is current"},
		{higher, "apiVersion: b.a.io/v1, kind: K, spec: {size: 9}", "higher"},
		{higher, "apiVersion: b.a.io/v1, kind: K, spec: {size: 8}", "first match"},
	} {
		assert.Equal(t, tt.want, evaluate(t, tt.rules, widget(t, tt.fields)).Message, tt.fields)
	}
}

func TestLayers(t *testing.T) {
	base := widgetRule(t, "lifecycle: true, current: 'true', failed: 'true', grace: {period: 5m, unless: spec.fatal}, deadline: {after: 1h}")
	for _, tt := range []struct {
		name, upper, fields, want string
		requeue                   time.Duration
	}{
		{"current replaces the rule whole", "{kind: Widget, current: 'true', failed: 'true'}", "", "Failed/Matched", 0},
		{"even a group rule", "{current: 'true'}", "", "Current/Matched", 0},
		{"an extension sets one key", "{kind: Widget, grace: {period: 9m}}", "", "InProgress/Grace", 9 * time.Minute},
		{"and keeps the others", "{kind: Widget, grace: {period: 9m}}", "spec: {fatal: true}", "Failed/Matched", 0},
		{"a group extension", "{grace: {period: 9m}}", "", "InProgress/Grace", 9 * time.Minute},
		{"zero removes the window", "{kind: Widget, grace: {period: 0s}}", "", "Failed/Matched", 0},
		{"zero removes the deadline", "{kind: Widget, grace: {period: 2h}, deadline: {after: 0s}}", "", "InProgress/Grace", 2 * time.Hour},
		{"false switches a key off", "{kind: Widget, lifecycle: false}", "metadata: {deletionTimestamp: x}", "InProgress/Grace", 5 * time.Minute},
		{"an extension that matches", "{kind: Widget, match: spec.slow, grace: {period: 9m}}", "spec: {slow: true}", "InProgress/Grace", 9 * time.Minute},
		{"an extension that does not", "{kind: Widget, match: spec.slow, grace: {period: 9m}}", "spec: {slow: false}", "InProgress/Grace", 5 * time.Minute},
	} {
		t.Run(tt.name, func(t *testing.T) {
			upper := parse(t, "- {apiVersion: example.com/v1, "+tt.upper[1:])
			onDefaults, err := health.New(upper, health.Options{Defaults: base, Now: func() time.Time { return t0 }})
			require.NoError(t, err)
			for _, evaluator := range []*health.Evaluator{onDefaults, newWatcher(t, health.Stack(base, upper)).evaluator} {
				got, err := evaluator.Observe(t.Context(), new(health.History), widget(t, tt.fields))
				require.NoError(t, err)
				assert.Equal(t, tt.want, outcome(got))
				assert.Equal(t, tt.requeue, got.RequeueAfter)
			}
		})
	}
}

func TestRulesForMergesExtensions(t *testing.T) {
	rules := health.Stack(widgetRule(t, "current: a, grace: {period: 5m, unless: b}"), widgetRule(t, "grace: {period: 9m}"))
	evaluator := newWatcher(t, rules).evaluator
	gk := schema.GroupKind{Group: "example.com", Kind: "Widget"}
	got := evaluator.RulesFor(gk)
	require.Len(t, got, 1)
	want := &health.Grace{Period: &metav1.Duration{Duration: 9 * time.Minute}, Unless: "b"}
	assert.Equal(t, want, got[0].Grace)

	got[0].Grace.Period.Duration, rules[1].Grace.Period.Duration = 1, 2
	assert.Equal(t, want, evaluator.RulesFor(gk)[0].Grace, "the evaluator shares memory with its caller")
	assert.Empty(t, evaluator.RulesFor(schema.GroupKind{Kind: "Pod"}))
}

func TestABrokenDefaultIsUnknownWhenUsed(t *testing.T) {
	for _, broken := range []health.Rule{{Current: "1 +"}, {Current: "true", Grace: &health.Grace{}}} {
		broken.APIVersion = "example.com/v1"
		evaluator, err := health.New(nil, health.Options{Defaults: []health.Rule{broken}})
		require.NoError(t, err)
		got, err := evaluator.Evaluate(t.Context(), widget(t, ""))
		require.NoError(t, err)
		assert.Equal(t, "Unknown/InvalidRule", outcome(got))
	}
}

func TestConflictingExtensionsAreBlamedWhenBothMatch(t *testing.T) {
	got := evaluate(t, parse(t, `- {apiVersion: example.com/v1, current: 'true'}
- {apiVersion: example.com/v1, match: 'true', grace: {period: 1h}}
- {apiVersion: example.com/v1, match: 'true', deadline: {after: 1m}}`), widget(t, ""))
	assert.Equal(t, "Unknown/InvalidRule", outcome(got))
	assert.Contains(t, got.Message, "rules.yaml:2: ")
}

func TestSecretValuesAreNeverShown(t *testing.T) {
	const value = "aHVudGVyMg=="
	obj := widget(t, `apiVersion: v1, kind: Secret, data: {key: `+value+`}, stringData: {pin: '4711'},
		metadata: {annotations: {objectset.rio.cattle.io/applied: '4711', kubectl.kubernetes.io/last-applied-configuration: '{"data":{"key":"`+value+`"}}'}}`)
	for _, keys := range []string{
		"current: data.key == ''", "current: 'false', message: data.key + stringData.pin", "current: 'data[data.key] == 1'",
		"current: timestamp(data.key) == 1", "current: \"'x'.matches('(' + data.key)\"", "current: 'size(data) == 0 && metadata == {}'",
		"current: 'false', message: \"metadata.annotations['kubectl.kubernetes.io/last-applied-configuration']\"",
		"current: 'true', failed: 'true', suppress: {when: 'true', counter: int(stringData.pin)}",
	} {
		w := newWatcher(t, parse(t, "[{apiVersion: v1, kind: Secret, "+keys+"}]"))
		result, explanation, err := w.evaluator.Explain(t.Context(), w.history, obj)
		require.NoError(t, err)
		require.NotEmpty(t, explanation.Steps)
		shown := fmt.Sprintf("%+v %+v %s", result, explanation, w.saved())
		assert.NotContains(t, shown, value, keys)
		assert.NotContains(t, shown, "4711", keys)
	}
}

func TestExplain(t *testing.T) {
	rules := parse(t, `
- {apiVersion: example.com/v1, kind: Widget, match: has(spec.other), current: 'true'}
- {apiVersion: example.com/v1, kind: Widget, current: 'true', failed: status.errors > 0, suppress: {when: status.healed}}
- {apiVersion: example.com/v1, kind: Widget, match: 'true', grace: {period: 5m}, deadline: {after: 1h}}`)
	w := newWatcher(t, rules)
	result, got, err := w.evaluator.Explain(t.Context(), w.history, widget(t, "spec: {}, status: {errors: 2}"))
	require.NoError(t, err)
	assert.Equal(t, "InProgress/Grace", outcome(result))
	assert.Equal(t, health.Explanation{
		Rules: []health.AppliedRule{
			{APIVersion: "example.com/v1", Kind: "Widget", Source: health.Source{File: "rules.yaml", Line: 3}},
			{APIVersion: "example.com/v1", Kind: "Widget", Match: "true", Source: health.Source{File: "rules.yaml", Line: 4}},
		},
		Steps: []health.Step{
			{Key: "match", Expression: "has(spec.other)", Source: health.Source{File: "rules.yaml", Line: 2}, Value: "false", Fields: []health.Field{{Path: "spec.other"}}},
			{Key: "match", Expression: "true", Source: health.Source{File: "rules.yaml", Line: 4}, Value: "true"},
			{Key: "failed", Expression: "status.errors > 0", Source: health.Source{File: "rules.yaml", Line: 3}, Value: "true", Fields: []health.Field{{Path: "status.errors", Value: "2"}}},
			{Key: "suppress.when", Expression: "status.healed", Source: health.Source{File: "rules.yaml", Line: 3}, Error: "the object has no status.healed", Fields: []health.Field{{Path: "status.healed"}}},
		},
		Notes: []string{
			"suppress: when does not hold, so the failure stands",
			"grace: a window of 5m0s, from 2026-01-01T00:00:00Z to 2026-01-01T00:05:00Z",
			"deadline: 1h0m0s allowed, from 2026-01-01T00:00:00Z to 2026-01-01T01:00:00Z",
			"now: 2026-01-01T00:00:00Z",
		},
	}, got)
}

// cancelAfter is a context that is done from its nth check onwards.
type cancelAfter struct {
	context.Context
	checks *int
}

func (c cancelAfter) Err() error {
	if *c.checks--; *c.checks < 0 {
		return context.Canceled
	}
	return nil
}

// Invariant: a cancelled call records nothing, even if `|| true` would hide the interruption.
func TestCancellation(t *testing.T) {
	w := newWatcher(t, widgetRule(t, "current: 'true', failed: 'l.all(a, l.all(b, true)) || true', grace: {period: 5m}"))
	obj := widget(t, "l: ["+strings.Repeat("1, ", 100)+"]")
	cancelled := 0
	for ; ; cancelled++ {
		_, err := w.evaluator.Observe(cancelAfter{t.Context(), new(cancelled)}, w.history, obj)
		if err == nil {
			break
		}
		require.ErrorIs(t, err, context.Canceled)
		require.Zero(t, w.history.Len())
	}
	assert.Greater(t, cancelled, 5, "the context is not checked during loops")
	assert.Equal(t, 1, w.history.Len())
}

func TestTheCoreStaysALeaf(t *testing.T) {
	list := func(args ...string) []string {
		out, err := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...).Output()
		require.NoError(t, err)
		return strings.Fields(string(out))
	}
	const self = "github.com/celhealth/celhealth/pkg/health"
	dependencies := list("-deps", self)
	require.Contains(t, dependencies, "github.com/google/cel-go/cel")
	for _, path := range dependencies {
		assert.NotRegexp(t, `client-go|controller-runtime|fluxcd/pkg|helm\.sh|^testing$`, path)
	}
	for _, path := range list("-f", `{{join .Imports " "}}`, self, "github.com/celhealth/celhealth/internal/base/cel/expr") {
		assert.NotRegexp(t, `^(os|net|log|syscall)(/|$)|klog|logr`, path)
	}
}

func TestDefaultsForLieBelowDefaults(t *testing.T) {
	rules := func(name string) []health.Rule {
		return []health.Rule{{APIVersion: "example.com/v1", Kind: "Database", Current: "'" + name + "' != ''"}}
	}
	for want, defaults := range map[string][]health.Rule{"by group": nil, "defaults": rules("defaults")} {
		ev, err := health.New(nil, health.Options{Defaults: defaults, DefaultsFor: func(string) []health.Rule { return rules("by group") }})
		require.NoError(t, err)
		result, err := ev.Evaluate(t.Context(), database("Running"))
		require.NoError(t, err)
		assert.Contains(t, result.Message, want)
	}
}
