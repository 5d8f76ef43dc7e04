package hosts_test

import (
	"context"
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/object"
	"github.com/fluxcd/pkg/ssa"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/fluxhost"
	"github.com/celhealth/celhealth/pkg/packs"
)

// BenchmarkWaitingReleases has releases of one namespace wait a minute for a
// Deployment with a bad image, as helm-controller does. It reports this process's
// CPU, and the mean of its live heap.
func BenchmarkWaitingReleases(b *testing.B) {
	const wait = time.Minute
	cluster := harness.Start(b)
	namespace := cluster.Namespace(b)
	deployments := make([]*unstructured.Unstructured, 100)
	for i := range deployments {
		deployments[i] = stuckDeployment(b, cluster, namespace, fmt.Sprint("web", i))
	}
	// Flux's own lists are more than two cores can serve to 100 releases beside 5,000 Pods.
	for _, size := range [][2]int{{100, 0}, {10, 5000}} {
		releases, unrelated := size[0], size[1]
		for i := range unrelated {
			cluster.Create(b, namespace, fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {name: other%d}, spec: {containers: [{name: app, image: app}]}}", i))
		}
		for _, causes := range []bool{false, true} {
			b.Run(fmt.Sprintf("releases=%d/unrelated=%d/causes=%t", releases, unrelated, causes), func(b *testing.B) {
				mgr, err := manager.New(cluster.Config, manager.Options{Metrics: metricsserver.Options{BindAddress: "0"}})
				require.NoError(b, err)
				checker, err := fluxhost.New(mgr, fluxhost.Options{Defaults: packs.Defaults(), Causes: causes, Metrics: prometheus.NewRegistry()})
				require.NoError(b, err)
				stop := measure(b)
				for b.Loop() {
					var wg sync.WaitGroup
					for _, deployment := range deployments[:releases] {
						owner := harness.Object(b, namespace, "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: "+deployment.GetName()+"}, spec: {}}")
						newReader, err := checker.NewStatusReader(b.Context(), owner, nil)
						require.NoError(b, err)
						wg.Go(func() {
							err := ssa.NewResourceManager(nil, forkPoller(cluster.Client, newReader), ssa.Owner{}).WaitForSetWithContext(b.Context(),
								object.ObjMetadataSet{object.UnstructuredToObjMetadata(deployment)}, ssa.WaitOptions{Interval: fluxInterval, Timeout: wait, FailFast: true})
							assert.Equal(b, causes, strings.Contains(fmt.Sprint(err), "Warning Failed"), err)
						})
						time.Sleep(fluxInterval / time.Duration(releases))
					}
					wg.Wait()
				}
				stop()
			})
		}
	}
}

// stuckDeployment does the controllers' part, for two Pods that cannot pull their image.
func stuckDeployment(b *testing.B, c *harness.Cluster, namespace, name string) *unstructured.Unstructured {
	create := func(manifest, name, status string, owner *unstructured.Unstructured) *unstructured.Unstructured {
		obj := harness.Object(b, namespace, manifest)
		obj.SetName(name)
		obj.SetAnnotations(map[string]string{"deployment.kubernetes.io/revision": "1"})
		if owner != nil {
			obj.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(owner, owner.GroupVersionKind())})
		}
		require.NoError(b, c.Client.Create(b.Context(), obj))
		c.PatchStatus(b, obj, status)
		return obj
	}
	manifest := harness.Deployment(name, 2, harness.ImageMissing)
	deployment := create(manifest, name, "{observedGeneration: 1, replicas: 2, updatedReplicas: 2}", nil)
	set := create(strings.Replace(manifest, "Deployment, metadata: {", "ReplicaSet, metadata: {labels: {app: "+name+"}, ", 1), name+"-1", "{observedGeneration: 1, replicas: 2}", deployment)
	for i := range 2 {
		pod := create("{apiVersion: v1, kind: Pod, metadata: {labels: {app: "+name+"}}, spec: {containers: [{name: app, image: app}]}}", fmt.Sprint(name, "-1-", i),
			"{phase: Pending, containerStatuses: [{name: app, image: app, state: {waiting: {reason: ImagePullBackOff}}}]}", set)
		for j, message := range []string{"Failed to pull image: 401 Unauthorized", "Error: ErrImagePull", "Error: ImagePullBackOff"} {
			c.Create(b, namespace, fmt.Sprintf(`{apiVersion: v1, kind: Event, metadata: {name: %s.%d}, type: Warning, reason: Failed, message: %q,
  involvedObject: {kind: Pod, namespace: %s, name: %[1]s, uid: %[5]s}}`, pod.GetName(), j, message, namespace, pod.GetUID()))
		}
	}
	return deployment
}

// measure reports what the process uses until stop is called.
func measure(b *testing.B) (stop func()) {
	cpu := func() time.Duration {
		var usage syscall.Rusage
		require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	runtime.GC()
	began, before := time.Now(), cpu()
	ctx, cancel := context.WithCancel(b.Context())
	var (
		wg            sync.WaitGroup
		heap, samples float64
	)
	wg.Go(func() {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		for ; ctx.Err() == nil; time.Sleep(time.Second) {
			metrics.Read(live)
			heap, samples = heap+float64(live[0].Value.Uint64()), samples+1
		}
	})
	return func() {
		cancel()
		wg.Wait()
		b.ReportMetric(float64(cpu()-before)/float64(time.Since(began)), "cores")
		b.ReportMetric(heap/samples/(1<<20), "heap-MiB")
	}
}
