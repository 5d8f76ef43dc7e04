# Confluent for Kubernetes, whose source is closed. Connector follows its CRD schema (github.com/datreeio/CRDs-catalog,
# platform.confluent.io/connector_v1beta1.json). The other kinds rest on example objects alone, none of which shows a
# failure, so they have no `failed`.
# Basis: examples

- &component
  apiVersion: platform.confluent.io/v1beta1
  kind: Kafka
  lifecycle: true
  variables:
  - {name: ready, expression: "valueOr(status.readyReplicas, 0)"}
  - {name: wanted, expression: "valueOr(spec.replicas, 1)"}
  - {name: rolling, expression: isTrue('platform.confluent.io/rolling')}
  deadline: {after: 12h}
  current: valueOr(status.phase, '') == 'RUNNING' && variables.ready >= variables.wanted && !variables.rolling
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    valueOr(status.phase, 'no phase yet') + ', ' + string(variables.ready) + ' of ' + string(variables.wanted) +
    ' replicas ready' + (variables.rolling ? ', rolling' : '')
- {<<: *component, kind: Connect}
- {<<: *component, kind: ControlCenter}
- {<<: *component, kind: KsqlDB}
- {<<: *component, kind: SchemaRegistry}
- {<<: *component, kind: Zookeeper}

# A connector stays RUNNING while its tasks fail. tasksReady counts against taskMax, which a connector need not reach.
# Audit old-error: by its schema failedTasksCount counts the tasks that are failed now, beside which the connector is RUNNING
- apiVersion: platform.confluent.io/v1beta1
  kind: Connector
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.state, '')"}
  - {name: connector, expression: "valueOr(status.connectorState, 'not started')"}
  - {name: failedTasks, expression: "valueOr(status.failedTasksCount, 0)"}
  - {name: problem, expression: "isFalse('platform.confluent.io/app-ready') ? messageOf('platform.confluent.io/app-ready') : ''"}
  suspended: {when: "variables.connector in ['PAUSED', 'STOPPED']", status: InProgress}
  failed: >-
    variables.state == 'ERROR' || valueOr(status.appState, '') == 'Failed' ||
    variables.connector == 'FAILED' || variables.failedTasks > 0
  grace:
    period: 5m
    unless: >-
      valueOr(status.failedTasks, {}).map(k, status.failedTasks[k]).exists(t,
      valueOr(status.restartPolicy.type, '') == 'Never' ||
      valueOr(t.retryCount, 0) >= valueOr(status.restartPolicy.maxRetry, 10))
  deadline: {after: 3h}
  current: variables.state == 'CREATED' && variables.connector == 'RUNNING' && valueOr(status.tasksReady, '').matches('^[1-9]')
  message: >-
    variables.problem != '' ? variables.problem
    : 'connector is ' + variables.connector + ', tasks ready: ' + valueOr(status.tasksReady, '0') +
      ', failed: ' + string(variables.failedTasks)
