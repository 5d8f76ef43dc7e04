package hosts_test

import (
	"context"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/clusterreader"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/flux"
)

// The cases with falseSuccess show the fault in Flux that the others guard against.
func TestOneStalledRequest(t *testing.T) {
	t.Parallel()
	var obj release
	obj.Spec.HealthCheckExprs = []kustomize.CustomHealthCheck{{
		APIVersion: "metal3.io/v1alpha1", Kind: "BareMetalHost",
		HealthCheckExpressions: kustomize.HealthCheckExpressions{Current: "status.provisioning.state == 'provisioned'"},
	}}
	ours, direct := new(reconciler).reader, engine.ClusterReaderFactoryFunc(clusterreader.NewDirectClusterReader)
	const getHost, listHosts, getOther = "/baremetalhosts/" + hostName, "/baremetalhosts", "/configmaps/other"

	for name, tc := range map[string]struct {
		build        func(*release) (newReaderFunc, error)
		factory      engine.ClusterReaderFactory
		stall        string
		falseSuccess bool
	}{
		"the host, with Flux's reader": {stockReader, direct, getHost, true},
		"the host":                     {ours, direct, getHost, false},
		"another kind, unguarded":      {ours, direct, getOther, true},
		"another kind":                 {ours, flux.GuardTimeouts(direct), getOther, false},
		"the cache's list, unguarded":  {ours, nil, listHosts, true},
		"the cache's list":             {ours, flux.GuardTimeouts(nil), listHosts, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, harness.HostProvisioning)
			other := s.Create(t, s.namespace, "{apiVersion: v1, kind: ConfigMap, metadata: {name: other}}")

			var requests atomic.Int32
			config := rest.CopyConfig(s.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
				if strings.HasSuffix(r.URL.Path, tc.stall) && requests.Add(1) == 2 {
					<-r.Context().Done()
					return
				}
				upstream.ServeHTTP(w, r)
			}).Config)
			config.Timeout = 10 * time.Second // Flux sets one for remote clusters
			c, err := client.New(config, client.Options{Mapper: s.Client.RESTMapper()})
			require.NoError(t, err)
			newReader, err := tc.build(&obj)
			require.NoError(t, err)
			poller := polling.NewStatusPoller(c, c.RESTMapper(), polling.Options{
				CustomStatusReaders: []engine.StatusReader{newReader(c.RESTMapper())}, ClusterReaderFactory: tc.factory,
			})

			wait := startTask(t, func(ctx context.Context, _ *task) error { return fluxWait(ctx, poller, s.host, other) })
			require.Eventually(t, func() bool { return wait.ended() || requests.Load() > 3 }, patience, 20*time.Millisecond)
			require.Equal(t, tc.falseSuccess, wait.ended(), "whether the wait ended with the host not ready")
			s.PatchStatus(t, s.host, harness.HostHealthy)
			assert.NoError(t, wait.result())
		})
	}
}
