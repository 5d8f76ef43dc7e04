package packs_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

func TestAGuessChangesTheVerdictOfNoOtherObject(t *testing.T) {
	const objects = `
{apiVersion: a.io/v1, kind: Waits, metadata: {name: w, namespace: ns}}
---
{apiVersion: a.io/v1, kind: Holds, metadata: {name: h, namespace: ns}}
---
apiVersion: v1
kind: Pod
metadata: {name: p, namespace: ns, ownerReferences: [{apiVersion: b.io/v1, kind: Guessed, name: g, uid: g, controller: true}]}
status: {phase: Failed}
---
{apiVersion: b.io/v1, kind: Guessed, metadata: {name: g, namespace: ns, uid: g, generation: 2}, status: %s}
`
	rules, err := health.ParseRules("rules.yaml", []byte(`
- {apiVersion: a.io/v1, kind: Waits, current: 'false', causes: [{apiVersion: b.io/v1, kind: Guessed, refs: "'g'", effect: Fail}]}
- {apiVersion: a.io/v1, kind: Holds, current: 'true', causes: [{apiVersion: b.io/v1, kind: Guessed, refs: "'g'", effect: Hold}]}`))
	require.NoError(t, err)
	verdicts := func(status string, names ...string) map[string]health.Status {
		defaults, err := packs.Load(names...)
		require.NoError(t, err)
		evaluator, err := health.New(rules, health.Options{Defaults: defaults, Now: func() time.Time { return time.Unix(2e9, 0) }})
		require.NoError(t, err)
		set, err := manifest.Parse("objects.yaml", fmt.Appendf(nil, objects, status))
		require.NoError(t, err)
		related := new(health.Related)
		related.Add(health.Need{APIVersion: "b.io/v1", Kind: "Guessed", Namespace: "ns"}, set[3:], nil)
		v, err := bundle.Assess(t.Context(), evaluator, bundle.Set{Live: set}, bundle.Options{Related: related})
		require.NoError(t, err)
		statuses := map[string]health.Status{}
		for _, item := range v.Items {
			statuses[item.Kind] = item.Status
		}
		return statuses
	}
	for status, guess := range map[string]health.Status{
		"{phase: Running}": health.Current,
		"{phase: Pending}": health.InProgress,
		"{phase: Error}":   health.Failed,
		"{conditions: [{type: Ready, status: 'False', reason: Error}]}": health.Failed,
	} {
		want := verdicts(status, "core")
		want["Guessed"] = guess
		assert.Equal(t, want, verdicts(status, "core", "generic"), status)
	}
}
