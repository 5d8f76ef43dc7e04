package bundle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestTheCauseEndsTheMessageOfAnObjectThatIsCompared(t *testing.T) {
	rules, err := health.ParseRules("rules", []byte(`
- apiVersion: example.com/v1
  kind: Widget
  current: status.phase == 'Up'
  message: status.phase
  causes: [{apiVersion: example.com/v1, kind: Part, owned: true}]
- {apiVersion: example.com/v1, kind: Part, failed: 'true', current: 'false', message: status.error}`))
	require.NoError(t, err)
	ev, err := health.New(rules, health.Options{})
	require.NoError(t, err)
	const drift, hook = "modified: spec.replicas is 2, want 1", "compared with the hook that replaces it"
	replacement := doc("example.com/v1", "Widget", "shop/a", "annotations: {helm.sh/hook: post-install}", "spec: {replicas: 1}")

	for name, tt := range map[string]struct {
		phase, fault string
		hooks        []string
		want         string
	}{
		"drift":          {"Busy", "worn", nil, "Busy; " + drift},
		"a hook":         {"Busy", "worn", []string{replacement}, "want 1; " + hook},
		"too many words": {strings.Repeat("Busy", 300), strings.Repeat("worn", 80), nil, "...; " + drift},
	} {
		t.Run(name, func(t *testing.T) {
			set := bundle.Set{
				Desired: parse(t, append(tt.hooks, widget("shop/a", "Up", 1))...),
				Live:    parse(t, doc("example.com/v1", "Widget", "shop/a", "uid: u", fmt.Sprintf("spec: {replicas: 2}\nstatus: {phase: %s}", tt.phase))),
			}
			related := new(health.Related)
			related.Add(health.Need{APIVersion: "example.com/v1", Kind: "Part", Namespace: "shop"}, parse(t, doc("example.com/v1", "Part", "shop/p",
				"ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: a, uid: u, controller: true}]", "status: {error: "+tt.fault+"}")), nil)

			v, err := bundle.Assess(t.Context(), ev, set, bundle.Options{Related: related})
			require.NoError(t, err)
			require.Len(t, v.Items, 1)
			cause := "; caused by Part/shop/p: " + tt.fault
			assert.True(t, strings.HasSuffix(v.Items[0].Message, tt.want+cause), v.Items[0].Message)
			assert.LessOrEqual(t, len(v.Items[0].Message), text.MaxMessage)
			assert.True(t, strings.HasSuffix(v.Message, cause), v.Message)
		})
	}
}
