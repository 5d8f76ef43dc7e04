package bundle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// In both snapshots Sveltos says Provisioned for values that ask for 2 replicas, and the Deployment has 1.
func TestValuesThatSveltosLeftUnapplied(t *testing.T) {
	ev, err := health.New(nil, health.Options{DefaultsFor: packs.AllFor})
	require.NoError(t, err)
	for _, tc := range []struct {
		name, live, desired string
		want                health.Status
		drift               []string
	}{
		{"the objects alone hide a wrapper chart", "wrapper-live.yaml", "", health.Current, nil},
		{"so does its manifest", "wrapper-live.yaml", "wrapper-manifest.yaml", health.Current, nil},
		{"a stated expectation shows it", "wrapper-live.yaml", "../desired.yaml", health.InProgress, []string{"spec.replicas"}},
		{"the objects alone hide a later scaling", "scaled-live.yaml", "", health.Current, nil},
		{"the manifest shows it", "scaled-live.yaml", "scaled-manifest.yaml", health.InProgress, []string{"spec.replicas"}},
		{"so does a stated expectation", "scaled-live.yaml", "../desired.yaml", health.InProgress, []string{"spec.replicas"}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			const folder = "unapplied-values/recorded/"
			set := bundle.Set{Live: read(folder + tc.live), Namespace: "edge"}
			if tc.desired != "" {
				set.Desired = read(folder + tc.desired)
			}
			verdict, err := bundle.Assess(t.Context(), ev, set, bundle.Options{})
			require.NoError(t, err)

			var drift []string
			for _, item := range verdict.Items {
				if item.Drift != nil {
					drift = append(drift, item.Drift.Paths...)
				}
			}
			assert.Equal(t, tc.want, verdict.Status, verdict.Items)
			assert.Equal(t, tc.drift, drift)
		})
	}
}
