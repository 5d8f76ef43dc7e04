package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

// measure runs the command once for each iteration, and reports its own CPU time and peak memory.
func measure(b *testing.B, code int, command func() *exec.Cmd) (output string) {
	for b.Loop() {
		p := launch(b, command())
		// The rusage of a child counts its parent's memory too.
		peakKiB := 0
		for ; p.running(); time.Sleep(20 * time.Millisecond) {
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid)) // gone once it has ended
			_, rest, _ := strings.Cut(string(status), "VmHWM:")
			_, _ = fmt.Sscan(rest, &peakKiB)
		}
		output = p.output()
		require.Equal(b, code, p.cmd.ProcessState.ExitCode(), output)
		b.ReportMetric((p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()).Seconds(), "cpu-s")
		b.ReportMetric(float64(peakKiB)*1024/1e6, "peak-MB")
	}
	return output
}

// appObjects is how many of an app's objects a scan judges: a Deployment, its ReplicaSet, two Pods,
// a Service and an Ingress. It also reads the app's EndpointSlice, ConfigMap and Secret.
const appObjects = 6

// createApp writes what the EndpointSlice controller and an ingress controller would.
func (p place) createApp(t testing.TB, name, image string) {
	create := func(manifest string) *unstructured.Unstructured {
		return p.Create(t, p.namespace, strings.NewReplacer("NAME", name, "IMAGE", image, "READY", fmt.Sprint(image == harness.ImageGood)).Replace(manifest))
	}
	create(`{apiVersion: v1, kind: ConfigMap, metadata: {name: NAME}, data: {LEVEL: info}}`)
	create(`{apiVersion: v1, kind: Secret, metadata: {name: NAME}, stringData: {TOKEN: none}}`)
	create(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: NAME}, spec: {replicas: 2, selector: {matchLabels: {app: NAME}},
  template: {metadata: {labels: {app: NAME}}, spec: {containers: [{name: app, image: "IMAGE", ports: [{name: http, containerPort: 8080}],
    envFrom: [{configMapRef: {name: NAME}}, {secretRef: {name: NAME}}]}]}}}}`)
	create(`{apiVersion: v1, kind: Service, metadata: {name: NAME}, spec: {selector: {app: NAME}, ports: [{port: 80, targetPort: http}]}}`)
	create(`{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: NAME-x7k2p, labels: {kubernetes.io/service-name: NAME}},
  addressType: IPv4, ports: [{port: 8080}], endpoints: [
    {addresses: [10.1.0.1], nodeName: node, conditions: {ready: READY, serving: READY, terminating: false}, targetRef: {kind: Pod, name: NAME-1}},
    {addresses: [10.1.0.2], nodeName: node, conditions: {ready: READY, serving: READY, terminating: false}, targetRef: {kind: Pod, name: NAME-2}}]}`)
	ingress := create(`{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: NAME}, spec: {tls: [{hosts: [NAME.example], secretName: NAME}],
  rules: [{host: NAME.example, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: NAME, port: {number: 80}}}}]}}]}}`)
	p.PatchStatus(t, ingress, `{loadBalancer: {ingress: [{ip: 192.0.2.1}]}}`)
}

func BenchmarkScan(b *testing.B) {
	p := placeIn(b, harness.Workloads(b))
	p.createApp(b, "healthy", harness.ImageGood)
	p.createApp(b, "failing", harness.ImageMissing)
	require.NoError(b, p.command(b, "wait", "deploy/healthy").Run())
	for _, size := range []struct{ objects, failing int }{{20_000, 0}, {5000, 2}, {20_000, 2}, {20_000, 100}} {
		b.Run(fmt.Sprintf("objects=%d/failing=%d%%", size.objects, size.failing), func(b *testing.B) {
			apps, nth, code := size.objects/appObjects, 0, exitCurrent
			if size.failing > 0 {
				nth, code = 100/size.failing, exitNotYet
			}
			p := p.multiplied(b, apps, nth)
			out := measure(b, code, func() *exec.Cmd { return p.command(b, "scan") })
			assert.Contains(b, out, fmt.Sprintf(" %d objects", apps*appObjects+1))
		})
	}
}

func BenchmarkStatusOf2100Lists(b *testing.B) {
	p := placeIn(b, harness.Shared(b))
	var documents []string
	for i := range 2100 {
		documents = append(documents, fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: ns-%d}}", i))
	}
	manifest := file(b, documents...)
	out := measure(b, exitNotYet, func() *exec.Cmd { return p.command(b, "status", "-f", manifest) })
	assert.NotContains(b, out, "Unknown")
}
