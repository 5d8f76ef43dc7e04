# Altinity ClickHouse operator. Altinity/clickhouse-operator 50e8d049: pkg/apis/clickhouse.altinity.com/v1/type_status.go
# and pkg/controller/chi.
# Basis: source

# An aborted reconcile waits for a new spec. The status has no generation, so the short grace gives the operator time
# to notice one. Failed is seen only in example objects. status.errors is a history, newest first.
- apiVersion: clickhouse.altinity.com/v1
  kind: ClickHouseInstallation
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.status, 'no state reported')"}
  - {name: aborted, expression: "variables.state in ['Aborted', 'Failed']"}
  - {name: truths, expression: "['1', 'true', 'yes', 'on', 'enable', 'enabled']"}
  - {name: stopped, expression: "string(valueOr(spec.stop, '')).lowerAscii() in variables.truths"}
  # A taskID in the spec is copied to the status when its reconcile starts.
  - {name: queued, expression: "!(valueOr(spec.taskID, '') in ['', valueOr(status.taskID, '')])"}
  # A stopped installation has no pods, yet its reconcile is Completed.
  suspended: {when: "variables.stopped || string(valueOr(spec.suspend, '')).lowerAscii() in variables.truths", status: Keep}
  inProgress: variables.stopped || variables.queued
  failed: variables.aborted
  grace: {period: 1m}
  deadline: {after: 12h}
  current: variables.state == 'Completed'
  message: >-
    variables.stopped ? 'spec.stop is set' : variables.queued ? 'the task ' + spec.taskID + ' has not started' :
    variables.state + (variables.aborted && valueOr(status.errors[0], '') != '' ? ': ' + status.errors[0] : '')
  causes:
  # Completed is the outcome of the last reconcile, and stays when the Pods fail.
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}
  - {apiVersion: v1, kind: Pod, selector: "{'clickhouse.altinity.com/chi': metadata.name}"}
