package packs_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

func TestPacksByGroupGiveTheSameRules(t *testing.T) {
	for _, tt := range []struct {
		rules   []health.Rule
		byGroup func(string) []health.Rule
	}{{packs.All(), packs.AllFor}, {packs.Defaults(), packs.DefaultsFor}} {
		eager, err := health.New(nil, health.Options{Defaults: tt.rules})
		require.NoError(t, err)
		lazy, err := health.New(nil, health.Options{DefaultsFor: tt.byGroup})
		require.NoError(t, err)
		for _, r := range packs.All() {
			s := ruleformat.SelectorOf(r.APIVersion, r.Kind)
			for _, group := range []string{s.Group, "below." + s.Group, "not" + s.Group} {
				kind := schema.GroupKind{Group: group, Kind: s.Kind}
				assert.Equal(t, eager.RulesFor(kind), lazy.RulesFor(kind), kind)
			}
		}
	}
}

func TestAGroupGetsOnlyItsOwnPacks(t *testing.T) {
	var sources []string
	for _, r := range packs.DefaultsFor("acme.cert-manager.io") {
		sources = append(sources, r.Source.File)
	}
	assert.Equal(t, []string{"pack acme.cert-manager.io", "pack cert-manager.io"}, slices.Compact(sources))
}

func TestAnExtensionFindsAPackByGroup(t *testing.T) {
	for apiVersion, extends := range map[string]bool{"metal3.io/v1": true, "*.fluxcd.io/v1": true, "*.example.com/v1": false} {
		_, err := health.New([]health.Rule{{APIVersion: apiVersion, Message: "'a'"}}, health.Options{DefaultsFor: packs.DefaultsFor})
		assert.Equal(t, extends, err == nil, "%s: %v", apiVersion, err)
	}
}
