package hosts_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestPivotedHost(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/helmrelease.yaml")
	require.NoError(t, err)
	var annotated release
	require.NoError(t, yaml.Unmarshal(data, &annotated))
	faulty := release{Spec: annotated.Spec}

	for name, tc := range map[string]struct {
		build   func(*release) (newReaderFunc, error)
		release *release
		fails   bool
	}{
		"Flux's reader":                  {stockReader, &annotated, true},
		"the faulty rule alone":          {new(reconciler).reader, &faulty, true},
		"the faulty rule over the pack":  {new(reconciler).readerWithPacks, &faulty, true},
		"the faulty rule, annotated":     {new(reconciler).reader, &annotated, false},
		"the pack in place of that rule": {new(reconciler).readerWithPacks, &release{}, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, harness.HostPivoted)
			newReader, err := tc.build(tc.release)
			require.NoError(t, err)
			require.True(t, newReader(nil).Supports(harness.HostKind.GroupKind()), "with no rule, any host passes")

			fluxErr := fluxWait(t.Context(), forkPoller(s.Client, newReader), s.host)
			helmErr := s.startHelm(t, func(*task) (newReaderFunc, error) { return newReader, nil }).result()
			if !tc.fails {
				assert.NoError(t, fluxErr)
				assert.NoError(t, helmErr)
				return
			}
			id := "BareMetalHost/" + s.namespace + "/" + hostName
			assert.ErrorContains(t, helmErr, id+" not ready. status: Failed")
			stalled := "failed early due to stalled resources: [" + id + " status: 'Failed'"
			if name == "Flux's reader" {
				assert.EqualError(t, fluxErr, stalled+"]")
			} else {
				assert.ErrorContains(t, fluxErr, stalled+": failed is true: status.errorCount > 0")
			}
		})
	}
}
