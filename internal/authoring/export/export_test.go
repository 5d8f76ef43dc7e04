package export_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/authoring/export"
	"github.com/celhealth/celhealth/pkg/health"
)

func parse(t *testing.T, source string) []health.Rule {
	t.Helper()
	rules, err := health.ParseRules("rules.yaml", []byte(source))
	require.NoError(t, err)
	return rules
}

func TestExpressions(t *testing.T) {
	const base = "- {apiVersion: a.io/v1, kind: A, failed: f, current: c, "
	for name, tc := range map[string]struct {
		keys       string
		failAtOnce bool
		want       export.Check
		losses     []string
	}{
		"a plain rule is unchanged": {keys: "inProgress: 'a  ||  b // why'", want: export.Check{InProgress: "a  ||  b // why", Failed: "f", Current: "c"}},
		"suppression":               {keys: "suppress: {when: w, settle: 0s}", want: export.Check{Failed: "(f) ? !(w) : false", Current: "c"}, losses: []string{"suppress.when"}},
		"grace waits":               {keys: "grace: {period: 1m}", want: export.Check{InProgress: "f", Current: "c"}, losses: []string{"grace"}},
		"grace fails":               {keys: "grace: {period: 1m}", failAtOnce: true, want: export.Check{Failed: "f", Current: "c"}, losses: []string{"grace"}},
		"unless still fails": {
			keys: "grace: {period: 1m, unless: u}", losses: []string{"grace", "grace.unless"},
			want: export.Check{InProgress: "(f) ? !(u) : false", Failed: "f", Current: "c"},
		},
		"a pause that waits": {keys: "suspended: {when: p}, inProgress: i", want: export.Check{InProgress: "(p) ? true : (i)", Failed: "f", Current: "c"}},
		"a pause that passes": {
			keys: "suspended: {when: p, status: Current}", losses: []string{"suspended"},
			want: export.Check{InProgress: "(p) ? (f) : false", Failed: "f", Current: "(p) || (c)"},
		},
		"variables are written out": {
			keys: `variables: [{name: a, expression: x.a}, {name: b, expression: variables.a + 1}], inProgress: variables.b > 2`,
			want: export.Check{InProgress: "(x.a + 1) > 2", Failed: "f", Current: "c"},
		},
		"deadline and message": {keys: "deadline: {after: 1h}, message: m", want: export.Check{Failed: "f", Current: "c"}, losses: []string{"deadline", "message"}},
	} {
		t.Run(name, func(t *testing.T) {
			result, err := export.Export(t.Context(), export.Options{Rules: parse(t, base+tc.keys+"}"), FailAtOnce: tc.failAtOnce})
			require.NoError(t, err)
			tc.want.APIVersion, tc.want.Kind = "a.io/v1", "A"
			assert.Equal(t, []export.Check{tc.want}, result.Checks)
			var keys []string
			for _, loss := range result.Losses {
				keys = append(keys, loss.Key)
			}
			assert.Equal(t, tc.losses, keys)
		})
	}
}

// Each rule's current is a name, which shows the rule that an entry came from.
func TestEntries(t *testing.T) {
	kind := schema.FromAPIVersionAndKind
	for name, tc := range map[string]struct {
		packs, rules string
		opts         export.Options
		want, losses []string
	}{
		"a kind rule beside its group's": {
			packs: "[{apiVersion: a.io/v1, kind: A, current: k}, {apiVersion: a.io/v1, current: g}]",
			want:  []string{"a.io/v1//g", "a.io/v1/A/k"},
		},
		"a higher group rule hides a kind rule": {
			packs: "[{apiVersion: a.io/v1, kind: A, current: k}]", rules: "[{apiVersion: a.io/v2, current: g}]",
			want: []string{"a.io/v2//g"},
		},
		"a higher wildcard hides both": {
			packs: "[{apiVersion: x.a.io/v1, kind: A, current: k}]", rules: "[{apiVersion: '*.a.io/v1', current: w}]",
			want: []string{"x.a.io/v1/A/w"}, losses: []string{"apiVersion group *.a.io"},
		},
		"a wildcard's kind above a group rule": {
			packs: "[{apiVersion: x.a.io/v1, current: g}, {apiVersion: b.io/v1, current: b}]", rules: "[{apiVersion: '*.a.io/v1', kind: A, current: w}]",
			want: []string{"b.io/v1//b", "x.a.io/v1//g", "x.a.io/v1/A/w"}, losses: []string{"apiVersion A.*.a.io"},
		},
		"for resolves wildcards and groups, once a kind": {
			packs: "[{apiVersion: '*.a.io/v1', current: w}, {apiVersion: b.io/v1, current: g}, {apiVersion: c.io/v1, current: c}]",
			opts:  export.Options{For: []schema.GroupVersionKind{kind("x.a.io/v2", "A"), kind("b.io/v1", "B"), kind("b.io/v2", "B"), kind("v1", "Pod")}},
			want:  []string{"b.io/v1/B/g", "x.a.io/v2/A/w"},
		},
		"a kind with match is left out": {
			rules:  "[{apiVersion: a.io/v1, kind: A, match: m, current: k}, {apiVersion: a.io/v1, kind: A, current: other}]",
			losses: []string{"match A.a.io"},
		},
		"so is one that an extension with match covers": {
			packs: "[{apiVersion: a.io/v1, kind: A, current: k}]", rules: "[{apiVersion: a.io/v1, match: m, suspended: {when: p}}]",
			losses: []string{"match A.a.io"},
		},
		"only the kinds that the rules cover": {
			packs: "[{apiVersion: a.io/v1, kind: A, current: k}, {apiVersion: b.io/v1, current: g}]", rules: "[{apiVersion: a.io/v1, message: m}]",
			opts: export.Options{OnlyRules: true}, want: []string{"a.io/v1/A/k"}, losses: []string{"message A.a.io"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			tc.opts.Packs, tc.opts.Rules = parse(t, tc.packs), parse(t, tc.rules)
			result := paste(t, tc.opts)
			var entries, losses []string
			for _, c := range result.Checks {
				entries = append(entries, c.APIVersion+"/"+c.Kind+"/"+c.Current)
			}
			for _, l := range result.Losses {
				name := l.Kind.String()
				if l.Kind.Kind == "" {
					name = "group " + l.Kind.Group
				}
				losses = append(losses, l.Key+" "+name)
			}
			assert.Equal(t, tc.want, entries)
			assert.Equal(t, tc.losses, losses)
		})
	}
}
