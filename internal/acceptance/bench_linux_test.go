package acceptance_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

// inspectedHost is the pivoted host with an inventory, about the size of a real one.
func inspectedHost(b *testing.B) map[string]any {
	var host map[string]any
	require.NoError(b, yaml.Unmarshal([]byte(readFile(b, root+"/testdata/pivot/host.yaml")), &host))
	var flags []string
	var disks []map[string]string
	for i := range 100 {
		flags = append(flags, fmt.Sprint("feature_", i))
	}
	for i := range 24 {
		disks = append(disks, map[string]string{"name": fmt.Sprint("/dev/disk/by-path/pci-0000:00:06.0-scsi-0:0:0:", i), "model": "Example disk", "serialNumber": "EX0123456789", "type": "SSD"})
	}
	host["status"].(map[string]any)["hardware"] = map[string]any{"cpu": map[string]any{"flags": flags}, "storage": disks}
	return host
}

// BenchmarkCheck times the whole process, with all packs on.
func BenchmarkCheck(b *testing.B) {
	host := inspectedHost(b)
	asYAML, err := yaml.Marshal(host)
	require.NoError(b, err)
	asJSON, err := json.MarshalIndent(host, "        ", "    ")
	require.NoError(b, err)
	for _, form := range []struct{ name, start, object, between, end string }{
		{"yaml-stream", "", string(asYAML), "---\n", ""},
		{"json-list", `{"apiVersion": "v1", "items": [`, string(asJSON), ",\n", `], "kind": "List"}`},
	} {
		for _, count := range []int{1, 10_000, 100_000} {
			b.Run(fmt.Sprintf("input=%s/objects=%d", form.name, count), func(b *testing.B) {
				check(b, 0, func(w *bufio.Writer) {
					before := form.start
					for i := range count {
						_, _ = w.WriteString(before + strings.Replace(form.object, "node-1", fmt.Sprint("node-", i), 1))
						before = form.between
					}
					_, _ = w.WriteString(form.end)
				})
			})
		}
	}
}

// BenchmarkCheckCauses has Deployments with a ReplicaSet and eight Pods each, all
// in one namespace. One in twenty cannot pull its image.
func BenchmarkCheckCauses(b *testing.B) {
	var list struct{ Items []json.RawMessage }
	require.NoError(b, yaml.Unmarshal([]byte(readFile(b, root+"/testdata/rollout/stuck.yaml")), &list))
	failing := string(list.Items[0]) + string(list.Items[1])
	for i := range 8 {
		failing += strings.ReplaceAll(string(list.Items[2]), "wzs9z", fmt.Sprint(i))
	}
	healthy := strings.NewReplacer(`"phase":"Pending"`, `"phase":"Running"`, `"status":"False"`, `"status":"True"`,
		`"observedGeneration":1,`, `"observedGeneration":1,"availableReplicas":1,`, `"replicas":3,`, `"replicas":2,`,
		`"updatedReplicas":1`, `"updatedReplicas":2`).Replace(failing)
	for _, count := range []int{10_000, 100_000} {
		b.Run(fmt.Sprintf("objects=%d", count), func(b *testing.B) {
			check(b, 1, func(w *bufio.Writer) {
				for i := range count / 10 {
					objects := healthy
					if i%20 == 0 {
						objects = failing
					}
					_, _ = w.WriteString(strings.ReplaceAll(objects, `"web`, fmt.Sprint(`"web`, i)))
				}
			})
		})
	}
}

// check writes its input piece by piece: a child's peak memory starts at its parent's.
func check(b *testing.B, exitCode int, write func(*bufio.Writer)) {
	file, err := os.Create(filepath.Join(b.TempDir(), "input"))
	require.NoError(b, err)
	w := bufio.NewWriter(file)
	write(w)
	require.NoError(b, w.Flush())
	require.NoError(b, file.Close())

	var peakKB int64
	for b.Loop() {
		cmd := exec.CommandContext(b.Context(), binary, "check", "-o", "json", "--now", "2026-12-26T00:00:00Z", file.Name())
		err := cmd.Run()
		require.Equal(b, exitCode, cmd.ProcessState.ExitCode(), err)
		peakKB = max(peakKB, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	}
	b.ReportMetric(float64(peakKB)*1024/1e6, "peak-MB")
}
