# Koperator: github.com/banzaicloud/koperator, the state constants in api/v1beta1, pkg/k8sutil/resource.go,
# pkg/resources/kafka/configs.go and pkg/resources/cruisecontrol/cruisecontrol.go.

# The cluster has no error state, so failure shows in its brokers. An out-of-sync configuration should start a rolling
# upgrade: it is a fault only if it lasts while the cluster claims to be running.
- apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  lifecycle: true
  failed: >-
    valueOr(status.brokersState, {}).map(id, status.brokersState[id]).exists(b,
    valueOr(b.perBrokerConfigurationState, '') == 'PerBrokerConfigError' ||
    valueOr(b.gracefulActionState.cruiseControlState, '').endsWith('CompletedWithError') ||
    (valueOr(b.configurationState, '') == 'ConfigOutOfSync' && valueOr(status.state, '') == 'ClusterRunning'))
  grace: {period: 5m}
  current: >-
    valueOr(status.state, '') == 'ClusterRunning' && valueOr(status.brokersState, {}).size() > 0 &&
    valueOr(status.cruiseControlTopicStatus, '') != 'CruiseControlTopicNotReady' &&
    !status.brokersState.map(id, status.brokersState[id]).exists(b,
    valueOr(b.configurationState, '') != 'ConfigInSync' ||
    valueOr(b.perBrokerConfigurationState, '') == 'PerBrokerConfigOutOfSync' ||
    valueOr(b.gracefulActionState.cruiseControlState, '').matches('scale(Required|Scheduled|Running|Paused)$'))
  # Counts, not names: a map has no order, and a message that changes makes hosts emit events.
  message: >-
    ([valueOr(status.state, 'no state yet')] +
    [valueOr(status.cruiseControlTopicStatus, '')].filter(s, s == 'CruiseControlTopicNotReady') +
    ['ConfigOutOfSync', 'PerBrokerConfigOutOfSync', 'PerBrokerConfigError', 'CompletedWithError', 'scaleRequired',
    'scaleScheduled', 'scaleRunning', 'scalePaused'].map(suffix,
    valueOr(status.brokersState, {}).map(id, status.brokersState[id]).filter(b,
    suffix in [valueOr(b.configurationState, ''), valueOr(b.perBrokerConfigurationState, '')] ||
    valueOr(b.gracefulActionState.cruiseControlState, '').endsWith(suffix)).map(b, suffix))
    .filter(found, found.size() > 0).map(found, found[0] + ' on ' + string(found.size()) + ' broker(s)')).join(', ')
