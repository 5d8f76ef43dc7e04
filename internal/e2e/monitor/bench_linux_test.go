package monitor_test

import (
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

// gauge reads a metric that has no labels.
func (p *process) gauge(b *testing.B, name string) (value float64) {
	body, err := p.scrape()
	require.NoError(b, err)
	_, rest, _ := strings.Cut(body, "\n"+name+" ")
	_, err = fmt.Sscan(rest, &value)
	require.NoError(b, err)
	return value
}

func (p *process) peakMB(b *testing.B) (kib float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	require.NoError(b, err)
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(rest, &kib)
	require.NoError(b, err)
	return kib * 1024 / 1e6
}

// Each of 500 releases has 40 objects: a host, 9 Deployments, and 30 ConfigMaps, Secrets and ServiceAccounts.
func BenchmarkMonitor(b *testing.B) {
	const releases, rest = 500, 30 * time.Second
	var (
		s     = siteIn(b, harness.Start(b))
		all   = make([]*release, releases)
		hosts = make([]*unstructured.Unstructured, releases)
		group errgroup.Group
	)
	group.SetLimit(16)
	for i := range releases {
		group.Go(func() error {
			hosts[i] = s.host(b, fmt.Sprint("h", i), harness.HostPivoted)
			objects := []*unstructured.Unstructured{hosts[i]}
			for j := range 39 {
				name := fmt.Sprintf("o%d-%d", i, j)
				if j >= 9 {
					kind := []string{"ConfigMap, data: {a: b}", "Secret, stringData: {a: b}", "ServiceAccount"}[j%3]
					objects = append(objects, s.Create(b, s.namespace, "{apiVersion: v1, metadata: {name: "+name+"}, kind: "+kind+"}"))
					continue
				}
				deployment := s.Create(b, s.namespace, harness.Deployment(name, 1, harness.ImageGood))
				s.PatchStatus(b, deployment, `{observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}`)
				objects = append(objects, deployment)
			}
			all[i] = s.release(b, kinds[i%2], fmt.Sprint("r", i), hostRules("")).apply("1", objects...)
			return nil
		})
	}
	require.NoError(b, group.Wait())
	var requests atomic.Int64
	counted := s.via(s.Proxy(b, func(w http.ResponseWriter, req *http.Request, upstream http.Handler) {
		if !req.URL.Query().Has("watch") {
			requests.Add(1)
		}
		upstream.ServeHTTP(w, req)
	}))
	for b.Loop() {
		m, began := counted.monitor(b, "--watch-all-namespaces"), time.Now()
		for _, r := range all {
			r.becomes("True Healthy")
		}
		b.ReportMetric(time.Since(began).Seconds(), "start-s")

		time.Sleep(rest / 2)
		cpu, asked := m.gauge(b, "process_cpu_seconds_total"), requests.Load()
		time.Sleep(rest)
		b.ReportMetric(100*(m.gauge(b, "process_cpu_seconds_total")-cpu)/rest.Seconds(), "rest-%core")
		b.ReportMetric(float64(requests.Load()-asked), "rest-requests")

		var delays []time.Duration
		for round := range 4 {
			for i, r := range all[:100] {
				broke := time.Now()
				s.PatchStatus(b, hosts[i], harness.HostBroken)
				r.becomes("False Failed")
				delays = append(delays, time.Since(broke))
				require.NoError(b, s.Client.Delete(b.Context(), hosts[i]))
				hosts[i] = s.host(b, hosts[i].GetName(), harness.HostPivoted)
				r.becomes("True Healthy")
			}
			b.ReportMetric(m.gauge(b, "process_resident_memory_bytes")/1e6, fmt.Sprintf("churn%d-MB", round+1))
		}
		b.ReportMetric(slices.Max(delays).Seconds(), "slowest-fault-s")
		b.ReportMetric(m.peakMB(b), "peak-MB")
		m.stop()
	}
}
