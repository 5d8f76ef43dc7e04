# Altinity ClickHouse operator: github.com/Altinity/clickhouse-operator,
# pkg/apis/clickhouse-keeper.altinity.com/v1/type_status.go and pkg/controller/chk/worker.go.

# An aborted reconcile waits for a new spec. The status has no generation, so the short grace gives the operator time
# to notice one. Failed is seen only in example objects. status.errors is a history, newest first.
- apiVersion: clickhouse-keeper.altinity.com/v1
  kind: ClickHouseKeeperInstallation
  lifecycle: true
  failed: valueOr(status.status, '') in ['Aborted', 'Failed']
  grace: {period: 1m}
  current: valueOr(status.status, '') == 'Completed'
  message: >-
    valueOr(status.status, '') +
    (valueOr(status.status, '') in ['Aborted', 'Failed'] && valueOr(status.errors[0], '') != '' ? ': ' + status.errors[0] : '')
