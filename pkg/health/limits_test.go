package health_test

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/pkg/health"
)

// bulky has a 100 KB string, and lists and maps of many sizes.
func bulky(t testing.TB) *unstructured.Unstructured {
	obj := widget(t, "status: {}")
	numbers := func(from, n int) []any {
		list := make([]any, n)
		for i := range list {
			list[i] = int64(from + i)
		}
		return list
	}
	wide := map[string]any{}
	for i := range 20_000 {
		wide[fmt.Sprint("key", i)] = true
	}
	maps.Copy(obj.Object, map[string]any{
		"big": strings.Repeat("a", 100_000), "twin": strings.Repeat("a", 100_000), "digits": strings.Repeat("0", 100_000),
		"some": numbers(0, 100), "many": numbers(0, 100_000), "others": numbers(-100_000, 100_000), "wide": wide,
	})
	return obj
}

// runaways never finish, or exhaust memory, without a budget.
func runaways() map[string]string {
	doubled := func(seed, step string) string { return "[" + seed + "]" + strings.Repeat(".map(a, "+step+")", 40) }
	nested := func(wrap string) string {
		source := "big"
		for range 60 {
			source = fmt.Sprintf(wrap, source)
		}
		return "size(" + source + ") > 0"
	}
	cases := map[string]string{
		"five nested loops":       "some.all(a, some.all(b, some.all(c, some.all(d, some.all(e, true)))))",
		"chained replace":         "size('aaaaaaaaaa'" + strings.Repeat(".replace('a', 'aaaaaaaaaa')", 9) + ") > 0",
		"replace by itself":       "size(big.replace('a', big)) > 0",
		"split and join":          "size(big.split('').join(big)) > 0",
		"doubled string":          "size(" + doubled("'a'", "a + a") + "[0]) > 0",
		"doubled list":            "2 in " + doubled("[1]", "a + a") + "[0]",
		"shared lists":            doubled("1", "[a, a]") + " == " + doubled("1", "[a, a]"),
		"sets.intersects":         "sets.intersects(many, others)",
		"counted repeats":         "big.matches('" + strings.Repeat("a{0,1000}", 20) + "b')",
		"doubled bytes":           "size(" + doubled("b'a'", "a + a") + "[0]) > 0",
		"shared maps":             "size(" + doubled("1", "{'x': a, 'y': a}") + ") > 0",
		"shared optionals":        "size(" + doubled("1", "[optional.of(a), optional.of(a)]") + ") > 0",
		"shared messages":         "size(" + doubled("1", "google.protobuf.ListValue{values: [a, a]}") + ") > 0",
		"replace of nothing":      "size(big.replace('', big)) > 0",
		"nested base64":           nested("base64.encode(bytes(%s))"),
		"nested quote":            strings.Replace(nested("strings.quote(%s)"), "big", `'\\'`, 1),
		"nested format":           nested("'%%x'.format([%s])"),
		"format precision":        "size(some.map(a, '%.999999f').join().format(some.map(a, 1.0))) > 0",
		"indexOf":                 "big.indexOf(big.substring(50000) + 'b') > 0",
		"lastIndexOf":             "big.lastIndexOf(big.substring(50000) + 'b') > 0",
		"sets.contains":           "sets.contains(many, many)",
		"sets.equivalent":         "sets.equivalent(many, many)",
		"computed pattern":        "big.matches(some.map(a, 'a{0,1000}').join() + 'b')",
		"huge pattern":            "'a'.matches(big.substring(97000).replace('a', 'a{1000}'))",
		"classes in a pattern":    `'a'.matches(big.substring(70000).replace('a', '\\pL'))`,
		"folding in a pattern":    `'a'.matches('(?i)' + big.substring(95000).replace('a', '[B-\\x{1E942}]'))`,
		"huge constant pattern":   "'a'.matches('" + strings.Repeat("a{1000}", 2000) + "')",
		"a long loop body":        "many.all(a, " + strings.Repeat("a + 1 > 0 && ", 1000) + "true)",
		"errors in a loop":        "many.all(a, many.all(b, " + strings.Repeat("status.x.y == 1 || ", 20) + "true))",
		"conditionals in a loop":  "many.all(a, many.all(b, " + strings.Repeat("false ? status.x : ", 100) + "true))",
		"unknown names in a loop": "many.all(a, many.all(b, x.y.z.w || nope(a) || true))",
		"deep loops":              strings.Repeat("some.all(a, ", 10) + "status.x.y.z || true" + strings.Repeat(")", 10),
		"a growing result":        "size(many.map(a, many)) > 0",
		"filters in a loop":       "many.all(a, size(many.filter(b, true)) > 0)",
	}
	// Each of these is harmless once, and runs here 100,000 times.
	for _, call := range []string{
		"size(big)", "big.size()", "big.contains('b')", "big.startsWith(twin)", "big.endsWith(twin)", "big.matches('b')", "big.charAt(1)",
		"big.lowerAscii()", "big.upperAscii()", "big.reverse()", "big.trim()", "big.substring(1)", "big.split('b')", "big.split('')",
		"big.replace('b', 'c')", "big.indexOf('b')", "[big].join()", "'%s'.format([many])", "strings.quote(big)", "bytes(big)",
		"string(big)", "base64.decode(big)", "int(digits)", "uint(digits)", "double(digits)", "bool(big)", "duration(digits)", "timestamp(big)",
		"timestamp(0).getHours('Europe/Paris')", "timestamp(0).getHours(big)", "big == twin", "big != twin", "big < twin", "big + 'a'",
		"many == many", "wide == wide", "many + [1]", "-1 in many", "big in wide", "wide[big]", "wide[?big]", "{big: 1}", "[many]",
		"wide.exists(k, true)", "many.exists_one(b, false)", "optional.of(many) == optional.of(many)", "optional.unwrap(many)", "many.unwrapOpt()",
		"json.encode(many)", "google.protobuf.Value{list_value: many}", "'a'.matches(kind + '{1000}')",
	} {
		cases["repeated "+call] = "many.all(a, some.all(b, dyn(" + call + ") == null || true))"
	}
	return cases
}

