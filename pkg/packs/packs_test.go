package packs_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/healthtest"
	"github.com/celhealth/celhealth/pkg/packs"
)

func TestPacks(t *testing.T) {
	healthtest.Run(t, ".", healthtest.Options{RequireCoverage: true})
}

// A wildcard in one pack must not take objects from another, nor two packs name one kind.
func TestThePacksWorkTogether(t *testing.T) {
	_, err := health.New(packs.All(), health.Options{})
	require.NoError(t, err)
	eachPack(t, func(t *testing.T, file *ruletest.File) {
		file.Rules = nil
		runner, err := ruletest.NewRunner(file, packs.All(), new(ruletest.Coverage))
		require.NoError(t, err)
		for _, test := range file.Tests {
			failures, err := runner.Run(t.Context(), test)
			require.NoError(t, err)
			assert.Empty(t, failures)
		}
	})
}

func TestConventions(t *testing.T) {
	eachPack(t, func(t *testing.T, file *ruletest.File) {
		name := filepath.Dir(file.Path)
		source, err := packs.YAML(name)
		require.NoError(t, err)
		assert.True(t, strings.HasPrefix(source, "# "), "a pack starts with a comment that names its source")
		for _, r := range file.Rules {
			if group := strings.TrimPrefix(schema.FromAPIVersionAndKind(r.APIVersion, "").Group, "*."); group != "" {
				assert.Equal(t, name, group, "%s: a rule lives in the folder named for its group", r.Source)
			}
			if name != "helm" { // its records never have a status to wait for
				assert.Equal(t, new(true), r.Lifecycle, "%s: lifecycle", r.Source)
			}
			assert.NotEmpty(t, r.Message, "%s: message", r.Source)
		}
	})
}

func TestDefaultsLeaveKubernetesOwnKindsToTheHost(t *testing.T) {
	supported := func(rules []health.Rule, kind string) bool {
		evaluator, err := health.New(nil, health.Options{Defaults: rules})
		require.NoError(t, err)
		return evaluator.Supports(schema.ParseGroupKind(kind))
	}
	for _, kind := range []string{"Job.batch", "Secret", "StatefulSet.apps", "Ingress.networking.k8s.io", "CustomResourceDefinition.apiextensions.k8s.io"} {
		assert.True(t, supported(packs.All(), kind), kind)
		assert.False(t, supported(packs.Defaults(), kind), kind)
	}
	for _, kind := range []string{"BareMetalHost.metal3.io", "Gateway.gateway.networking.k8s.io", "VolumeSnapshot.snapshot.storage.k8s.io"} {
		assert.True(t, supported(packs.Defaults(), kind), kind)
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{"metal3.io": "metal3.io", "helm": "helm", "kruise": "apps.kruise.io game.kruise.io rollouts.kruise.io"} {
		got, err := packs.Resolve(name)
		require.NoError(t, err)
		assert.Equal(t, strings.Fields(want), got)
	}
	for name, want := range map[string]string{"sveltos": "did you mean config.projectsveltos.io?", "": "no pack named", "../packs": "no pack named"} {
		_, err := packs.Load(name)
		assert.ErrorContains(t, err, want)
	}
	once, err := packs.Load("metal3.io")
	require.NoError(t, err)
	twice, err := packs.Load("metal3.io", "metal3.io")
	require.NoError(t, err)
	assert.Equal(t, once, twice)
}
