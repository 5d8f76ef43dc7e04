package fleet_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/health"
)

func parse(t *testing.T, source string) []*unstructured.Unstructured {
	t.Helper()
	objects, err := manifest.Parse("test", []byte(source))
	require.NoError(t, err)
	return objects
}

func isCurrent(t *testing.T, fleetYAML, desired, live string) bool {
	t.Helper()
	opts, err := fleet.ParseOptions("fleet.yaml", []byte(fleetYAML))
	require.NoError(t, err)
	ev, err := health.New(nil, health.Options{})
	require.NoError(t, err)
	set := bundle.Set{Desired: parse(t, desired), Live: parse(t, live), Namespace: "shop"}
	v, err := bundle.Assess(t.Context(), ev, set, opts)
	require.NoError(t, err)
	assert.Equal(t, parse(t, desired), set.Desired)
	assert.Equal(t, parse(t, live), set.Live)
	return v.Status == health.Current
}

func TestIgnoreConditions(t *testing.T) {
	const live = `{apiVersion: a.io/v1, kind: A, metadata: {name: a}, status: {conditions: [{type: Ready, status: "False", reason: Idle}]}}`
	for fleetYAML, want := range map[string]bool{
		"":                    false,
		"# only a comment\n":  false,
		"ignore:\ndiff: {}\n": false,
		`ignore: {conditions: [{type: Ready, status: "False"}]}`:                  true,
		`ignore: {conditions: [{type: Ready, status: False}]}`:                    true,
		`ignore: {conditions: [{type: Ready, reason: Broken}]}`:                   false,
		`ignore: {conditions: [{type: Active}, {reason: Idle}]}`:                  true,
		`IGNORE: {Conditions: [{type: Ready}]}`:                                   true,
		`ignore: {conditions: [{Type: Ready}]}`:                                   false,
		`ignore: {conditions: [{}]}`:                                              true,
		`{"helm": {"chart": "a"}, "ignore": {"conditions": [{"type": "Ready"}]}}`: true,
		"\ufeff---\r\nignore:\r\n  conditions:\r\n  - type: Ready\r\n---\r\n":     true,
		`targetCustomizations: [{ignore: {conditions: [{}]}}]`:                    false,
	} {
		assert.Equal(t, want, isCurrent(t, fleetYAML, "", live), fleetYAML)
	}
}

func TestComparePatches(t *testing.T) {
	const (
		desired = `{apiVersion: a.io/v1, kind: Widget, metadata: {name: web}, spec: {size: big, fixed: a}}`
		live    = `{apiVersion: a.io/v1, kind: Widget, metadata: {name: web, namespace: shop}, spec: {size: small, fixed: a, added: a}}`
		kind    = "apiVersion: a.io/v1, kind: Widget, "
		exact   = kind + "namespace: shop, name: web, "
		pointer = "jsonPointers: [/spec/absent, /spec/size]"
		remove  = "operations: [{op: remove, path: /spec/size}]"
		ignore  = "operations: [{op: ignore}]"
	)
	for _, tc := range []struct {
		patch, live string
		want        bool
	}{
		{kind + pointer, live, true},
		{exact + pointer, live, true},
		{"APIVersion: a.io/v1, Kind: Widget, JSONPointers: [/spec/size]", live, true},
		{exact + "Operations: [{Op: remove, Path: /spec/size}]", live, true},
		{"apiVersion: '*.io/v9', kind: 'W*', " + pointer, live, true},
		{"apiVersion: v1, kind: Widget, " + pointer, live, false},
		{kind + "name: db, " + pointer, live, false},
		{kind + "namespace: other, " + pointer, live, false},
		{kind + "jsonPointers: [/spec/fixed]", live, false},

		{exact + remove, live, true},
		{kind + "namespace: shop, " + remove, live, false},
		{strings.Replace(exact, "v1", "v2", 1) + remove, live, false},
		{exact + "operations: [{op: replace, path: /spec/size, value: any}]", live, true},
		{exact + "operations: [{op: remove, path: /spec/added}, {op: remove, path: /spec/size}]", live, true},
		{exact + "operations: [{op: test, path: /spec/fixed, value: b}, {op: remove, path: /spec/size}]", live, false},

		{exact + ignore, "", true},
		{kind + "namespace: shop, " + ignore, "", true},
		{kind + "namespace: shop, name: 'e.', " + ignore, "", true},
		{kind + "namespace: shop, name: '^e', " + ignore, "", false},
		{kind + "name: web, " + ignore, "", false},
		{exact + remove, "", false},
		{exact + ignore, live, false},
	} {
		assert.Equal(t, tc.want, isCurrent(t, "diff: {comparePatches: [{"+tc.patch+"}]}", desired, tc.live), tc.patch)
	}
}

