# VictoriaMetrics operator: github.com/VictoriaMetrics/operator, api/operator (also at v0.48.0),
# internal/controller/operator/controllers.go and internal/controller/operator/factory/reconcile/status.go.

# Workloads. Older releases call the field clusterStatus, singleStatus or status.
# Pausing overwrites it, so a paused workload cannot be told from one that never ran.
- apiVersion: operator.victoriametrics.com/v1beta1
  lifecycle: true
  suspended: {when: "valueOr(spec.paused, false)", status: InProgress}
  failed: >-
    valueOr(status.updateStatus, valueOr(status.clusterStatus, valueOr(status.singleStatus, valueOr(status.status, ''))))
    == 'failed'
  grace: {period: 3m}
  current: >-
    valueOr(status.updateStatus, valueOr(status.clusterStatus, valueOr(status.singleStatus, valueOr(status.status, ''))))
    == 'operational'
  message: >-
    [valueOr(status.updateStatus, valueOr(status.clusterStatus, valueOr(status.singleStatus, valueOr(status.status, '')))),
    valueOr(status.reason, '')].filter(s, s != '').join(': ')

# Configuration has no status, or is "ignored", until a workload selects it. Each workload that does adds
# an Applied condition, and updateStatus is "operational" if any one of them accepts it.
- &config
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMRule
  lifecycle: true
  failed: >-
    valueOr(status.updateStatus, valueOr(status.status, '')) == 'failed' || valueOr(status.conditions, []).exists(c,
      valueOr(c.type, '').endsWith('.victoriametrics.com/Applied') && isFalse(c.type))
  grace:
    period: 3m
    since: status.conditions.filter(c, isFalse(c.type))[0].lastTransitionTime
  current: valueOr(status.updateStatus, valueOr(status.status, '')) in ['', 'operational', 'ignored']
  message: >-
    [valueOr(status.updateStatus, valueOr(status.status, 'no workload has reported on this configuration')),
    valueOr(status.reason, '')].filter(s, s != '').join(': ')
- {<<: *config, kind: VMServiceScrape}
- {<<: *config, kind: VMPodScrape}
- {<<: *config, kind: VMNodeScrape}
- {<<: *config, kind: VMStaticScrape}
- {<<: *config, kind: VMScrapeConfig}
- {<<: *config, kind: VMProbe}
- {<<: *config, kind: VMUser}
- {<<: *config, kind: VMAlertmanagerConfig}
- {<<: *config, apiVersion: operator.victoriametrics.com/v1, kind: VMAnomalyConfig}
