package hosts_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/clusterreader"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/object"
	"github.com/fluxcd/pkg/apis/kustomize"
	fluxreaders "github.com/fluxcd/pkg/runtime/statusreaders"
	"github.com/fluxcd/pkg/ssa"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/fluxhost"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

const pollInterval = 5 * time.Second

// The statuses that each kind goes through.
var statusesOf = map[schema.GroupVersionKind][]string{
	harness.HostKind: {harness.HostHealthy, harness.HostPivoted, harness.HostBroken, harness.HostProvisioning, "{}"},
	{Group: "a.io", Version: "v1", Kind: "Widget"}:     {"{phase: Ready}", "{phase: Broken}", "{phase: 3}", "{}", "{phase: Ready, observedGeneration: 9}"},
	{Group: "batch", Version: "v1", Kind: "Job"}:       {jobRunning, jobComplete, "{conditions: [{type: Failed, status: 'True'}]}"},
	{Version: "v1", Kind: "Pod"}:                       {"{phase: Pending}", "{phase: Failed}", "{phase: Running, conditions: [{type: Ready, status: 'True'}]}"},
	{Version: "v1", Kind: "ConfigMap"}:                 {"{}"},
	{Group: "apps", Version: "v1", Kind: "ReplicaSet"}: {"{}"},
	{Group: "apps", Version: "v1", Kind: "Deployment"}: {"{}", `{replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: 'True'}]}`, "{conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}"},
}

var readErrors = []error{
	apierrors.NewNotFound(schema.GroupResource{}, "a"),
	apierrors.NewForbidden(schema.GroupResource{}, "a", errors.New("no role")),
	fmt.Errorf("request: %w", context.DeadlineExceeded),
	fmt.Errorf("client rate limiter Wait returned an error: %w", errors.New("rate: Wait(n=1) would exceed context deadline")),
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// scenario is a release, a host and what a cluster answers at each poll.
type scenario struct {
	release release
	ids     object.ObjMetadataSet
	answers map[string][]answer // by kind; the last one repeats
	host    []newReaderFunc
	factory engine.ClusterReaderFactoryFunc
	wait    ssa.WaitOptions
}

type answer struct {
	obj *unstructured.Unstructured
	err error
}

func newScenario(t *testing.T, r *rand.Rand, kinds []schema.GroupVersionKind) *scenario {
	s := &scenario{answers: map[string][]answer{}}
	for _, i := range r.Perm(len(kinds))[:1+r.IntN(4)] {
		gvk := kinds[i]
		s.ids = append(s.ids, object.ObjMetadata{Namespace: "ns", Name: "a", GroupKind: gvk.GroupKind()})
		for range 1 + r.IntN(4) {
			a := answer{obj: harness.Object(t, "ns", fmt.Sprintf(
				"{apiVersion: %s, kind: %s, metadata: {name: a, generation: 1}, spec: {selector: {matchLabels: {a: b}}}, status: %s}",
				gvk.GroupVersion(), gvk.Kind, pick(r, statusesOf[gvk]...)))}
			if r.IntN(7) == 0 {
				a.err = pick(r, readErrors...)
			}
			s.answers[gvk.Kind] = append(s.answers[gvk.Kind], a)
		}
		if r.IntN(3) == 0 {
			s.release.Spec.HealthCheckExprs = append(s.release.Spec.HealthCheckExprs, kustomize.CustomHealthCheck{
				APIVersion: gvk.GroupVersion().String(), Kind: pick(r, gvk.Kind, gvk.Kind, ""),
				HealthCheckExpressions: kustomize.HealthCheckExpressions{
					Current: pick(r, "true", "true", "false", "status.phase == 'Ready'", "has(status.conditions)", "isTrue('Ready')", pick(r, "true", "status.")),
					Failed:  pick(r, "", "", "status.errorCount > 0", "status.?phase.orValue('') == 'Broken'"),
				},
			})
		}
	}
	s.release.APIVersion, s.release.Kind = "helm.toolkit.fluxcd.io/v2", pick(r, "HelmRelease", "HelmRelease", "Kustomization")
	s.release.Annotations = map[string]string{health.RulesAnnotation: pick(r, "", "",
		"- {apiVersion: metal3.io/v1alpha1, grace: {period: 7s}}",
		"- {apiVersion: a.io/v1, current: 'false', deadline: {after: 6s}}\n- {apiVersion: v1, current: 'false'}\n- {apiVersion: batch/v1, current: 'true'}",
		"- {apiVersion: batch/v1, match: 'false', current: 'true'}",
		"- {apiVersion: a.io/v1, graze: {}}", "- {")}
	jobs := fluxreaders.NewCustomJobStatusReader
	if s.host = pick(r, nil, []newReaderFunc{jobs}, []newReaderFunc{jobs, anyKindIsReady}); s.release.Kind == "Kustomization" {
		s.host = []newReaderFunc{jobs}
	}
	factory := pick(r, clusterreader.NewCachingClusterReader, clusterreader.NewDirectClusterReader)
	s.factory = func(c client.Reader, mapper meta.RESTMapper, ids object.ObjMetadataSet) (engine.ClusterReader, error) {
		reader, err := factory(c, mapper, ids)
		return paced{reader}, err
	}
	s.wait = ssa.WaitOptions{Interval: pollInterval, Timeout: time.Duration(2+5*r.IntN(6)) * time.Second, FailFast: r.IntN(3) > 0}
	return s
}

// script plays a scenario's cluster, and logs the requests.
type script struct {
	*scenario
	start    time.Time
	requests []string
}

func (s *script) answer(verb, kind string) answer {
	s.requests = append(s.requests, fmt.Sprint(time.Since(s.start), " ", verb, " ", kind))
	answers := s.answers[kind]
	if answers == nil {
		return answer{}
	}
	return answers[min(int(time.Since(s.start)/pollInterval), len(answers)-1)]
}

func (s *script) Get(_ context.Context, _ client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	a := s.answer("get", into.GetObjectKind().GroupVersionKind().Kind)
	if a.err == nil {
		a.obj.DeepCopyInto(into.(*unstructured.Unstructured))
	}
	return a.err
}

func (s *script) List(_ context.Context, into client.ObjectList, _ ...client.ListOption) error {
	a := s.answer("list", into.GetObjectKind().GroupVersionKind().Kind)
	if list, ok := into.(*unstructured.UnstructuredList); ok && a.obj != nil && a.err == nil {
		list.Items = append(list.Items, *a.obj.DeepCopy())
	}
	return a.err
}

// paced lets the waiter deal with each object before the poller reads the next.
// Otherwise they race, and even Flux does not end a wait the same way twice.
type paced struct{ engine.ClusterReader }

func (p paced) Get(ctx context.Context, key client.ObjectKey, obj *unstructured.Unstructured) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(time.Millisecond):
		return p.ClusterReader.Get(ctx, key, obj)
	}
}

