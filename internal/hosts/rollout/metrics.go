package rollout

import (
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/pkg/health"
)

// maxKinds bounds the label kind, whose values come from tenants.
const maxKinds = 200

// metrics is one Collector, so that registering it is all or nothing.
type metrics struct {
	verdicts, disagreements, late, forecasts *prometheus.CounterVec
	ignoredAnnotations                       prometheus.Counter
	evaluation                               prometheus.Histogram
	all                                      []prometheus.Collector

	mu    sync.Mutex
	kinds map[schema.GroupKind]bool
}

func newMetrics(h *Host) *metrics {
	m := &metrics{kinds: map[schema.GroupKind]bool{}}
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		vec := prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
		m.all = append(m.all, vec)
		return vec
	}
	gauge := func(name, help string, labels prometheus.Labels, value func() int) {
		m.all = append(m.all, prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help, ConstLabels: labels},
			func() float64 { return float64(value()) }))
	}

	m.verdicts = counter("celhealth_verdicts_total",
		"Verdicts on objects: the first in each reconcile, and each change.", "mode", "kind", "status", "reason")
	m.disagreements = counter("celhealth_shadow_disagreements_total",
		"Verdicts in shadow mode whose status differs from Flux's.", "kind", "flux_status", "status")
	m.forecasts = counter("celhealth_shadow_waits_total",
		"Waits in shadow mode, by how they ended and how they would have if enforced.", "flux_outcome", "outcome", "worse")
	m.late = counter("celhealth_windows_past_timeout_total",
		"Grace windows that close after the end of their wait.", "mode", "kind")
	m.ignoredAnnotations = counter("celhealth_ignored_annotations_total",
		"Faulty or misspelt annotations that were passed over, counted in each reconcile.").WithLabelValues()
	m.evaluation = prometheus.NewHistogram(prometheus.HistogramOpts{
		Name: "celhealth_evaluation_duration_seconds", Help: "Time to judge one object by its rule.",
		Buckets: prometheus.ExponentialBuckets(10e-6, 10, 6),
	})
	for label, reason := range map[string]health.Reason{"grace": health.ReasonGrace, "settle": health.ReasonSettling} {
		gauge("celhealth_open_windows", "Objects that were inside a window at their last look, which has not run out since.",
			prometheus.Labels{"window": label}, func() int { return h.ledger.openWindows(reason) })
	}
	gauge("celhealth_history_entries", "Entries in the History.", nil, h.History.Len)
	gauge("celhealth_history_timers", "Entries in the History with a running timer.", nil, func() int { return h.History.Stats().Timers })
	m.all = append(m.all, m.evaluation, prometheus.NewCounterFunc(prometheus.CounterOpts{
		Name: "celhealth_history_losses_total", Help: "Timers that were dropped, or could not start, because the History was full.",
	}, func() float64 { return float64(h.History.Stats().Lost) }))
	if h.store != nil {
		gauge("celhealth_history_store_failing", "1 if the History cannot be loaded or saved.", nil,
			func() int { return oneIf(h.store.Status().Err != nil) })
		gauge("celhealth_history_store_trimmed", "1 if only the History's running timers fit in its ConfigMap.", nil,
			func() int { return oneIf(h.store.Status().Trimmed) })
		gauge("celhealth_history_store_dropped_timers", "Running timers that do not fit in the ConfigMap.", nil,
			func() int { return h.store.Status().Dropped })
	}
	if h.central.configured() || h.override.configured() {
		gauge("celhealth_central_rules_failing", "1 if the central rules are faulty or cannot be read.", nil,
			func() int { return oneIf(h.central.faulty.Load() || h.override.faulty.Load()) })
	}
	return m
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (m *metrics) Describe(ch chan<- *prometheus.Desc) {
	for _, c := range m.all {
		c.Describe(ch)
	}
}

func (m *metrics) Collect(ch chan<- prometheus.Metric) {
	for _, c := range m.all {
		c.Collect(ch)
	}
}

func (m *metrics) count(in mode.Mode, gk schema.GroupKind, o outcome) {
	kind := m.kindLabel(gk, o.reason != health.ReasonUnreadable)
	m.verdicts.WithLabelValues(string(in), kind, string(o.status), string(o.reason)).Inc()
	if o.hostStatus != "" && o.hostStatus != o.status {
		m.disagreements.WithLabelValues(kind, string(o.hostStatus), string(o.status)).Inc()
	}
	if o.late {
		m.late.WithLabelValues(string(in), kind).Inc()
	}
}

// kindLabel gives a kind a value of its own only once a cluster has served it,
// so that misspelt kinds use none up.
func (m *metrics) kindLabel(gk schema.GroupKind, served bool) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if served && len(m.kinds) < maxKinds {
		m.kinds[gk] = true
	}
	if m.kinds[gk] {
		return gk.String()
	}
	return "other"
}