func evaluatorFor(t testing.TB, source string, limits health.Limits) *health.Evaluator {
	evaluator, err := health.New([]health.Rule{{APIVersion: "example.com/v1", Current: source}}, health.Options{Limits: limits})
	require.NoError(t, err)
	return evaluator
}

func TestRunawaysAreStopped(t *testing.T) {
	obj := bulky(t)
	for name, source := range runaways() {
		t.Run(name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			got, err := evaluatorFor(t, "("+source+") || true", health.Limits{}).Evaluate(t.Context(), obj)
			runtime.ReadMemStats(&after)
			require.NoError(t, err)
			assert.Equal(t, "Unknown/LimitExceeded", outcome(got), got.Message)
			assert.Contains(t, got.Message, "exceeded its budget")
			// The heap's high-water mark can only have grown by what was live at once.
			assert.Less(t, int64(after.HeapSys)-int64(before.HeapSys), int64(100<<20))
		})
	}
}

func BenchmarkRunaway(b *testing.B) {
	obj, cases := bulky(b), runaways()
	for _, name := range slices.Sorted(maps.Keys(cases)) {
		b.Run(name, func(b *testing.B) {
			evaluator := evaluatorFor(b, cases[name], health.Limits{})
			b.ReportAllocs()
			for b.Loop() {
				if got, _ := evaluator.Evaluate(b.Context(), obj); got.Reason != health.ReasonLimitExceeded {
					b.Fatal(got)
				}
			}
		})
	}
}

// A function that a newer cel-go adds gets the default charge. Someone should look at it.
func TestEveryFunctionHasBeenConsidered(t *testing.T) {
	abused := strings.Join(slices.Collect(maps.Values(runaways())), " ")
	constantTime := []string{"type", "first", "last", "hasValue", "value", "or", "orValue", "optional.none", "optional.ofNonZeroValue", "in"}
	for _, name := range expr.Functions() {
		if !strings.ContainsAny(name[:1], "_@!-") && !strings.HasPrefix(name, "get") && !slices.Contains(constantTime, name) {
			assert.Contains(t, abused, name+"(", "no runaway uses it")
		}
	}
}

func TestALinearRuleOverTenThousandConditions(t *testing.T) {
	conditions := make([]any, 10_000)
	for i := range conditions {
		conditions[i] = map[string]any{"type": fmt.Sprint("Type", i), "status": "True", "reason": "Fine", "message": "all is well"}
	}
	conditions[len(conditions)-1].(map[string]any)["type"] = "Ready"
	obj := widget(t, "")
	obj.Object["status"] = map[string]any{"conditions": conditions}
	for _, keys := range []string{
		`inProgress: "status.conditions.filter(e, e.type == 'Issuing').exists(e, e.status == 'True')",
		 failed: "status.conditions.filter(e, e.type == 'Ready').all(e, e.status == 'False')",
		 current: "status.conditions.filter(e, e.status == 'True').map(e, e.type).exists(t, t == 'Ready')"`,
		`inProgress: "isTrue('Issuing')", failed: "isFalse('Ready')", current: "isTrue('Ready')", message: "messageOf('Ready')"`,
	} {
		got := evaluate(t, widgetRule(t, keys), obj)
		assert.Equal(t, health.Current, got.Status, got.Message)
	}
}

func TestLimitsAreAdjustable(t *testing.T) {
	obj := bulky(t)
	for _, tt := range []struct {
		source string
		limits health.Limits
		want   string
	}{
		{"some.all(a, true)", health.Limits{Steps: 100}, "exceeded its budget of 100 steps"},
		{"size(big + big) > 0", health.Limits{Bytes: 1000}, "exceeded its budget of 1000 bytes"},
		{"[1, 2, 3].all(a, many.all(b, b >= 0))", health.Limits{}, "exceeded its budget of 1000000 steps"},
		{"[1, 2, 3].all(a, many.all(b, b >= 0))", health.Limits{Steps: 1e7}, "current is true"},
	} {
		got, err := evaluatorFor(t, tt.source, tt.limits).Evaluate(t.Context(), obj)
		require.NoError(t, err)
		assert.Contains(t, got.Message, tt.want)
	}
	_, err := health.New(nil, health.Options{Limits: health.Limits{Steps: -1}})
	assert.Error(t, err)
}

func TestARunawayInAnyKeyButMessageIsUnknown(t *testing.T) {
	const runaway = `"many.all(a, many.all(b, true))"`
	obj := bulky(t)
	for keys, want := range map[string]string{
		"match: " + runaway: "Unknown/LimitExceeded",
		"failed: 'true', suppress: {when: " + runaway + "}":            "Unknown/LimitExceeded",
		"suppress: {when: 'true', counter: " + runaway + "}":           "Unknown/LimitExceeded",
		"failed: 'true', grace: {period: 1m, unless: " + runaway + "}": "Unknown/LimitExceeded",
		"message: " + runaway: "Current/Matched",
	} {
		assert.Equal(t, want, outcome(evaluate(t, widgetRule(t, "current: 'true', "+keys), obj)), keys)
	}
}