// ending is all that a host can tell of a wait.
type ending struct {
	Error    []string // sorted, since Flux lists objects in any order
	Took     time.Duration
	Requests []string
}

var separator = regexp.MustCompile(`\[|\]|, `)

func (s *scenario) run(t *testing.T, mapper meta.RESTMapper, build func(*release) (newReaderFunc, error)) (e ending) {
	synctest.Test(t, func(t *testing.T) {
		cluster := &script{scenario: s, start: time.Now()}
		newReader, err := build(&s.release)
		if err == nil {
			var readers []engine.StatusReader
			for _, f := range s.host {
				readers = append(readers, f(mapper))
			}
			if s.release.Kind == "Kustomization" {
				readers = append([]engine.StatusReader{newReader(mapper)}, readers...)
			} else {
				readers = flux.Combine(newReader(mapper), readers)
			}
			poller := polling.NewStatusPoller(cluster, mapper, polling.Options{CustomStatusReaders: readers, ClusterReaderFactory: s.factory})
			err = ssa.NewResourceManager(nil, poller, ssa.Owner{}).WaitForSetWithContext(t.Context(), s.ids, s.wait)
		}
		e = ending{Took: time.Since(cluster.start), Requests: cluster.requests}
		if err != nil {
			e.Error = slices.Sorted(slices.Values(separator.Split(err.Error(), -1)))
		}
	})
	return e
}

// Flux's own reader, poller and waiter are the oracle. Only the cluster's answers
// and the clock are played.
func TestOutsideEnforceAWaitEndsExactlyAsWithFluxsReader(t *testing.T) {
	t.Parallel()
	site := bareSite(t, harness.Shared(t))
	mgr, err := manager.New(site.Config, manager.Options{Metrics: metricsserver.Options{BindAddress: "0"}})
	require.NoError(t, err)
	checker, err := fluxhost.New(mgr, fluxhost.Options{Defaults: packs.All(), Causes: true, Metrics: prometheus.NewRegistry()})
	require.NoError(t, err)

	kinds := slices.SortedFunc(maps.Keys(statusesOf), func(a, b schema.GroupVersionKind) int { return strings.Compare(a.Kind, b.Kind) })
	var versions []schema.GroupVersion
	for _, gvk := range kinds {
		versions = append(versions, gvk.GroupVersion())
	}
	mapper := meta.NewDefaultRESTMapper(slices.Compact(slices.SortedFunc(slices.Values(versions), func(a, b schema.GroupVersion) int {
		return strings.Compare(a.Group, b.Group)
	})))
	for _, gvk := range kinds {
		mapper.Add(gvk, meta.RESTScopeNamespace)
	}

	builders := map[string]func(*release) (newReaderFunc, error){
		"fluxhost": func(obj *release) (newReaderFunc, error) {
			return checker.NewStatusReader(context.Background(), obj, obj.Spec.HealthCheckExprs) // t's context is outside the bubble
		},
		"flux": func(obj *release) (newReaderFunc, error) {
			return flux.NewStatusReader(obj.Spec.HealthCheckExprs, flux.Options{Defaults: packs.All(), Annotations: obj.Annotations})
		},
	}
	const scenarios = 300
	endings, enforceDiffers := map[string]int{}, 0
	for seed := range uint64(scenarios) {
		s := newScenario(t, rand.New(rand.NewPCG(seed, 0)), kinds)
		s.release.Namespace, s.release.Name = site.namespace, releaseName
		want := s.run(t, mapper, stockReader)
		for _, phrase := range []string{"failed early", "timeout waiting", "rate limiter", "failed to parse"} {
			if strings.Contains(fmt.Sprint(want.Error), phrase) {
				endings[phrase]++
			}
		}
		if want.Error == nil {
			endings["success"]++
		}
		for name, build := range builders {
			for _, mode := range []flux.Mode{flux.Off, flux.Shadow} {
				s.release.Annotations[flux.ModeAnnotation] = string(mode)
				require.Equal(t, want, s.run(t, mapper, build), "seed %d, %s, %s", seed, name, mode)
			}
		}
		s.release.Annotations[flux.ModeAnnotation] = string(flux.Enforce)
		if s.run(t, mapper, builders["flux"]).Took != want.Took {
			enforceDiffers++
		}
	}
	t.Log(endings, enforceDiffers)
	assert.Len(t, endings, 5, "the scenarios cover each way in which a wait ends")
	assert.Greater(t, enforceDiffers, scenarios/10, "the scenarios would show a verdict of ours")
}
