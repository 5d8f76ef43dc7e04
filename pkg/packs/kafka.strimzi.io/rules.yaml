# Strimzi. strimzi/strimzi-kafka-operator: StatusUtils.java, AbstractOperator.java, KafkaAssemblyOperator.java,
# KafkaConnectAssemblyOperator.java, BatchingTopicController.java and TopicOperatorException.java.

# An error is NotReady=True (Ready=False from the topic operator), and so is a first deployment, with reason
# Creating. Everything is tried again each 2m, and an "invalid" resource may only lack a Secret or node pool.
- &strimzi
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  lifecycle: true
  # A pause replaces the conditions, so nothing shows that the resource was ever ready.
  suspended: {when: isTrue('ReconciliationPaused'), status: InProgress}
  failed: isTrue('NotReady') && reasonOf('NotReady') != 'Creating' || isFalse('Ready')
  grace:
    period: 5m
    since: &since "sinceOf(isTrue('NotReady') ? 'NotReady' : 'Ready')"
  current: isTrue('Ready') && !isTrue('NotReady')
  message: >-
    isTrue('ReconciliationPaused') ? 'paused by the strimzi.io/pause-reconciliation annotation'
    : messageOf(isTrue('NotReady') ? 'NotReady' : 'Ready')
- <<: *strimzi
  kind: KafkaBridge
- <<: *strimzi
  kind: KafkaConnect
- <<: *strimzi
  kind: KafkaMirrorMaker2
- <<: *strimzi
  kind: KafkaUser

# NotSupported is a change that Kafka cannot make, such as fewer partitions.
- <<: *strimzi
  kind: KafkaTopic
  grace: {period: 5m, since: *since, unless: reasonOf('Ready') == 'NotSupported'}
  current: isTrue('Ready') && !isTrue('NotReady') || isTrue('Unmanaged')

# Kafka Connect's own report outranks Ready. A connector paused or stopped by its spec is where it should be.
- <<: *strimzi
  kind: KafkaConnector
  failed: >-
    isTrue('NotReady') || valueOr(status.connectorStatus.connector.state, '') == 'FAILED' ||
    valueOr(status.connectorStatus.tasks, []).exists(t, valueOr(t.state, '') == 'FAILED')
  grace: {period: 5m, since: sinceOf('NotReady')}
  current: >-
    isTrue('Ready') && !(valueOr(status.connectorStatus.connector.state, '') in ['UNASSIGNED', 'RESTARTING'])
  message: >-
    isTrue('ReconciliationPaused') ? 'paused by the strimzi.io/pause-reconciliation annotation'
    : isTrue('NotReady') ? messageOf('NotReady')
    : valueOr(status.connectorStatus.tasks, []).exists(t, valueOr(t.state, '') == 'FAILED')
    ? 'a task has failed: see status.connectorStatus'
    : 'the connector is ' + status.connectorStatus.connector.state

# A pool has no Ready condition: its Kafka reports on the brokers.
- apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  lifecycle: true
  current: valueOr(status.observedGeneration, 0) > 0
  message: "valueOr(status.observedGeneration, 0) > 0 ? 'taken up by its Kafka cluster' : ''"
