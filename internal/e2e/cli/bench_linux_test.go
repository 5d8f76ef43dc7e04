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

// An app is five objects: a Deployment, its ReplicaSet and three Pods.
func BenchmarkScan(b *testing.B) {
	p := placeIn(b, harness.Workloads(b))
	p.Create(b, p.namespace, harness.Deployment("healthy", 3, harness.ImageGood))
	p.Create(b, p.namespace, harness.Deployment("failing", 3, harness.ImageMissing))
	require.NoError(b, p.command(b, "wait", "deploy/healthy").Run())
	for _, size := range []struct{ objects, nth int }{{5000, 50}, {10_000, 50}, {20_000, 50}, {20_000, 1}} {
		b.Run(fmt.Sprintf("objects=%d/failing=%d%%", size.objects, 100/size.nth), func(b *testing.B) {
			apps := size.objects / 5
			p := p.multiplied(b, apps, size.nth)
			out := measure(b, exitNotYet, func() *exec.Cmd { return p.command(b, "scan") })
			assert.Contains(b, out, fmt.Sprintf("%d findings among %d objects", apps/size.nth, size.objects+1))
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
