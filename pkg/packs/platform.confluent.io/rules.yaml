# Confluent for Kubernetes, whose source is closed. Connector follows its CRD schema (github.com/datreeio/CRDs-catalog,
# platform.confluent.io/connector_v1beta1.json). The other kinds rest on example objects alone, none of which shows a
# failure, so they have no `failed`.

- &component
  apiVersion: platform.confluent.io/v1beta1
  kind: Kafka
  lifecycle: true
  current: >-
    valueOr(status.phase, '') == 'RUNNING' && valueOr(status.readyReplicas, 0) >= valueOr(spec.replicas, 1) &&
    !isTrue('platform.confluent.io/rolling')
  message: >-
    valueOr(status.phase, 'no phase yet') + ', ' + string(valueOr(status.readyReplicas, 0)) + ' of ' +
    string(valueOr(spec.replicas, 1)) + ' replicas ready' + (isTrue('platform.confluent.io/rolling') ? ', rolling' : '')
- {<<: *component, kind: Connect}
- {<<: *component, kind: ControlCenter}
- {<<: *component, kind: KsqlDB}
- {<<: *component, kind: SchemaRegistry}
- {<<: *component, kind: Zookeeper}

# A connector stays RUNNING while its tasks fail. tasksReady counts against taskMax, which a connector need not reach.
- apiVersion: platform.confluent.io/v1beta1
  kind: Connector
  lifecycle: true
  suspended: {when: "valueOr(status.connectorState, '') in ['PAUSED', 'STOPPED']", status: InProgress}
  failed: >-
    valueOr(status.state, '') == 'ERROR' || valueOr(status.appState, '') == 'Failed' ||
    valueOr(status.connectorState, '') == 'FAILED' || valueOr(status.failedTasksCount, 0) > 0
  grace:
    period: 5m
    unless: >-
      valueOr(status.failedTasks, {}).map(k, status.failedTasks[k]).exists(t,
      valueOr(status.restartPolicy.type, '') == 'Never' ||
      valueOr(t.retryCount, 0) >= valueOr(status.restartPolicy.maxRetry, 10))
  current: >-
    valueOr(status.state, '') == 'CREATED' && valueOr(status.connectorState, '') == 'RUNNING' &&
    valueOr(status.tasksReady, '').matches('^[1-9]')
  message: >-
    isFalse('platform.confluent.io/app-ready') ? messageOf('platform.confluent.io/app-ready') :
    'connector is ' + valueOr(status.connectorState, 'not started') + ', tasks ready: ' +
    valueOr(status.tasksReady, '0') + ', failed: ' + string(valueOr(status.failedTasksCount, 0))
