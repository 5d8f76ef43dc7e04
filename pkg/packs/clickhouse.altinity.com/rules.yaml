# Altinity ClickHouse operator: github.com/Altinity/clickhouse-operator, pkg/apis/clickhouse.altinity.com/v1/type_status.go
# and pkg/controller/chi/worker.go.

# An aborted reconcile waits for a new spec. The status has no generation, so the short grace gives the operator time
# to notice one. Failed is seen only in example objects. status.errors is a history, newest first.
- apiVersion: clickhouse.altinity.com/v1
  kind: ClickHouseInstallation
  lifecycle: true
  failed: valueOr(status.status, '') in ['Aborted', 'Failed']
  grace: {period: 1m}
  current: valueOr(status.status, '') == 'Completed'
  # A stopped installation has no pods, yet its reconcile is Completed.
  suspended:
    when: string(valueOr(spec.stop, '')).lowerAscii() in ['1', 'true', 'yes', 'on', 'enable', 'enabled']
    status: InProgress
  message: >-
    string(valueOr(spec.stop, '')).lowerAscii() in ['1', 'true', 'yes', 'on', 'enable', 'enabled'] ? 'spec.stop is set' :
    valueOr(status.status, '') +
    (valueOr(status.status, '') in ['Aborted', 'Failed'] && valueOr(status.errors[0], '') != '' ? ': ' + status.errors[0] : '')
