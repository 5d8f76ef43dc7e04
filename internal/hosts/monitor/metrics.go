package monitor

import (
	"github.com/prometheus/client_golang/prometheus"
)

// metrics is one Collector, so that a release's series goes when the release does.
type metrics struct {
	monitor     *monitor
	leading     prometheus.Gauge
	writeErrors prometheus.Counter
	all         []prometheus.Collector
}

// Prometheus gives the label namespace to the monitor's own.
var releaseHealth = prometheus.NewDesc("celhealth_release_health",
	"1 for each release, with the status and reason of its condition.", []string{"kind", "release_namespace", "name", "status", "reason"}, nil)

func newMetrics(m *monitor) *metrics {
	c := &metrics{
		monitor: m,
		leading: prometheus.NewGauge(prometheus.GaugeOpts{Name: "celhealth_monitor_leading", Help: "1 in the process that judges the releases."}),
		writeErrors: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "celhealth_monitor_write_errors_total", Help: "Writes of a condition that failed, other than by a conflict.",
		}),
	}
	c.all = []prometheus.Collector{c.leading, c.writeErrors, prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "celhealth_monitor_failing_watches", Help: "Kinds that the cluster serves and the monitor cannot watch.",
	}, func() float64 { return float64(m.cache.Failing()) })}
	return c
}

func (c *metrics) Describe(ch chan<- *prometheus.Desc) {
	ch <- releaseHealth
	for _, one := range c.all {
		one.Describe(ch)
	}
}

func (c *metrics) Collect(ch chan<- prometheus.Metric) {
	for _, one := range c.all {
		one.Collect(ch)
	}
	c.monitor.mu.Lock()
	defer c.monitor.mu.Unlock()
	for id, t := range c.monitor.releases {
		if t.reason != "" {
			ch <- prometheus.MustNewConstMetric(releaseHealth, prometheus.GaugeValue, 1,
				id.GroupKind.Kind, id.Namespace, id.Name, string(t.reason.Status()), string(t.reason))
		}
	}
}
