package health_test

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/kustomize"
	fluxcel "github.com/fluxcd/pkg/runtime/cel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/pkg/health"
)

type plainRule = kustomize.HealthCheckExpressions

// refused stands for a rule that does not build.
const refused health.Status = "refused"

// bothEngines runs one plain rule in the real Flux evaluator and in ours.
type bothEngines struct {
	flux *fluxcel.StatusEvaluator
	ours *health.Evaluator
}

func build(r plainRule) bothEngines {
	var b bothEngines
	b.flux, _ = fluxcel.NewStatusEvaluator(&r)
	b.ours, _ = health.New([]health.Rule{{
		APIVersion: "example.com/v1", Kind: "Widget", Current: r.Current, Failed: r.Failed, InProgress: r.InProgress,
	}}, health.Options{})
	return b
}

func (b bothEngines) fluxStatus(obj *unstructured.Unstructured) health.Status {
	if b.flux == nil {
		return refused
	}
	result, err := b.flux.Evaluate(context.Background(), obj)
	if err != nil {
		return health.Unknown
	}
	return health.Status(result.Status)
}

func (b bothEngines) ourResult(t testing.TB, obj *unstructured.Unstructured) health.Result {
	if b.ours == nil {
		return health.Result{Status: refused}
	}
	result, err := b.ours.Evaluate(t.Context(), obj)
	require.NoError(t, err)
	require.NotEmpty(t, result.Message)
	require.Equal(t, result.Status == health.Unknown, result.Err != nil)
	return result
}

