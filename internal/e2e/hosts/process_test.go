package hosts_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/object"
	fluxreaders "github.com/fluxcd/pkg/runtime/statusreaders"
	"github.com/fluxcd/pkg/ssa"
	"github.com/go-logr/logr"
	"github.com/go-logr/logr/funcr"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/uuid"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/fluxhost"
	"github.com/celhealth/celhealth/pkg/packs"
)

const electionID = "fork"

// process is one replica of a forked controller: a manager with a Checker.
type process struct {
	*task
	reconciler
	site     *site
	manager  manager.Manager
	registry *prometheus.Registry
}

func logTo(w io.Writer) logr.Logger {
	return funcr.New(func(_, args string) { _, _ = fmt.Fprintln(w, args) }, funcr.Options{})
}

// startFork starts a replica with the packs on, which stands for election.
func (s *site) startFork(t *testing.T, opts fluxhost.Options) *process {
	t.Helper()
	p := &process{site: s, registry: prometheus.NewPedanticRegistry()}
	built := make(chan error)
	p.task = startTask(t, func(ctx context.Context, k *task) (err error) {
		p.manager, err = manager.New(s.Config, manager.Options{
			Logger: logTo(k), Metrics: metricsserver.Options{BindAddress: "0"},
			LeaderElection: true, LeaderElectionID: electionID, LeaderElectionNamespace: s.namespace, LeaderElectionReleaseOnCancel: true,
			LeaseDuration: new(2 * patience), RenewDeadline: new(patience),
		})
		if err == nil {
			opts.Namespace, opts.LeaderElectionID, opts.Metrics = s.namespace, electionID, p.registry
			if opts.Defaults == nil {
				opts.Defaults = packs.Defaults()
			}
			p.Health, err = fluxhost.New(p.manager, opts)
		}
		if built <- err; err != nil {
			return err
		}
		return p.manager.Start(ctx)
	})
	require.NoError(t, <-built)
	return p
}

func (s *site) newRelease(annotations map[string]string) *release {
	obj := new(release)
	obj.APIVersion, obj.Kind = "helm.toolkit.fluxcd.io/v2", "HelmRelease"
	obj.Namespace, obj.Name, obj.UID, obj.Annotations = s.namespace, releaseName, uuid.NewUUID(), annotations
	return obj
}

func waitFor(ctx context.Context, poller *polling.StatusPoller, timeout time.Duration, objects ...*unstructured.Unstructured) error {
	return ssa.NewResourceManager(nil, poller, ssa.Owner{}).WaitForSetWithContext(ctx,
		object.UnstructuredSetToObjMetadataSet(objects),
		ssa.WaitOptions{Interval: 250 * time.Millisecond, Timeout: timeout, FailFast: true})
}

// reconcile waits for the objects as helm-controller does, once p is the leader.
func (p *process) reconcile(t *testing.T, obj *release, timeout time.Duration, objects ...*unstructured.Unstructured) *task {
	t.Helper()
	return p.reconcileThrough(t, p.site.Client, obj, timeout, objects...)
}

func (p *process) reconcileThrough(t *testing.T, c client.Client, obj *release, timeout time.Duration, objects ...*unstructured.Unstructured) *task {
	t.Helper()
	return startTask(t, func(ctx context.Context, k *task) error {
		select {
		case <-p.manager.Elected():
		case <-ctx.Done():
		}
		newReader, err := p.checkedReader(logr.NewContext(ctx, logTo(k)), obj)
		if err != nil {
			return err
		}
		return waitFor(ctx, forkPoller(c, newReader, fluxreaders.NewCustomJobStatusReader), timeout, objects...)
	})
}

// scrape returns what Prometheus would read.
func (p *process) scrape() string {
	w := httptest.NewRecorder()
	promhttp.HandlerFor(p.registry, promhttp.HandlerOpts{}).ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return w.Body.String()
}

func (p *process) awaitMetric(t *testing.T, line string) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) { assert.Contains(c, p.scrape(), "\n"+line+"\n") }, patience, 50*time.Millisecond)
}

// events returns Events on the object of that name, oldest first, as "type reason xcount message".
func (s *site) events(t *testing.T, name string) (lines []string) {
	var list corev1.EventList
	assert.NoError(t, s.Client.List(t.Context(), &list, client.InNamespace(s.namespace),
		client.MatchingFields{"involvedObject.name": name, "source": "celhealth"}))
	for _, e := range list.Items {
		lines = append(lines, fmt.Sprintf("%s %s x%d %s", e.Type, e.Reason, e.Count, e.Message))
	}
	return lines
}

// awaitEvents waits until the object has just these Events. Each is a regular expression.
func (s *site) awaitEvents(t *testing.T, name string, want ...string) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		assert.Regexp(c, "^"+strings.Join(want, ".*\n")+".*$", strings.Join(s.events(t, name), "\n"))
	}, patience, 100*time.Millisecond)
}

func bareSite(t *testing.T, cluster *harness.Cluster) *site {
	t.Helper()
	return &site{Cluster: cluster, namespace: cluster.Namespace(t)}
}
