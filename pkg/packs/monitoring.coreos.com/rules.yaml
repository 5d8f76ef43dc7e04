# Prometheus Operator v0.93.0: github.com/prometheus-operator/prometheus-operator, pkg/apis/monitoring,
# pkg/operator/statefulset_reporter.go, pkg/prometheus/operator.go and pkg/prometheus/agent/operator.go.
# The operator reports an edit as rolled out for a second or two before it starts. Only a History that saw the state
# before sees through that.
# Basis: source

# Basis: recording (prometheus-operator v0.93.0)
- &workload
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  lifecycle: true
  variables:
  # Available is "Degraded" while only some pods are ready, and True between the steps of a rollout.
  - name: rolledOut
    expression: isTrue('Available') && valueOr(status.updatedReplicas, 0) == valueOr(status.replicas, 0)
  # The condition that reports a failure.
  - name: fault
    expression: >-
      isFalse('Reconciled') ? 'Reconciled'
      : isFalse('Available') && reasonOf('Available') != 'StatefulSetNotFound' ? 'Available' : ''
  - {name: stale, expression: "sinceOf('Reconciled') != anyGeneration(sinceOf('Reconciled'))"}
  suspended: {when: "valueOr(spec.paused, false) && isTrue('Available')", status: Keep}
  failed: variables.fault != ''
  # The operator reports a new generation as reconciled and available a moment before it acts on it, and that status
  # looks exactly like a finished rollout. So the generation reported serves as the counter: each new one has to settle.
  suppress: {when: "variables.fault == ''", counter: "status.conditions[0].observedGeneration", settle: 5s}
  # No pod is ready while a lone replica replays its write-ahead log, hence the long window. It does that at every
  # restart, hence the short resetAfter.
  grace: {period: 15m, resetAfter: 1m, since: sinceOf(variables.fault)}
  deadline: {after: 3h}
  current: isTrue('Reconciled') && variables.rolledOut
  message: >-
    variables.fault == 'Reconciled' ? (messageOf('Reconciled') != '' ? messageOf('Reconciled') : 'reconciliation failed')
    : variables.stale ? 'waiting for the operator to report on this generation'
    : valueOr(spec.mode, '') == 'DaemonSet' ? 'it runs as a DaemonSet, whose pods the operator does not report'
    : [reasonOf('Available'), messageOf('Available'),
      string(valueOr(status.availableReplicas, 0)) + ' of ' + string(valueOr(status.replicas, 0)) + ' pods available, '
      + string(valueOr(status.updatedReplicas, 0)) + ' updated'].filter(s, s != '').join('; ')
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Fail}

# Basis: recording (prometheus-operator v0.93.0)
- {<<: *workload, kind: Alertmanager}
- {<<: *workload, kind: ThanosRuler}

# In DaemonSet mode the status still describes a StatefulSet, so it says nothing about the pods.
# Audit old-error: each status update rewrites both Available and Reconciled
- <<: *workload
  apiVersion: monitoring.coreos.com/v1alpha1
  kind: PrometheusAgent
  current: isTrue('Reconciled') && (variables.rolledOut || valueOr(spec.mode, '') == 'DaemonSet')
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Fail}
  - {apiVersion: apps/v1, kind: DaemonSet, owned: true, when: "valueOr(spec.mode, '') == 'DaemonSet'", effect: Hold}

# Configuration has a status only behind a feature gate, and only once a workload selects it.
# A rejection can be for a Secret that is still to come.
# Basis: recording (prometheus-operator v0.93.0)
- &config
  apiVersion: monitoring.coreos.com/v1
  kind: ServiceMonitor
  lifecycle: true
  variables:
  - {name: bindings, expression: "valueOr(status.bindings, [])"}
  - {name: rejections, expression: "variables.bindings.filter(b, isFalse(b.conditions, 'Accepted'))"}
  failed: variables.rejections != []
  grace: {period: 3m, since: "variables.rejections.map(b, sinceOf(b.conditions, 'Accepted'))[0]"}
  deadline: {after: 1h}
  current: variables.bindings == [] || variables.bindings.exists(b, isTrue(b.conditions, 'Accepted'))
  message: >-
    variables.bindings == [] ? 'no workload has reported on this configuration'
    : variables.bindings.map(b, isTrue(b.conditions, 'Accepted') ? 'accepted by ' + valueOr(b.name, 'a workload')
      : isFalse(b.conditions, 'Accepted') ? 'rejected by ' + valueOr(b.name, 'a workload') + ': ' + messageOf(b.conditions, 'Accepted')
      : valueOr(b.name, 'a workload') + ' has not reported on this generation').join('; ')

# Basis: recording (prometheus-operator v0.93.0)
- {<<: *config, kind: PrometheusRule}
- {<<: *config, kind: PodMonitor}
- {<<: *config, kind: Probe}
- {<<: *config, apiVersion: monitoring.coreos.com/v1alpha1, kind: ScrapeConfig}
- {<<: *config, apiVersion: monitoring.coreos.com/v1alpha1, kind: AlertmanagerConfig}