func TestParityOnOddInput(t *testing.T) {
	const (
		allTrue  = "status.conditions.filter(e, e.type == 'Ready').all(e, e.status == 'True')"
		allFalse = "status.conditions.filter(e, e.type == 'Ready').all(e, e.status == 'False')"
		// either stands for a status that depends on the version of cel-go.
		either health.Status = ""
	)
	current := func(source string) plainRule { return plainRule{Current: source} }
	counting, usual := plainRule{Current: "true", Failed: "status.errorCount > 0"}, plainRule{Current: allTrue, Failed: allFalse}
	type row struct {
		rule   plainRule
		fields string
		want   health.Status
	}
	rows := []row{
		{counting, "", health.Unknown},
		{current("has(status.x)"), "", health.Unknown},
		{current("status.?x.orValue(false)"), "", health.Unknown},
		{current("has(status)"), "", refused},
		{counting, "status: null", health.Unknown},
		{counting, "status: {}", health.Unknown},
		{counting, "status: text", health.Unknown},
		{current("!has(status.x) && status.?x.orValue(true)"), "status: null", health.Current},
		{counting, "status: {errorCount: null}", health.Unknown},
		{counting, "status: {errorCount: '3'}", health.Unknown},
		{current("status.x || true"), "", health.Current},
		{current("status.x && false"), "", health.InProgress},
		{current("__not_strictly_false__(status.x)"), "", either},
		{current("status[?has(status.?m.a)].hasValue()"), "status: {m: {a: 1}}", health.Unknown},
		{current("status[?{'a': 1}].hasValue()"), "status: {}", refused},
		{current("'x' || true"), "", health.Current},
		{usual, "status: {}", health.Unknown},
		{usual, "status: {conditions: null}", health.Unknown},
		{usual, "status: {conditions: []}", health.Failed},
		{usual, "status: {conditions: {}}", health.Failed},
		{usual, "status: {conditions: [{type: Other, status: 'True'}]}", health.Failed},
		{current(allTrue), "status: {conditions: []}", health.Current},
		{usual, "status: {conditions: [null]}", health.Unknown},
		{usual, "status: {conditions: [{status: 'True'}]}", health.Unknown},
		{usual, "status: {conditions: [{type: Ready, status: true}]}", health.InProgress},
		{current("true"), "metadata: {generation: 2}, status: {observedGeneration: 1}", health.InProgress},
		{current("true"), "metadata: {generation: 2}, status: {observedGeneration: 3}", health.InProgress},
		{current("true"), "metadata: {generation: 2}, status: {observedGeneration: 0}", health.InProgress},
		{current("true"), "metadata: {generation: 2}, status: {observedGeneration: '1'}", health.Current},
		{current("true"), "metadata: {generation: 2}, status: {observedGeneration: 1.5}", health.Current},
		{current(allTrue), "metadata: {generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}", health.Current},
		{current("true"), "status: {observedGeneration: 1}", health.Current},
		{current("true"), "metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}", health.Current},
		{plainRule{Current: "true", InProgress: "status.g != metadata.generation"}, "metadata: {generation: 2}, status: {g: '2'}", health.InProgress},
		{current("status.n * 0.5 == 1.0"), "status: {'n': 2}", health.Unknown},
		{current("type == 'x'"), "", health.InProgress},
		{current("in == 1"), "", refused},
		{current("status.in == 1"), "", refused},
		{current("metadata.namespace == 'a' && status.type == 'b'"), "metadata: {namespace: a}, status: {type: b}", health.Current},
		{current("status.`a-b` == 1"), "status: {a-b: 1}", either},
		{current("status.ready"), "status.ready: true, status: {ready: false}", health.Current},
		{current("status.a == 'x' && has(status.b.c)"), "status.a: x, status.b: {c: 1}, status: {a: z, b: {}}", health.Current},
		{current("l.all(e, e.a == 'x')"), "e.a: x, l: [{a: z}]", either},
		{current("[status.?m].all(e, e.a == 'x' || has(e.b))"), "status: {m: {a: x}}", either},
		{current("[{'a': 'z'}].all(status, .status.a == 'x')"), "status: {a: x}", either},
		{current("google.protobuf.Duration == 'x'"), "google: {protobuf: {Duration: x}}", either},
		{current("now() != null"), "", refused},
		{current("'a'.matches('(')"), "", refused},
		{current("metadata.name.matches('(')"), "", refused},
		{current("int('x') == 1"), "", refused},
		{current("[1].all(i, i > 0 && i > 0 && i > 0 && int('x') == 1)"), "", refused},
		{current("size([1, 'a']) == 2"), "", health.Current},
		{current("'A b'.lowerAscii().split(' ') == ['a', 'b'] && sets.contains([1, 2], [1]) && base64.encode(b'a') == 'YQ==' && [1].first().hasValue()"), "", health.Current},
		{current("json.encode([1]) == '[1]'"), "", either},
		{current("metadata.?name.matches('^w$')"), "", either},
		{plainRule{Failed: "true"}, "", refused},
		{plainRule{}, "", refused},
		{current(" "), "", refused},
		{current(strings.Repeat("(", 300) + "true" + strings.Repeat(")", 300)), "", refused},
		{current("'" + strings.Repeat("a", 100_001) + "' == ''"), "", refused},
		{plainRule{Current: "true", Failed: "true", InProgress: "true"}, "", health.InProgress},
		{plainRule{Current: "status.x", Failed: "true"}, "", health.Failed},
		{current("status.isTrue == 'isTrue(1)' // isFalse('x')"), "status: {isTrue: isTrue(1)}", health.Current},
	}
	for _, source := range []string{"1", "'true'", "null", "[true]", "optional.of(true)", "stauts.ready", "nope(1)", "quantity('1') == 1",
		"cel.bind(a, true, a)", "math.abs(1) == 1", "[1].sum() == 1", "[1].sort() == [1]", "[1].all(i, v, true)"} {
		rows = append(rows, row{current(source), "status: {ready: true}", health.Unknown})
	}
	for _, name := range []string{"type", "data", "list", "map", "string", "int", "size", "self", "now"} {
		rows = append(rows, row{current(name + " == 'x'"), name + ": x", health.Current})
	}
	for _, name := range []string{"namespace", "if", "var", "package", "import", "function", "as", "const", "return", "loop"} {
		rows = append(rows, row{current(name + " == 'x'"), name + ": x", refused})
	}
	for _, r := range rows {
		name := fmt.Sprintf("%.70s on %s", r.rule.Current+" "+r.rule.Failed, r.fields)
		both, obj := build(r.rule), widget(t, r.fields)
		flux := both.fluxStatus(obj)
		assert.Equal(t, cmp.Or(r.want, flux), flux, "Flux: %s", name)
		assert.Equal(t, flux, both.ourResult(t, obj).Status, name)
	}
}

// encoding/json gives float64, and hand-built objects hold Go ints.
func TestParityOnOtherNumberTypes(t *testing.T) {
	for _, number := range []any{float64(1), int(1), int32(1), uint64(1)} {
		obj := widget(t, "metadata: {generation: 2}")
		obj.Object["status"] = map[string]any{"observedGeneration": number, "n": number}
		for _, source := range []string{
			"true", "status.n > 0 && status.n == 1 && status.n in [1] && string(status.n) == '1' && ['a', 'b'][status.n] == 'b'",
			"status.n + 1 == 2", "status.n / 1 == 1", "status.n % 2 == 1",
		} {
			both := build(plainRule{Current: source})
			assert.Equal(t, both.fluxStatus(obj), both.ourResult(t, obj).Status, "%s with a %T", source, number)
		}
	}
}

