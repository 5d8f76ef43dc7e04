package export_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/authoring/export"
	"github.com/celhealth/celhealth/internal/authoring/lint"
	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

func TestAnEntryThatIsWorseThanNoneIsLeftOut(t *testing.T) {
	const (
		rule     = "- {apiVersion: a.io/v1, lifecycle: true, "
		quiet    = rule + `kind: A, current: "!isFalse('Ready')"}` + "\n"
		ready    = rule + `current: "isTrue('Ready')"}` + "\n"
		optional = rule + `kind: A, current: "valueOr(spec.passive, false) || isTrue('Ready')"}`
		object   = "{apiVersion: a.io/v1, kind: A, metadata: {name: a}"
	)
	for name, tc := range map[string]struct {
		rules, manifests string
		entries          int
		leftOut          []string
	}{
		"healthy with no status":           {rules: quiet, leftOut: []string{"no status is healthy"}},
		"unless it never reads the status": {rules: rule + "kind: A, current: 'true'}", entries: 1},
		"its group would judge it":         {rules: quiet + ready, leftOut: []string{"would also judge", "no status is healthy"}},
		"or a kind with match":             {rules: ready + rule + "kind: A, match: spec.a, current: 'false'}", leftOut: []string{"would also judge", "one rule for a kind"}},
		"for keeps the group's other kinds": {
			rules: quiet + ready, manifests: object + ", spec: {}}\n---\n{apiVersion: a.io/v1, kind: B}", entries: 1, leftOut: []string{"no status is healthy"},
		},
		"a manifest that needs no status": {
			rules:     rule + `kind: A, failed: "isFalse('Ready')", current: "valueOr(spec.passive, false) || isTrue('Ready')"}`,
			manifests: object + ", spec: {passive: true}}", leftOut: []string{"no status is healthy"},
		},
		"one that the entry can judge": {rules: optional, manifests: object + ", spec: {passive: true}}", entries: 1},
		"a manifest with no spec":      {rules: optional, manifests: object + "}", leftOut: []string{"has no spec"}},
		"a guess":                      {rules: "- {apiVersion: '*', lifecycle: true, current: \"!isFalse('Ready')\"}", manifests: object + "}", leftOut: []string{"catch-all"}},
	} {
		t.Run(name, func(t *testing.T) {
			opts := export.Options{Rules: parse(t, tc.rules)}
			if tc.manifests != "" {
				_, err := opts.ReadManifests([]string{"-"}, strings.NewReader("---\n"+tc.manifests))
				require.NoError(t, err)
			}
			flux := paste(t, opts)
			assert.Len(t, flux.Checks, tc.entries)
			var leftOut []export.Loss
			for _, loss := range flux.Losses {
				if strings.HasPrefix(loss.Effect, "left out") {
					leftOut = append(leftOut, loss)
				}
			}
			require.Len(t, leftOut, len(tc.leftOut))
			for i, why := range tc.leftOut {
				assert.Contains(t, leftOut[i].Effect, why)
			}
		})
	}
}

func TestAnExportOfAllPacksCanBePasted(t *testing.T) {
	flux := paste(t, export.Options{Packs: packs.All()})
	assert.Greater(t, len(flux.Checks), len(packs.Names()))
	exports := func(kind string) bool {
		return slices.ContainsFunc(flux.Checks, func(c export.Check) bool { return c.Kind == kind })
	}
	assert.True(t, exports("HelmRelease"), "its match only spares it a deadline")
	assert.False(t, exports("ClusterProfile"), "one that matches no cluster gets a finalizer, and no status")

	var printed strings.Builder
	require.NoError(t, flux.WriteYAML(&printed))
	report, err := lint.Run(t.Context(), []string{"-"}, lint.Options{Below: packs.All(), Stdin: strings.NewReader(printed.String())})
	require.NoError(t, err)
	assert.Equal(t, len(flux.Checks), report.Rules)
	assert.Empty(t, report.Findings)

	evaluator, err := health.New(nil, health.Options{Defaults: packs.All()})
	require.NoError(t, err)
	judged := 0
	for _, name := range packs.Names() {
		file, err := ruletest.Load(filepath.Join("../../../pkg/packs", name, "rules_test.yaml"))
		require.NoError(t, err)
		for _, test := range file.Tests {
			for _, step := range test.Steps[:min(len(test.Steps), 1)] {
				bare := served(map[string]any{"apiVersion": step.Object["apiVersion"], "kind": step.Object["kind"], "spec": map[string]any{}})
				ours, err := evaluator.Evaluate(t.Context(), bare)
				require.NoError(t, err)
				if theirs := flux.judge(bare); ours.Status == health.Current && theirs != "" {
					assert.Equal(t, health.Current, theirs, "%s hangs with no status", bare.GroupVersionKind())
					judged++
				}
			}
		}
	}
	assert.Positive(t, judged)
}
