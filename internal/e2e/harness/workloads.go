package harness

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// controllers leaves out those that would notice that the Node is not real.
var controllers = []string{
	"cronjob", "daemonset", "deployment", "garbagecollector", "job", "namespace", "persistentvolume-binder",
	"pvc-protection", "pv-protection", "replicaset", "resourcequota", "serviceaccount", "statefulset", "ttl-after-finished",
}

var startWorkloads = sync.OnceValue(func() (err error) {
	if workloads, err = start(filepath.Join(scratch, "workloads")); err != nil {
		return err
	}
	return workloads.startControllers()
})

// Workloads is like [Shared], for a cluster that also runs the real
// kube-controller-manager and kube-scheduler. It has one Node, on which a Pod
// fares as its image says: see [ImageGood].
func Workloads(t testing.TB) *Cluster {
	t.Helper()
	require.NoError(t, startWorkloads())
	return workloads
}

// Deployment returns the manifest of a Deployment whose Pods have the label app=name.
func Deployment(name string, replicas int, image string) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %[1]s}, spec: {replicas: %[2]d,
  selector: {matchLabels: {app: %[1]s}},
  template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: app, image: %[3]q}]}}}}`, name, replicas, image)
}

func (c *Cluster) startControllers() error {
	ctx, cancel := context.WithCancel(context.Background())
	c.stops = append(c.stops, cancel)
	logs := &Log{}
	for name, args := range map[string][]string{
		"kube-controller-manager": {"--controllers=" + strings.Join(controllers, ",")},
		"kube-scheduler":          nil,
	} {
		args = append(args, "--kubeconfig="+c.Kubeconfig, "--leader-elect=false", "--secure-port=0", "--kube-api-qps=500", "--kube-api-burst=500")
		cmd := exec.CommandContext(ctx, filepath.Join(os.Getenv("KUBEBUILDER_ASSETS"), name), args...)
		cmd.Stderr = logs
		if err := cmd.Start(); err != nil {
			return fmt.Errorf("%w; conda-forge's kubernetes-server has it, and setup-envtest does not", err)
		}
		c.stops = append(c.stops, func() { _ = cmd.Wait() }) // it was killed
	}
	if err := startKubelet(ctx, c.Config); err != nil {
		return err
	}
	if err := c.runFirstPod(ctx); err != nil {
		return fmt.Errorf("no Pod came to run: %w\n%s", err, logs)
	}
	return nil
}

// runFirstPod returns when the controllers, the scheduler and the kubelet all work.
func (c *Cluster) runFirstPod(ctx context.Context) error {
	first, err := decode(metav1.NamespaceSystem, Deployment("first", 1, ImageGood))
	if err == nil {
		err = c.Client.Create(ctx, first)
	}
	if err != nil {
		return err
	}
	return wait.PollUntilContextTimeout(ctx, pollInterval, patience, true, func(ctx context.Context) (bool, error) {
		var pods corev1.PodList
		err := c.Client.List(ctx, &pods, client.MatchingFields{"status.phase": string(corev1.PodRunning)})
		return len(pods.Items) > 0, err
	})
}
