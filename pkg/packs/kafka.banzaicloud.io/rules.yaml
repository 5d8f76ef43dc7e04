# Koperator: github.com/banzaicloud/koperator at 9b59b315, the state constants in api/v1beta1,
# pkg/k8sutil/resource.go and pkg/resources/{kafka,cruisecontrol}.
# Basis: source

# The cluster has no error state, so failure shows in its brokers. An out-of-sync configuration should start a rolling
# upgrade: it is a fault only if it lasts while the cluster claims to be running.
# Audit old-error: Cruise Control retries a task that completed with an error, and its outcome replaces that state
- apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  lifecycle: true
  variables:
  - {name: running, expression: "valueOr(status.state, '') == 'ClusterRunning'"}
  - {name: topicMissing, expression: "valueOr(status.cruiseControlTopicStatus, '') == 'CruiseControlTopicNotReady'"}
  - {name: brokers, expression: "valueOr(status.brokersState, {}).map(id, status.brokersState[id])"}
  # Each of these lists has one state for each broker.
  - {name: config, expression: "variables.brokers.map(b, valueOr(b.configurationState, ''))"}
  - {name: dynamicConfig, expression: "variables.brokers.map(b, valueOr(b.perBrokerConfigurationState, ''))"}
  - {name: scaling, expression: "variables.brokers.map(b, valueOr(b.gracefulActionState.cruiseControlState, ''))"}
  - name: unborn
    expression: valueOr(spec.brokers, []).filter(b, !(string(valueOr(b.id, 0)) in valueOr(status.brokersState, {})))
  suspended: {when: "variables.scaling.exists(s, s.endsWith('scalePaused'))", status: InProgress}
  # A refused configuration keeps the cluster from running. Its error stays if the configuration is then removed.
  failed: >-
    variables.scaling.exists(s, s.endsWith('CompletedWithError')) ||
    (variables.running ? 'ConfigOutOfSync' in variables.config : 'PerBrokerConfigError' in variables.dynamicConfig)
  grace: {period: 5m}
  deadline: {after: 12h}
  current: >-
    variables.running && !variables.topicMissing && size(variables.brokers) > 0 && size(variables.unborn) == 0 &&
    variables.config.all(s, s == 'ConfigInSync') && !('PerBrokerConfigOutOfSync' in variables.dynamicConfig) &&
    !variables.scaling.exists(s, s.matches('scale(Required|Scheduled|Running)$'))
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}
  # Counts, not names: a map has no order, and a message that changes makes hosts emit events.
  message: >-
    ([valueOr(status.state, '') == '' ? 'no state yet' : status.state] +
    (variables.topicMissing ? ['CruiseControlTopicNotReady'] : []) +
    (size(variables.unborn) > 0 ? [string(size(variables.unborn)) + ' broker(s) not created yet'] : []) +
    ['ConfigOutOfSync', 'PerBrokerConfigOutOfSync', 'PerBrokerConfigError', 'CompletedWithError', 'scaleRequired',
    'scaleScheduled', 'scaleRunning', 'scalePaused'].map(state,
    ((variables.config + variables.dynamicConfig).filter(s, s == state) + variables.scaling.filter(s, s.endsWith(state))).map(s, state))
    .filter(found, size(found) > 0).map(found, found[0] + ' on ' + string(size(found)) + ' broker(s)')).join(', ')
