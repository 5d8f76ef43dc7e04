package cli_test

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

// onlyPod waits for the Pod with the label app=name.
func (p place) onlyPod(t *testing.T, name string) *unstructured.Unstructured {
	t.Helper()
	var pods corev1.PodList
	require.Eventually(t, func() bool {
		err := p.Client.List(t.Context(), &pods, client.InNamespace(p.namespace), client.MatchingLabels{"app": name})
		return err == nil && len(pods.Items) == 1 && pods.Items[0].Spec.NodeName != ""
	}, patience, 50*time.Millisecond)
	return harness.Object(t, p.namespace, "{apiVersion: v1, kind: Pod, metadata: {name: "+pods.Items[0].Name+"}}")
}

func TestACrashLoopWithoutProbesIsNotStable(t *testing.T) {
	t.Parallel()
	p := workloadPlace(t)
	p.Create(t, p.namespace, harness.Deployment("web", 1, harness.ImageIgnored))
	pod := p.onlyPod(t, "web")
	readyAfter := func(restarts int) {
		p.PatchStatus(t, pod, fmt.Sprintf(`{phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2020-01-01T00:00:00Z"}],
  containerStatuses: [{name: app, image: %q, imageID: "", ready: true, restartCount: %d, state: {running: {}}}]}`, harness.ImageIgnored, restarts))
	}
	readyAfter(0)
	p.run(t, exitCurrent, "wait", "deploy/web")

	recording := filepath.Join(t.TempDir(), "wait.jsonl")
	wait := p.start(t, "wait", "deploy/web", "--stable", "10m", "--timeout", "0", "--record", recording, "-o", "json")
	p.Create(t, p.namespace, "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80}]}}")
	service := p.start(t, "wait", "svc/web", "--stable", "10m", "--timeout", "0")
	wait.logs(t, "(Stabilizing)")
	service.logs(t, "(Stabilizing)")
	for restarts := 1; restarts <= 3; restarts++ {
		readyAfter(restarts)
		wait.logs(t, fmt.Sprintf("container app of Pod/%s/%s restarted (%d restart", p.namespace, pod.GetName(), restarts))
	}
	service.logs(t, "3 restarts")
	service.interrupt(t)
	v := wait.interrupt(t).verdict(t)
	assert.Regexp(t, `stable for \w+ of 10m0s.*3 restarts`, v.Message)

	replay := p.command(t)
	replay.Args = []string{replay.Path, "replay", recording}
	assert.Contains(t, launch(t, replay).exits(t, exitNotYet).stdout.String(), "3 restarts")

	p.run(t, exitCurrent, "wait", "deploy/web", "--stable", "1s")
	p.run(t, exitCurrent, "wait", "deploy/web", "--for", "timeout", "--timeout", "2s")
}
