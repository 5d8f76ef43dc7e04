package hosts_test

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/clusterreader"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/object"
	"github.com/fluxcd/pkg/ssa"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// These tests run Flux's own waiter, with its default timeout and the pack's own
// durations, on a virtual clock.
const (
	fluxTimeout  = 5 * time.Minute
	fluxInterval = 5 * time.Second
	lastPolls    = 20 * time.Second
	slowRetry    = 150 * time.Second

	registrationError = "registration error"
	powerError        = "power management error"
	adoptionError     = "provisioned registration error"
)

// faultyHost serves a provisioned host as baremetal-operator writes it during a
// fault: an error, a back-off that doubles, a retry that clears the error, and so on.
type faultyHost struct {
	errorType    string
	began        time.Time
	retry, lasts time.Duration
}

func (h faultyHost) Get(_ context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	var (
		now, written = time.Since(h.began), time.Duration(0)
		count        = int64(1)
		failing      = true
	)
	for {
		length := h.retry
		if failing {
			length = time.Minute << (count - 1)
		}
		if written+length > min(now, h.lasts) {
			break
		}
		if written, failing = written+length, !failing; failing {
			count++
		}
	}
	healed := now >= h.lasts
	if healed {
		written, failing = h.lasts, false
	}
	stamp := func(d time.Duration) string { return h.began.Add(d).UTC().Format(time.RFC3339) }
	register := map[string]any{"start": stamp(-time.Hour), "end": stamp(-time.Hour)}
	if h.errorType == registrationError && !healed && (count > 1 || !failing) {
		register = map[string]any{"start": stamp(time.Minute)}
	}
	status := map[string]any{
		"operationalStatus": "OK", "errorCount": count, "lastUpdated": stamp(written),
		"poweredOn":    healed || h.errorType != powerError,
		"provisioning": map[string]any{"state": "provisioned"}, "operationHistory": map[string]any{"register": register},
	}
	if failing {
		status["operationalStatus"], status["errorType"], status["errorMessage"] = "error", h.errorType, harness.HostFault
	}
	host := into.(*unstructured.Unstructured)
	host.Object["spec"], host.Object["status"] = map[string]any{"online": true}, status
	host.Object["metadata"] = map[string]any{
		"name": key.Name, "namespace": key.Namespace, "generation": int64(1),
		"creationTimestamp": stamp(-time.Hour), "resourceVersion": strconv.FormatInt(int64(written), 10),
	}
	return nil
}

func (faultyHost) List(context.Context, client.ObjectList, ...client.ListOption) error {
	return errors.ErrUnsupported
}

// wait is the health check of one reconcile.
func (h faultyHost) wait(t *testing.T, history *health.History, annotations map[string]string) error {
	t.Helper()
	return waitUpTo(t, h, fluxTimeout, history, annotations)
}

func waitUpTo(t *testing.T, h client.Reader, timeout time.Duration, history *health.History, annotations map[string]string) error {
	t.Helper()
	metal3, err := packs.Load("metal3.io")
	require.NoError(t, err)
	newReader, err := flux.NewStatusReader(nil, flux.Options{Defaults: metal3, Annotations: annotations, History: history})
	require.NoError(t, err)
	mapper := meta.NewDefaultRESTMapper([]schema.GroupVersion{harness.HostKind.GroupVersion()})
	mapper.Add(harness.HostKind, meta.RESTScopeNamespace)
	poller := polling.NewStatusPoller(h, mapper, polling.Options{
		CustomStatusReaders:  []engine.StatusReader{newReader(mapper)},
		ClusterReaderFactory: flux.GuardTimeouts(engine.ClusterReaderFactoryFunc(clusterreader.NewDirectClusterReader)),
	})
	return ssa.NewResourceManager(nil, poller, ssa.Owner{}).WaitForSetWithContext(t.Context(),
		object.ObjMetadataSet{{Namespace: "metal", Name: hostName, GroupKind: harness.HostKind.GroupKind()}},
		ssa.WaitOptions{Interval: fluxInterval, Timeout: timeout, FailFast: true})
}

func TestABlipFitsFluxsDefaultTimeout(t *testing.T) {
	for _, errorType := range []string{registrationError, powerError} {
		for _, retry := range []time.Duration{6 * time.Second, slowRetry} {
			for lasts := 15 * time.Second; lasts <= 3*time.Minute; lasts += 15 * time.Second {
				synctest.Test(t, func(t *testing.T) {
					host := faultyHost{errorType, time.Now(), retry, lasts}
					assert.NoError(t, host.wait(t, new(health.History), nil), "%+v", host)
					assert.WithinRange(t, time.Now(), host.began.Add(lasts), host.began.Add(lasts+time.Minute), "%+v", host)
				})
			}
		}
	}
}