func TestAPointerToDataCoversStringData(t *testing.T) {
	assert.True(t, isCurrent(t, "diff: {comparePatches: [{apiVersion: v1, kind: Secret, jsonPointers: [/data/key]}]}",
		"{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {key: a}}",
		"{apiVersion: v1, kind: Secret, metadata: {name: a, namespace: shop}, data: {key: eA==}}"))
}

func TestParseOptionsRefuses(t *testing.T) {
	for fleetYAML, want := range map[string]string{
		"a: [":                                "fleet.yaml",
		"- a":                                 "expected a fleet.yaml",
		"kind: ConfigMap":                     "expected a fleet.yaml",
		"ignore: {conditions: [Ready]}":       "the fields of a condition",
		"ignore: {conditions: [{type: [a]}]}": "the fields of a condition",
	} {
		_, err := fleet.ParseOptions("fleet.yaml", []byte(fleetYAML))
		assert.ErrorContains(t, err, want, fleetYAML)
	}
}

func TestWhatFleetAcceptsIsAcceptedAndHidesNothing(t *testing.T) {
	const (
		desired = `{apiVersion: a.io/v1, kind: Widget, metadata: {name: web}, spec: {size: big}}`
		live    = `{apiVersion: a.io/v1, kind: Widget, metadata: {name: web, namespace: shop}, spec: {size: small}}`
		patch   = "diff: {comparePatches: [{apiVersion: a.io/v1, kind: Widget, namespace: shop, "
	)
	for fleetYAML, want := range map[string]string{
		"diff: {}\nDiff: {}":                                         "fleet.yaml:2: diff: the key is repeated",
		"a: b\n---\nc: d":                                            "fleet.yaml:3",
		"diff: {comparePatch: []}":                                   "comparePatch",
		"diff: {comparePatches: [{title: a}]}":                       "title",
		"diff: {comparePatches: [{apiVersion: a/b/c}]}":              "apiVersion must be",
		patch + "jsonPointers: [spec.size, '']}]}":                   "JSON pointer",
		patch + "name: web, operations: [{op: delete, path: /a}]}]}": "op must be",
		patch + "name: web, operations: [{op: remove}]}]}":           "JSON pointer",
		patch + "name: '*', operations: [{op: ignore}]}]}":           "regular expression",
		"name: a\nhealthCheckExprs: [{kind: A}]":                     "fleet.yaml:2: healthCheckExprs: Fleet drops these rules",
		"helm: {healthCheckExprs: [{kind: A}]}":                      "Fleet drops these rules",
		"targetCustomizations: [{healthCheckExprs: [{kind: A}]}]":    "Fleet drops these rules",
	} {
		assert.ErrorContains(t, fleet.CheckOptions("fleet.yaml", []byte(fleetYAML)), want, fleetYAML)
		assert.False(t, isCurrent(t, fleetYAML, desired, live), fleetYAML)
		assert.False(t, isCurrent(t, fleetYAML, desired, ""), fleetYAML)
	}
	assert.True(t, isCurrent(t, patch+"title: a, jsonPointers: [spec, /spec/size]}]}", desired, live), "the sound part applies")
	assert.NoError(t, fleet.CheckOptions("fleet.yaml", []byte("kind: Bundle\nhelm: {chart: a}\n"+patch+"jsonPointers: [/spec]}]}")))
}

func TestTheHelmRecordIsNotCounted(t *testing.T) {
	item := func(name string, status health.Status) bundle.Item {
		return bundle.Item{Ref: bundle.Ref{APIVersion: "v1", Kind: "Secret", Name: name}, Result: health.Result{Status: status}}
	}
	for record, ready := range map[health.Status]bool{health.Current: true, health.Failed: false} {
		s := fleet.StatusOf(bundle.Summarize([]bundle.Item{item("sh.helm.release.v1.web.v2", record), item("web", health.Current)}))
		assert.Equal(t, fleet.ResourceCounts{Ready: 1, DesiredReady: 1}, s.ResourceCounts)
		assert.Equal(t, ready, s.Ready)
	}
}
