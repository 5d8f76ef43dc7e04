package hosts_test

import (
	"context"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/statusreaders"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/cli-utils/pkg/object"
	fluxreaders "github.com/fluxcd/pkg/runtime/statusreaders"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/packs"
)

const (
	podSpec     = "{restartPolicy: Never, containers: [{name: c, image: i}]}"
	jobRunning  = "{active: 1, startTime: '2026-01-01T00:00:00Z'}"
	jobComplete = `{active: 0, succeeded: 1, completionTime: '2026-01-01T00:01:00Z',
  conditions: [{type: SuccessCriteriaMet, status: 'True'}, {type: Complete, status: 'True'}]}`
)

func job(metadata string) string {
	return "apiVersion: batch/v1\nkind: Job\nmetadata: " + metadata + "\nspec: {template: {spec: " + podSpec + "}}\n"
}

func (s *site) createBuiltIns(t *testing.T) []*unstructured.Unstructured {
	t.Helper()
	var objects []*unstructured.Unstructured
	for _, o := range []struct{ manifest, status string }{
		{job("{name: running}"), jobRunning},
		{job("{name: failed}"), `{failed: 1, startTime: '2026-01-01T00:00:00Z',
  conditions: [{type: FailureTarget, status: 'True'}, {type: Failed, status: 'True'}]}`},
		{"{apiVersion: v1, kind: Pod, metadata: {name: ready}, spec: " + podSpec + "}", "{phase: Running, conditions: [{type: Ready, status: 'True'}]}"},
		{"{apiVersion: v1, kind: Pod, metadata: {name: failed}, spec: " + podSpec + "}", "{phase: Failed}"},
		{`{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {selector: {matchLabels: {a: b}},
  template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}]}}}}`, ""},
		{"{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: LoadBalancer, ports: [{port: 80}]}}", ""},
		{"{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: a}, spec: {defaultBackend: {service: {name: a, port: {number: 80}}}}}", ""},
		{"{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}", ""},
		{"{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a}, spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}}", ""},
		{"{apiVersion: v1, kind: Secret, type: helm.sh/release.v1, metadata: {name: a, labels: {owner: helm, status: failed}}}", ""},
	} {
		obj := s.Create(t, s.namespace, o.manifest)
		if o.status != "" {
			s.PatchStatus(t, obj, o.status)
		}
		objects = append(objects, obj)
	}
	return objects
}

// firstPoll returns each object's status and message.
func firstPoll(t *testing.T, poller *polling.StatusPoller, objects []*unstructured.Unstructured) map[object.ObjMetadata]string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	verdicts := map[object.ObjMetadata]string{}
	for e := range poller.Poll(ctx, object.UnstructuredSetToObjMetadataSet(objects), polling.PollOptions{PollInterval: time.Hour}) {
		require.NoError(t, e.Error)
		if verdicts[e.Resource.Identifier] = e.Resource.Status.String() + ": " + e.Resource.Message; len(verdicts) == len(objects) {
			cancel()
		}
	}
	require.Len(t, verdicts, len(objects))
	return verdicts
}

// anyKindIsReady ends the list of readers with which helm-controller waits on hooks.
func anyKindIsReady(mapper meta.RESTMapper) engine.StatusReader {
	return statusreaders.NewGenericStatusReader(mapper, func(*unstructured.Unstructured) (*status.Result, error) {
		return &status.Result{Status: status.CurrentStatus}, nil
	})
}

func TestPacksLeaveBuiltInKindsAndHooksToFlux(t *testing.T) {
	t.Parallel()
	s := newSite(t, harness.HostBroken)
	builtIns := s.createBuiltIns(t)
	var obj release
	obj.Annotations = tuning("grace: {period: 0s}")
	stock, err := stockReader(&obj)
	require.NoError(t, err)
	ours, err := new(reconciler).readerWithPacks(&obj)
	require.NoError(t, err)
	hookReaders := []newReaderFunc{fluxreaders.NewCustomJobStatusReader, anyKindIsReady}

	for name, tc := range map[string]struct {
		host    []newReaderFunc
		objects []*unstructured.Unstructured
	}{
		"release":           {nil, builtIns},
		"release with Jobs": {hookReaders[:1], builtIns},
		"hooks":             {hookReaders, append(builtIns, s.host)},
	} {
		assert.Equal(t,
			firstPoll(t, forkPoller(s.Client, stock, tc.host...), tc.objects),
			firstPoll(t, forkPoller(s.Client, ours, tc.host...), tc.objects), name)
	}

	assert.NoError(t, fluxWait(t.Context(), forkPoller(s.Client, ours, hookReaders...), s.host), "the host as a hook")
	assert.ErrorContains(t, fluxWait(t.Context(), forkPoller(s.Client, ours, hookReaders[:1]...), s.host), harness.HostFault, "the host in a release")

	everyPack, err := flux.NewStatusReader(nil, flux.Options{Defaults: packs.All()})
	require.NoError(t, err)
	assert.NotEqual(t, firstPoll(t, forkPoller(s.Client, stock), builtIns), firstPoll(t, forkPoller(s.Client, everyPack), builtIns),
		"these objects would show a pack's interference")
}

func TestPacksLeaveBuiltInKindsAndHooksToHelm(t *testing.T) {
	t.Parallel()
	s := newSite(t, harness.HostPivoted)
	const hook = ", annotations: {helm.sh/hook: pre-install}}"
	hookJob, releaseJob := job("{name: hook"+hook), job("{name: work}")
	// Neither the hook's host nor the Ingress ever gets the status that its pack waits for.
	install := s.startHelmExample(t, nil, hookJob, releaseJob,
		"apiVersion: metal3.io/v1alpha1\nkind: BareMetalHost\nmetadata: {name: hook"+hook,
		"apiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata: {name: a}\nspec: {defaultBackend: {service: {name: a, port: {number: 80}}}}")

	exists := func(obj *unstructured.Unstructured) bool {
		return s.Client.Get(t.Context(), client.ObjectKeyFromObject(obj), obj.DeepCopy()) == nil
	}
	first, second := harness.Object(t, s.namespace, hookJob), harness.Object(t, s.namespace, releaseJob)
	runJob := func(obj *unstructured.Unstructured, movedOn func() bool) {
		require.Eventually(t, func() bool { return exists(obj) }, patience, 100*time.Millisecond)
		s.PatchStatus(t, obj, jobRunning)
		time.Sleep(2 * time.Second)
		require.False(t, movedOn(), "Helm did not wait for the Job %s", obj.GetName())
		s.PatchStatus(t, obj, jobComplete)
	}
	runJob(first, func() bool { return exists(second) })
	runJob(second, install.ended)
	require.NoError(t, install.result())
	assert.Regexp(t, "^(BareMetalHost/"+hostName+" is Current: .*\n)+"+releaseName+" is healthy\n$", install.String())
}
