package health_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// generator makes expressions over every function in the environment, and
// objects whose fields often have the wrong type.
type generator struct{ *rand.Rand }

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// In a template, <b> is a boolean, <n> a number, <s> a string, <l> a list and <v> anything.
var (
	hole   = regexp.MustCompile(`<[bnslv]>`)
	leaves = map[byte][]string{
		'b': {"true", "false", "status.ok", "status.ok", "has(status.n)", "has(status.m.a)", "status.?ok.orValue(false)", "has(status.?m.a)"},
		'n': {"0", "1", "2", "1.0", "1u", "-1", "status.n", "status.n", "status.m.a", "metadata.generation", "status.?n.orValue(0)"},
		's': {"''", "'a'", "'Ready'", "'a,b'", "'é'", "'1'", "'^a+$'", "'('", "status.s", "status.s", "status['s']", "kind"},
		'l': {"[]", "[1, 2]", "['a', 'Ready']", "[1, 'a']", "status.l", "status.l", "status.conditions"},
		'v': {"null", "status", "status.m", "spec.x", "x", "x.type", "b'a'", "{'a': 1}", "status.?s", "type", "duration('1s')"},
	}
	templates = map[byte][]string{
		'b': {
			"<b> && <b>", "<b> || <b>", "<b> && <b>", "<b> || <b>", "!<b>", "<b> ? <b> : <b>", "<v> == <v>", "<v> != <v>", "status.s == <s>", "status.s != <s>",
			"<n> < <n>", "<n> >= <n>", "<s> > <s>", "<v> <= <v>", "<v> in <l>", "<s> in status", "<v> in <v>", "<v>",
			"<l>.all(x, <b>)", "<l>.exists(x, x == <v>)", "<l>.exists_one(x, <b>)", "status.exists(x, status[x] == <v>)",
			"status.conditions.exists(x, x.type == 'Ready' && x.status == 'True' || <b>)",
			"<s>.contains(<s>)", "<s>.startsWith(<s>)", "<s>.endsWith(<s>)", "<s>.matches(<s>)", "matches(<s>, <s>)", "<v>.matches('a')",
			"sets.contains(<l>, <l>)", "sets.intersects(<l>, <v>)", "sets.equivalent(<l>, <l>)", "status[?<v>].hasValue()", "bool(<v>)",
			"optional.ofNonZeroValue(<v>).or(<l>.first()).hasValue()", "status.?s.optMap(x, x + <s>).orValue('') == <s>", "type(<v>) == string",
		},
		'n': {
			"<n> + <n>", "<n> - <n>", "<n> * <n>", "<n> / <n>", "<n> % <n>", "-<n>", "size(<v>)", "<l>.size()", "int(<v>)", "double(<v>)", "uint(<n>)",
			"<s>.indexOf(<s>)", "<s>.lastIndexOf(<s>, <n>)", "timestamp(<n>).getFullYear()", "timestamp(status.t).getHours('+01:00')", "<v>.getSeconds()",
		},
		's': {
			"<s> + <s>", "string(<v>)", "<s>.replace(<s>, <s>)", "<s>.replace(<s>, <s>, <n>)", "<l>.join()", "<l>.join(<s>)", "<s>.upperAscii()",
			"<s>.lowerAscii()", "<s>.trim()", "<s>.reverse()", "<s>.substring(<n>)", "<s>.charAt(<n>)", "'%s %.2f'.format([<v>, <n>])",
			"strings.quote(<s>)", "base64.encode(bytes(<s>))", "string(base64.decode(<s>))", "<b> ? <s> : <s>",
		},
		'l': {
			"<l> + <l>", "<l> + <v>", "[<v>, <v>]", "[?status.?s, <v>]", "<l>.filter(x, <b>)", "<l>.map(x, <v>)", "<l>.map(x, <b>, [x])",
			"<l>.map(x, <l> + [x])", "<s>.split(<s>)", "<s>.split(<s>, <n>)",
		},
		'v': {"<b>", "<n>", "<s>", "<l>", "<n>", "<s>", "<l>[<n>]", "status[<s>]", "{<s>: <v>}", "{<s>: <v>}.a", "<v> + <v>", "dyn(<v>)", "<l>.last()"},
	}
)

func (g generator) boolean(depth int) string { return g.expression('b', depth) }

func (g generator) expression(kind byte, depth int) string {
	if kind == 'v' && depth == 0 {
		kind = pick[byte](g.Rand, 'b', 'n', 's', 'l', 'v')
	}
	if depth == 0 || g.IntN(6) == 0 {
		return pick(g.Rand, leaves[kind]...)
	}
	return hole.ReplaceAllStringFunc(pick(g.Rand, templates[kind]...), func(h string) string {
		return "(" + g.expression(h[1], depth-1) + ")"
	})
}

func (g generator) object() *unstructured.Unstructured {
	condition := func() any {
		return g.mostly(g.fields(map[string]any{"type": pick(g.Rand, "Ready", "Other"), "status": pick(g.Rand, "True", "False")}))
	}
	object := g.fields(map[string]any{
		"metadata": g.fields(map[string]any{"generation": int64(1)}),
		"status": g.fields(map[string]any{
			"ok": g.IntN(2) == 0, "n": g.Int64N(3), "s": pick(g.Rand, "a", "Ready", "", "n"), "t": "2026-01-01T00:00:00Z",
			"l": []any{g.mostly("a"), g.mostly(int64(1))}[:g.IntN(3)], "m": g.fields(map[string]any{"a": int64(1)}),
			"conditions": []any{condition(), condition()}, "observedGeneration": pick[int64](g.Rand, 1, 1, 1, 1, 1, 1, 1, 2),
		}),
	})
	object["apiVersion"], object["kind"] = "example.com/v1", "Widget"
	return &unstructured.Unstructured{Object: object}
}

// fields drops or spoils some of the fields, in a fixed order so that a seed repeats.
func (g generator) fields(fields map[string]any) map[string]any {
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if fields[key] = g.mostly(fields[key]); g.IntN(15) == 0 {
			delete(fields, key)
		}
	}
	return fields
}

func (g generator) mostly(value any) any {
	if g.IntN(12) > 0 {
		return value
	}
	return pick[any](g.Rand, nil, "3", int64(3), 1.0, 0.5, true, []any{}, map[string]any{}, []any{nil})
}
