# VictoriaMetrics operator: github.com/VictoriaMetrics/operator at d0d258c8 (after v0.74.1) and v0.48.0, api/operator,
# internal/controller/operator/controllers.go and internal/controller/operator/factory/reconcile/status.go.
# Basis: source

# Workloads. Older releases call the field clusterStatus, singleStatus or status. Pods that never become ready leave
# it at "expanding". Pausing overwrites it, so a paused workload cannot be told from one that never ran.
- apiVersion: operator.victoriametrics.com/v1beta1
  lifecycle: true
  variables:
  - name: state
    expression: valueOr(status.updateStatus, valueOr(status.clusterStatus, valueOr(status.singleStatus, valueOr(status.status, ''))))
  suspended: {when: "valueOr(spec.paused, false)", status: InProgress}
  failed: variables.state == 'failed'
  grace: {period: 3m}
  deadline: {after: 3h}
  current: variables.state == 'operational'
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    [variables.state == '' ? 'the operator has not reported yet' : variables.state, valueOr(status.reason, '')]
    .filter(s, s != '').join(': ')

# Configuration has no status, or is "ignored", until a workload selects it. Each workload that does adds an Applied
# condition, and the state is "operational" if any one of them accepts it. Only they write observedGeneration, so
# on ignored configuration it never catches up with an edit.
# Audit undated: the state failed has no time when it comes without an Applied condition
# Audit old-error: a workload rewrites or removes its Applied condition on each pass, and skips what it has refused
- &config
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMRule
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: state, expression: "valueOr(status.updateStatus, valueOr(status.status, ''))"}
  - {name: stale, expression: "valueOr(status.observedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)"}
  - name: refusals
    expression: >-
      valueOr(status.conditions, []).map(c, valueOr(c.type, '')).filter(t, t.endsWith('.victoriametrics.com/Applied') && isFalse(t))
  inProgress: variables.stale && variables.state != 'ignored'
  failed: variables.state == 'failed' || size(variables.refusals) > 0
  grace: {period: 3m, since: "size(variables.refusals) > 0 ? sinceOf(variables.refusals[0]) : ''"}
  deadline: {after: 1h}
  current: variables.state in ['', 'operational', 'ignored']
  message: >-
    variables.state == 'ignored' ? 'ignored: no workload selects this configuration'
    : variables.stale ? 'no workload has reported on generation ' + string(metadata.generation)
    : [variables.state == '' ? 'no workload has reported on this configuration' : variables.state, valueOr(status.reason, '')]
      .filter(s, s != '').join(': ')
- {<<: *config, kind: VMServiceScrape}
- {<<: *config, kind: VMPodScrape}
- {<<: *config, kind: VMNodeScrape}
- {<<: *config, kind: VMStaticScrape}
- {<<: *config, kind: VMScrapeConfig}
- {<<: *config, kind: VMProbe}
- {<<: *config, kind: VMUser}
- {<<: *config, kind: VMAlertmanagerConfig}
- {<<: *config, apiVersion: operator.victoriametrics.com/v1, kind: VMAnomalyConfig}
