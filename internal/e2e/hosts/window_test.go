package hosts_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

const inGrace, graceOver = "grace ends at", "grace ended at"

var failingSince = regexp.MustCompile(`failing since \S+,`)

// inBothHosts gives test a site with a broken host, and a wait that has seen it so.
func inBothHosts(t *testing.T, annotations map[string]string, test func(t *testing.T, s *site, wait *task)) {
	t.Helper()
	for name, start := range map[string]func(*testing.T, *site) *task{
		"Flux": func(t *testing.T, s *site) *task { return s.startFlux(t, annotations, nil) },
		"Helm": func(t *testing.T, s *site) *task { return s.startHelmExample(t, annotations) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, harness.HostBroken)
			wait := start(t, s)
			wait.awaitLog(t, inGrace)
			test(t, s, wait)
		})
	}
}

func TestBlipInsideTheWindowSucceeds(t *testing.T) {
	t.Parallel()
	inBothHosts(t, tuning("suppress: {settle: 2s}"), func(t *testing.T, s *site, wait *task) {
		// The count stays, so the host must settle, with no further change to wake a watcher.
		s.PatchStatus(t, s.host, `{operationalStatus: OK, errorType: null, errorMessage: ""}`)
		require.NoError(t, wait.result())
		assert.Contains(t, wait.String(), "settling until")
	})
}

func TestLastingFaultFailsWhenTheWindowCloses(t *testing.T) {
	t.Parallel()
	inBothHosts(t, shortWindow(), func(t *testing.T, _ *site, wait *task) {
		seen := time.Now()
		err := wait.result()
		t.Logf("failed %s after the window of %s opened: %v", time.Since(seen).Round(time.Millisecond), window, err)
		assert.Less(t, time.Since(seen), patience/2, "the wait ran on towards its timeout")
		require.Error(t, err)
		assert.Regexp(t, "status: '?Failed.*"+harness.HostFault, err.Error())

		_, end, found := strings.Cut(err.Error(), graceOver+" ")
		require.True(t, found)
		closed, err := time.Parse(time.RFC3339, strings.TrimSuffix(end, "]"))
		require.NoError(t, err)
		assert.False(t, time.Now().Before(closed), "the wait failed early")
	})
}

// This is why the example wraps Helm's waiter.
func TestHelmAloneMissesAClosingWindow(t *testing.T) {
	t.Parallel()
	wait := newSite(t, harness.HostBroken).startHelm(t, func(k *task) (newReaderFunc, error) {
		return flux.NewStatusReader(nil, flux.Options{Defaults: packs.Defaults(), Annotations: shortWindow(), OnResult: logResults(k)})
	})
	wait.awaitLog(t, inGrace)
	time.Sleep(2 * window)
	assert.ErrorContains(t, wait.stop(), "status: InProgress")
}

func TestWindowKeepsRunningFromOneReconcileToTheNext(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		next func(*testing.T, *health.History) *health.History
		kept bool
	}{
		"rebuild": {func(_ *testing.T, h *health.History) *health.History { return h }, true},
		"restart": {func(t *testing.T, h *health.History) *health.History {
			saved, err := json.Marshal(h)
			require.NoError(t, err)
			restored := new(health.History)
			require.NoError(t, json.Unmarshal(saved, restored))
			return restored
		}, true},
		"history lost": {func(*testing.T, *health.History) *health.History { return new(health.History) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, history := newSite(t, harness.HostBroken), new(health.History)
			first := s.startFlux(t, shortWindow(), history)
			first.awaitLog(t, inGrace)
			require.Error(t, first.stop())
			time.Sleep(window)

			second := s.startFlux(t, shortWindow(), tc.next(t, history))
			err := second.result()
			require.ErrorContains(t, err, graceOver)
			assert.Equal(t, tc.kept, failingSince.FindString(first.String()) == failingSince.FindString(err.Error()))
			assert.Equal(t, tc.kept, !strings.Contains(second.String(), inGrace), "whether the first look was Failed")
		})
	}
}

// Helm's own watcher would next look after three minutes.
func TestHelmAloneIsNotFailedBySettling(t *testing.T) {
	t.Parallel()
	s, history := newSite(t, harness.HostBroken), new(health.History)
	first := s.startFlux(t, nil, history)
	first.awaitLog(t, inGrace)
	require.Error(t, first.stop())
	s.PatchStatus(t, s.host, `{operationalStatus: OK, errorType: null, errorMessage: ""}`)
	assert.NoError(t, s.startHelm(t, func(*task) (newReaderFunc, error) {
		return flux.NewStatusReader(nil, flux.Options{Defaults: packs.Defaults(), Annotations: tuning("suppress: {settle: 1h}"), History: history})
	}).result())
}