// Stock Flux passes a host at any moment at which it looks healthy. So may the last polls of a wait.
func TestALastingFaultPassesOnlyWhileAnAdoptionHidesItAtTheEndOfAWait(t *testing.T) {
	for _, errorType := range []string{registrationError, powerError, adoptionError} {
		// Each pause between reconciles has the waits begin at other points of the retries.
		for _, pause := range []time.Duration{time.Second, 70 * time.Second, 4 * time.Minute, 11 * time.Minute, 47 * time.Minute} {
			t.Run(fmt.Sprint(errorType, "/", pause), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					host, history := faultyHost{errorType, time.Now(), slowRetry, 24 * time.Hour}, new(health.History)
					failedEarly := false
					for time.Since(host.began) < 3*time.Hour {
						began := time.Now()
						err := host.wait(t, history, nil)
						if err == nil {
							require.Equal(t, adoptionError, errorType)
							require.GreaterOrEqual(t, time.Since(began), fluxTimeout-lastPolls)
							require.False(t, host.isFailing(t))
						}
						failedEarly = failedEarly || strings.Contains(fmt.Sprint(err), "failed early due to stalled resources")
						// A wait that fails early takes no time, so slow down as the back-off does.
						time.Sleep(max(pause, time.Since(host.began)/200))
					}
					assert.True(t, failedEarly, "the fault was never called Failed")
				})
			})
		}
	}
}

func (h faultyHost) isFailing(t *testing.T) bool {
	t.Helper()
	host := &unstructured.Unstructured{Object: map[string]any{}}
	require.NoError(t, h.Get(t.Context(), client.ObjectKey{}, host))
	return host.Object["status"].(map[string]any)["operationalStatus"] == "error"
}

func TestABlipThatClearsBeforeTheLastPollsNeverFailsAWait(t *testing.T) {
	for _, errorType := range []string{registrationError, powerError, adoptionError, "servicing error", "provisioning error", "detach error"} {
		for _, timeout := range []time.Duration{time.Minute, 90 * time.Second, 3 * time.Minute, fluxTimeout, 10 * time.Minute} {
			for _, retry := range []time.Duration{6 * time.Second, slowRetry} {
				for lasts := 5 * time.Second; lasts <= timeout-2*fluxInterval; lasts += timeout / 12 {
					synctest.Test(t, func(t *testing.T) {
						host := faultyHost{errorType, time.Now(), retry, lasts}
						assert.NoError(t, waitUpTo(t, host, timeout, new(health.History), nil), "%+v in %s", host, timeout)
						assert.False(t, host.isFailing(t), "%+v in %s", host, timeout)
					})
				}
			}
		}
	}
}

// slowHost takes a while over each request, as a client's rate limiter does in a large release.
type slowHost struct {
	faultyHost
	takes time.Duration
}

func (h slowHost) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	select {
	case <-time.After(h.takes):
	case <-ctx.Done():
		return ctx.Err()
	}
	return h.faultyHost.Get(ctx, key, into)
}

func TestSettlingIsHeldUntilTheLastPollsHoweverSlowTheyAre(t *testing.T) {
	for _, takes := range []time.Duration{0, 4 * time.Second, 19 * time.Second, 45 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			host := slowHost{faultyHost{adoptionError, time.Now(), time.Hour, 75 * time.Second}, takes}
			require.NoError(t, waitUpTo(t, host, fluxTimeout, new(health.History), nil), takes)
			assert.GreaterOrEqual(t, time.Since(host.began), fluxTimeout-max(lastPolls, takes*5/2), takes)
		})
	}
}

func TestAnErrorThatEndedBeforeTheUpgradeDoesNotFailIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host, history := faultyHost{adoptionError, time.Now(), time.Hour, 10 * time.Second}, new(health.History)
		require.Error(t, waitUpTo(t, host, fluxInterval, history, nil))
		time.Sleep(time.Minute)
		assert.NoError(t, waitUpTo(t, host, time.Minute, history, nil))
	})
}

func TestAnAdoptionRetryPassesWithoutItsLongSettle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := faultyHost{adoptionError, time.Now(), slowRetry, 24 * time.Hour}
		assert.NoError(t, host.wait(t, new(health.History), tuning("suppress: {hiddenRetry: {settle: 1m}}")))
		assert.Less(t, time.Since(host.began), fluxTimeout-lastPolls)
	})
}
