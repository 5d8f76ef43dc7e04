package hosts_test

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/fluxhost"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// lists counts list requests by resource.
type lists struct {
	mu     sync.Mutex
	counts map[string]int
}

func (s *site) countingLists(t *testing.T) (*harness.Access, *lists) {
	t.Helper()
	l := &lists{counts: map[string]int{}}
	return s.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if dir, resource := path.Split(r.URL.Path); strings.HasSuffix(dir, "/"+s.namespace+"/") {
			l.mu.Lock()
			l.counts[resource]++
			l.mu.Unlock()
		}
		upstream.ServeHTTP(w, r)
	}), l
}

func TestThroughFluxsWaiterTheTimeoutNamesThePodsCause(t *testing.T) {
	t.Parallel()
	s := bareSite(t, harness.Workloads(t))
	deployment := s.Create(t, s.namespace, harness.Deployment("web", 2, harness.ImageMissing))
	p, obj := s.startFork(t, fluxhost.Options{Causes: true}), s.newRelease(nil)
	first := p.reconcile(t, obj, patience, deployment)
	first.awaitLog(t, harness.ImageMissing)
	require.Error(t, first.stop())
	require.Eventually(t, func() bool {
		return strings.Contains(strings.Join(s.events(t, releaseName), "\n"), harness.ImageMissing)
	}, patience, 100*time.Millisecond, "an Event names it during the wait")

	const timeout = 10 * time.Second
	cause := "^timeout waiting for: .Deployment/" + s.namespace + "/web status: .*caused by Pod/" + s.namespace + "/web-.*" + harness.ImageMissing
	err := p.reconcile(t, obj, timeout, deployment).result()
	t.Log(err)
	require.Error(t, err)
	assert.Regexp(t, cause, err.Error())
	assert.NotContains(t, err.Error(), "grace", "the status is the host's, which gives none")

	// kustomize-controller's cache holds Pods, and only the guard reaches other kinds.
	obj.Kind = "Kustomization"
	for note, factory := range map[bool]engine.ClusterReaderFactory{false: flux.GuardTimeouts(nil), true: nil} {
		newReader, err := p.checkedReader(t.Context(), obj)
		require.NoError(t, err)
		mapper := s.Client.RESTMapper()
		err = waitFor(t.Context(), polling.NewStatusPoller(s.Client, mapper, polling.Options{
			CustomStatusReaders: []engine.StatusReader{newReader(mapper)}, ClusterReaderFactory: factory,
		}), timeout, deployment)
		require.Error(t, err)
		assert.Regexp(t, cause, err.Error())
		assert.Equal(t, note, strings.Contains(err.Error(), "not found in cache"), err)
	}
}

func TestNamingTheBuiltInPacksFailsOnAChild(t *testing.T) {
	t.Parallel()
	s := bareSite(t, harness.Workloads(t))
	deployment := s.Create(t, s.namespace, harness.Deployment("web", 1, harness.ImageMissing))
	p := s.startFork(t, fluxhost.Options{Causes: true, Defaults: packs.All()})

	short := p.reconcile(t, s.newRelease(nil), 2*time.Minute, deployment)
	short.awaitLog(t, "would cover this window")
	require.Error(t, short.stop())

	obj := s.newRelease(map[string]string{health.RulesAnnotation: fmt.Sprintf("- {apiVersion: v1, kind: Pod, grace: {period: %s}}", window)})
	err := p.reconcile(t, obj, patience, deployment).result()
	require.Error(t, err)
	assert.Regexp(t, "^failed early .*/web status: 'Failed': .*caused by Pod/.*"+harness.ImageMissing+".*"+graceOver, err.Error())
}

