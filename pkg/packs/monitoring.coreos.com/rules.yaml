# Prometheus Operator: github.com/prometheus-operator/prometheus-operator, pkg/apis/monitoring,
# pkg/operator/statefulset_reporter.go, pkg/prometheus/operator.go and pkg/prometheus/agent/operator.go.

# Available is "Degraded" while only some pods are ready, and True between the steps of a rollout.
# No pod is ready while a lone replica replays its write-ahead log, hence the long window.
- &workload
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  lifecycle: true
  suspended: {when: "valueOr(spec.paused, false) && isTrue('Available')", status: Current}
  failed: isFalse('Reconciled') || isFalse('Available') && reasonOf('Available') != 'StatefulSetNotFound'
  grace:
    period: 15m
    since: "isFalse('Reconciled') ? sinceOf('Reconciled') : sinceOf('Available')"
  current: >-
    isTrue('Available') && isTrue('Reconciled') && valueOr(status.updatedReplicas, 0) == valueOr(status.replicas, 0)
  message: >-
    isFalse('Reconciled') ? messageOf('Reconciled')
    : [reasonOf('Available'), messageOf('Available'),
      string(valueOr(status.availableReplicas, 0)) + ' of ' + string(valueOr(status.replicas, 0)) + ' pods available, '
      + string(valueOr(status.updatedReplicas, 0)) + ' updated'].filter(s, s != '').join('; ')
- {<<: *workload, kind: Alertmanager}
- {<<: *workload, kind: ThanosRuler}

# In DaemonSet mode the status still describes a StatefulSet, so it says nothing about the pods.
- <<: *workload
  apiVersion: monitoring.coreos.com/v1alpha1
  kind: PrometheusAgent
  current: >-
    isTrue('Reconciled') && (valueOr(spec.mode, '') == 'DaemonSet'
      || isTrue('Available') && valueOr(status.updatedReplicas, 0) == valueOr(status.replicas, 0))

# Configuration has a status only behind a feature gate, and only once a workload selects it.
# A rejection can be for a Secret that is still to come.
- &config
  apiVersion: monitoring.coreos.com/v1
  kind: ServiceMonitor
  lifecycle: true
  failed: valueOr(status.bindings, []).exists(b, isFalse(b.conditions, 'Accepted'))
  grace:
    period: 3m
    since: status.bindings.filter(b, isFalse(b.conditions, 'Accepted')).map(b, sinceOf(b.conditions, 'Accepted'))[0]
  current: size(valueOr(status.bindings, [])) == 0 || status.bindings.exists(b, isTrue(b.conditions, 'Accepted'))
  message: >-
    size(valueOr(status.bindings, [])) == 0 ? 'no workload has reported on this configuration'
    : status.bindings.map(b, isTrue(b.conditions, 'Accepted') ? 'accepted by ' + b.name
      : isFalse(b.conditions, 'Accepted') ? 'rejected by ' + b.name + ': ' + messageOf(b.conditions, 'Accepted')
      : b.name + ' has not reported on this generation').join('; ')
- {<<: *config, kind: PodMonitor}
- {<<: *config, kind: Probe}
- {<<: *config, kind: PrometheusRule}
- {<<: *config, apiVersion: monitoring.coreos.com/v1alpha1, kind: ScrapeConfig}
- {<<: *config, apiVersion: monitoring.coreos.com/v1alpha1, kind: AlertmanagerConfig}
