# Altinity ClickHouse operator. Altinity/clickhouse-operator 50e8d049: pkg/apis/clickhouse-keeper.altinity.com/v1/type_status.go
# and pkg/controller/chk.
# Basis: source

# An aborted reconcile waits for a new spec. The status has no generation, so the short grace gives the operator time
# to notice one. Failed is seen only in example objects. status.errors is a history, newest first.
- apiVersion: clickhouse-keeper.altinity.com/v1
  kind: ClickHouseKeeperInstallation
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.status, 'no state reported')"}
  - {name: aborted, expression: "variables.state in ['Aborted', 'Failed']"}
  suspended:
    when: string(valueOr(spec.suspend, '')).lowerAscii() in ['1', 'true', 'yes', 'on', 'enable', 'enabled']
    status: Keep
  failed: variables.aborted
  grace: {period: 1m}
  deadline: {after: 12h}
  current: variables.state == 'Completed'
  message: >-
    variables.state + (variables.aborted && valueOr(status.errors[0], '') != '' ? ': ' + status.errors[0] : '')
  causes:
  # Completed is the outcome of the last reconcile, and stays when the Pods fail.
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}
  - {apiVersion: v1, kind: Pod, selector: "{'clickhouse-keeper.altinity.com/chk': metadata.name}"}