func TestParityOnLookup(t *testing.T) {
	type selector struct{ apiVersion, kind string }
	kinds := []schema.GroupVersionKind{
		{Group: "a.io", Version: "v2", Kind: "K"}, {Group: "a.io", Version: "v1", Kind: "L"}, {Group: "b.a.io", Version: "v1", Kind: "K"},
		{Version: "v1", Kind: "ConfigMap"}, {Version: "v1", Kind: "K"}, {Group: "apps", Version: "v1", Kind: "Deployment"},
	}
	for _, selectors := range [][]selector{
		{{"a.io/v1", "K"}}, {{"a.io/v1", "K"}, {"a.io/v2", "K"}}, {{"a.io/v1", ""}, {"a.io/v1", "K"}}, {{"a.io/v1", ""}, {"a.io/v2", ""}},
		{{"v1", "ConfigMap"}}, {{"v1", ""}}, {{"", ""}}, {{"a.io", ""}}, {{"apps", "Deployment"}}, {{"a.io/v1/x", "K"}},
		{{"core/v1", "ConfigMap"}}, {{"a.io/v1", "*"}}, {{"a.io/v1", "k"}},
	} {
		var checks []kustomize.CustomHealthCheck
		var rules []health.Rule
		for i, s := range selectors {
			current := fmt.Sprint(i == 0) // tells the two rules apart
			checks = append(checks, kustomize.CustomHealthCheck{APIVersion: s.apiVersion, Kind: s.kind, HealthCheckExpressions: plainRule{Current: current}})
			rules = append(rules, health.Rule{APIVersion: s.apiVersion, Kind: s.kind, Current: current})
		}
		newReader, fluxErr := fluxcel.NewStatusReader(checks)
		evaluator, err := health.New(rules, health.Options{})
		require.Equal(t, fluxErr != nil, err != nil, "%v: Flux gave %v, we gave %v", selectors, fluxErr, err)
		if err != nil {
			continue
		}
		reader := newReader(nil)
		for _, gvk := range kinds {
			require.Equal(t, reader.Supports(gvk.GroupKind()), evaluator.Supports(gvk.GroupKind()), "%v on %v", selectors, gvk)
			if !reader.Supports(gvk.GroupKind()) {
				continue
			}
			obj := widget(t, "")
			obj.SetGroupVersionKind(gvk)
			want, err := reader.ReadStatusForObject(t.Context(), nil, obj)
			require.NoError(t, err)
			assert.EqualValues(t, want.Status, evaluate(t, rules, obj).Status, "%v on %v", selectors, gvk)
		}
	}
}

// Where Flux panics or returns a Go error, we refuse.
func TestObjectsWithoutAType(t *testing.T) {
	evaluator := newWatcher(t, widgetRule(t, "current: 'true'")).evaluator
	_, err := evaluator.Evaluate(t.Context(), nil)
	require.Error(t, err)
	for _, object := range []map[string]any{nil, {"kind": "Widget"}, {"apiVersion": "v1"}, {"apiVersion": 1, "kind": "Widget"}, {"apiVersion": "v1", "kind": nil}} {
		result, err := evaluator.Evaluate(t.Context(), &unstructured.Unstructured{Object: object})
		require.NoError(t, err)
		assert.Equal(t, "Unknown/InvalidObject", outcome(result), "%v", object)
	}
}

// Invariant: plain rules equal Flux, on generated expressions and ill-typed objects.
func TestParityOnGeneratedRules(t *testing.T) {
	seen := map[health.Status]int{}
	for seed := range uint64(1500) {
		g := generator{rand.New(rand.NewPCG(seed, 1))}
		rule := plainRule{Current: g.boolean(3)}
		if seed%4 == 0 {
			rule.Failed, rule.InProgress = g.boolean(2), g.boolean(1)
		}
		both := build(rule)
		for range 12 {
			obj := g.object()
			before := obj.DeepCopy()
			want := both.fluxStatus(obj)
			require.Equal(t, want, both.ourResult(t, obj).Status, "seed %d: %+v on %v", seed, rule, obj.Object)
			require.Equal(t, before, obj, "the object was modified")
			seen[want]++
		}
	}
	for _, status := range []health.Status{health.Current, health.InProgress, health.Failed, health.Unknown, refused} {
		assert.Greater(t, seen[status], 100, "the generator seldom reaches %s", status)
	}
}

func FuzzParity(f *testing.F) {
	for seed := range uint64(40) {
		g := generator{rand.New(rand.NewPCG(seed, 2))}
		object, err := g.object().MarshalJSON()
		require.NoError(f, err)
		f.Add(g.boolean(3), object)
	}
	f.Fuzz(func(t *testing.T, source string, object []byte) {
		obj := widget(t, "")
		if len(source) > 1000 || utiljson.Unmarshal(object, &obj.Object) != nil || obj.Object == nil ||
			slices.ContainsFunc(expr.Macros, func(name string) bool { return strings.Contains(source, name) }) {
			return
		}
		obj.SetGroupVersionKind(schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Widget"})
		both := build(plainRule{Current: source})
		got := both.ourResult(t, obj)
		if got.Reason == health.ReasonLimitExceeded {
			return // and Flux might never finish
		}
		// A loop over a map runs in a random order, in both engines.
		for range 50 {
			if both.fluxStatus(obj) == got.Status {
				return
			}
			got = both.ourResult(t, obj)
		}
		t.Errorf("Flux gives %s, we give %+v", both.fluxStatus(obj), got)
	})
}