func TestManyObjectsShareTheirListsAndHealthyOnesNeedNone(t *testing.T) {
	t.Parallel()
	s := newSite(t, harness.HostHealthy)
	// With no controller here, a Deployment of no replicas is healthy once it has this status.
	const scaledDown = "{observedGeneration: 1, conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}]}"
	healthy, stuck := []*unstructured.Unstructured{s.host}, []*unstructured.Unstructured{}
	for i := range 20 {
		healthy = append(healthy, s.Create(t, s.namespace, harness.Deployment(fmt.Sprint("idle", i), 0, harness.ImageGood)))
		s.PatchStatus(t, healthy[i+1], scaledDown)
		stuck = append(stuck, s.Create(t, s.namespace, harness.Deployment(fmt.Sprint("stuck", i), 1, harness.ImageGood)))
		s.PatchStatus(t, stuck[i], "{observedGeneration: 1, replicas: 1, updatedReplicas: 1}")
	}
	onePoll := func(causes func(string) []health.Rule, objects []*unstructured.Unstructured) map[string]int {
		newReader, err := flux.NewStatusReader(nil, flux.Options{Defaults: packs.Defaults(), CauseRules: causes})
		require.NoError(t, err)
		access, lists := s.countingLists(t)
		firstPoll(t, forkPoller(access.Client, newReader), objects)
		return lists.counts
	}
	assert.Equal(t, onePoll(nil, healthy), onePoll(packs.AllFor, healthy))

	want := onePoll(nil, stuck)
	// Eight are read by name or selector before one whole list serves the rest.
	want["replicasets"] += 9
	want["events"] += 9
	assert.Equal(t, want, onePoll(packs.AllFor, stuck))
}

func TestASecretThatIsACauseIsReadAsMetadata(t *testing.T) {
	t.Parallel()
	s := newSite(t, harness.HostProvisioning)
	s.Create(t, s.namespace, "{apiVersion: v1, kind: Secret, metadata: {name: there}, stringData: {password: hunter2}}")
	accepts := make(chan string, 100)
	access := s.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if strings.Contains(r.URL.Path, "/secrets") {
			accepts <- r.Header.Get("Accept")
		}
		upstream.ServeHTTP(w, r)
	})
	newReader, err := flux.NewStatusReader(nil, flux.Options{
		Defaults: packs.Defaults(), CauseRules: packs.AllFor, Annotations: tuning(`causes: [{apiVersion: v1, kind: Secret, refs: "['there', 'gone']"}]`),
	})
	require.NoError(t, err)
	for _, verdict := range firstPoll(t, forkPoller(access.Client, newReader), []*unstructured.Unstructured{s.host}) {
		assert.Equal(t, "InProgress: provisioning; caused by Secret/"+s.namespace+"/gone: not found", verdict)
	}
	require.Len(t, accepts, 2)
	for range 2 {
		assert.Contains(t, <-accepts, "PartialObjectMetadataList")
	}
}

func TestHelmsWatcherNamesThePodsCause(t *testing.T) {
	t.Parallel()
	s := bareSite(t, harness.Workloads(t))
	manifest := harness.Deployment("web", 1, harness.ImageMissing)
	s.Create(t, s.namespace, manifest)
	newReader, err := flux.NewStatusReader(nil, flux.Options{CauseRules: packs.AllFor})
	require.NoError(t, err)
	helm := s.Helm(t, s.namespace).KubeClient.(*kube.Client)
	resources, err := helm.Build(strings.NewReader(manifest), false)
	require.NoError(t, err)
	waiter, err := helm.GetWaiterWithOptions(kube.StatusWatcherStrategy, kube.WithKStatusReaders(newReader(s.Client.RESTMapper())))
	require.NoError(t, err)
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		assert.ErrorContains(c, waiter.Wait(resources, 5*time.Second), harness.ImageMissing)
	}, patience, time.Second)
}

func TestOnlyReleasesWithTheSameCredentialsShareLists(t *testing.T) {
	t.Parallel()
	s := newSite(t, harness.HostProvisioning)
	p := s.startFork(t, fluxhost.Options{Causes: true})
	access, lists := s.countingLists(t)
	for i, account := range []string{"a", "a", "b"} {
		owner := harness.Object(t, s.namespace, "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: r}, spec: {serviceAccountName: "+account+"}}")
		newReader, err := p.Health.NewStatusReader(t.Context(), owner, nil)
		require.NoError(t, err)
		firstPoll(t, forkPoller(access.Client, newReader), []*unstructured.Unstructured{s.host})
		assert.Equal(t, max(i, 1), lists.counts["events"], "release %d", i)
	}
}
