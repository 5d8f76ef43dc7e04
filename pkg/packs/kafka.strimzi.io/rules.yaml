# Strimzi: github.com/strimzi/strimzi-kafka-operator at 8541da1e33, StatusUtils.java, KafkaAssemblyOperator.java,
# KafkaReconciler.java, KafkaRebalanceAssemblyOperator.java, AbstractConnectOperator.java and BatchingTopicController.java.
# Basis: source

# An error is NotReady=True (Ready=False from the topic operator), and so is a first deployment, with reason
# Creating. Everything is tried again each 2m, and an "invalid" resource may only lack a Secret or node pool.
- &strimzi
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  lifecycle: true
  variables:
  - {name: condition, expression: "isTrue('NotReady') ? 'NotReady' : 'Ready'"}
  - {name: error, expression: "isTrue('NotReady') && reasonOf('NotReady') != 'Creating' || isFalse('Ready')"}
  # A KafkaMirrorMaker2 stays Ready when only the tasks of a connector have failed.
  - name: taskFailed
    expression: valueOr(status.connectors, []).exists(c, valueOr(c.tasks, []).exists(t, valueOr(t.state, '') == 'FAILED'))
  # A pause replaces the conditions, so nothing shows that the resource was ever ready.
  suspended: &paused {when: isTrue('ReconciliationPaused'), status: InProgress}
  failed: variables.error
  grace: {period: 5m, since: sinceOf(variables.condition)}
  deadline: {after: 12h}
  current: isTrue('Ready') && !isTrue('NotReady')
  # Ready outlives the Pods until a reconcile has waited 5m for them. One that has ended is a build, or has been replaced.
  causes:
  - &pods {apiVersion: v1, kind: Pod, selector: "{'strimzi.io/kind': kind, 'strimzi.io/cluster': metadata.name}"}
  - {<<: *pods, when: isTrue('Ready'), where: "!(valueOr(cause.status.phase, '') in ['Failed', 'Succeeded'])", effect: Hold}
  message: >-
    isTrue('ReconciliationPaused') ? 'paused by the strimzi.io/pause-reconciliation annotation'
    : variables.taskFailed && !variables.error ? 'a task has failed: see status.connectors'
    : messageOf(variables.condition) != '' ? messageOf(variables.condition)
    : isTrue('Ready') && !isTrue('NotReady') ? 'ready'
    : isTrue('Unmanaged') ? 'not managed by the operator' : 'not ready'
- {<<: *strimzi, kind: KafkaBridge}
- {<<: *strimzi, kind: KafkaConnect}

# Audit undated: a failed task has no time
# Audit old-error: each reconcile reads the state of the tasks from Kafka Connect anew
- <<: *strimzi
  kind: KafkaMirrorMaker2
  failed: variables.error || variables.taskFailed
  grace: {period: 5m, since: "variables.error ? sinceOf(variables.condition) : ''"}

# The operators of users and topics are part of the Kafka cluster, and report nothing until it runs.
- <<: *strimzi
  kind: KafkaUser
  causes: &kafka
  - {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, refs: &label "valueOr(metadata.labels['strimzi.io/cluster'], '')"}

# NotSupported is a change that Kafka cannot make, such as fewer partitions.
# Audit old-error: each status update replaces the conditions, so no error stays beside Ready or Unmanaged
- <<: *strimzi
  kind: KafkaTopic
  grace: {period: 5m, since: sinceOf(variables.condition), unless: reasonOf('Ready') == 'NotSupported'}
  current: isTrue('Ready') && !isTrue('NotReady') || isTrue('Unmanaged')
  causes: *kafka

# Kafka Connect's own report outranks Ready. A connector paused or stopped by its spec is where it should be.
# Audit undated: a failed connector or task has no time of its own, and is dated only if the operator sets NotReady for it
# Audit old-error: each reconcile reads connectorStatus from Kafka Connect anew, and a failed task moves no data
- apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.connectorStatus.connector.state, '')"}
  - {name: taskFailed, expression: "valueOr(status.connectorStatus.tasks, []).exists(t, valueOr(t.state, '') == 'FAILED')"}
  suspended: *paused
  failed: isTrue('NotReady') || variables.state == 'FAILED' || variables.taskFailed
  grace: {period: 5m, since: sinceOf('NotReady')}
  deadline: {after: 3h}
  current: isTrue('Ready') && !(variables.state in ['UNASSIGNED', 'RESTARTING'])
  causes:
  - {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnect, refs: *label}
  message: >-
    isTrue('ReconciliationPaused') ? 'paused by the strimzi.io/pause-reconciliation annotation'
    : isTrue('NotReady') && messageOf('NotReady') != '' ? messageOf('NotReady')
    : variables.taskFailed ? 'a task has failed: see status.connectorStatus'
    : variables.state != '' ? 'the connector is ' + variables.state : 'Kafka Connect has not reported on the connector'

# A pool has no Ready condition: its Kafka reports on the brokers, and on why it has not taken up the pool.
- apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  lifecycle: true
  deadline: {after: 12h}
  current: valueOr(status.observedGeneration, 0) > 0
  causes: *kafka
  message: "(valueOr(status.observedGeneration, 0) > 0 ? '' : 'not yet ') + 'taken up by its Kafka cluster'"

# The state is the type of the one condition that is not a Warning. Without auto-approval, a proposal is all that was
# asked for. A template is configuration, whose status the operator neither writes nor clears. NotReady is also
# the wait for the Kafka cluster.
# Audit lasts: a rebalance moves partitions for as long as their data needs
- apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  lifecycle: true
  variables:
  - {name: template, expression: "valueOr(metadata.annotations['strimzi.io/rebalance-template'], '') == 'true'"}
  - name: approved
    expression: >-
      valueOr(metadata.annotations['strimzi.io/rebalance-auto-approval'], '') == 'true' ||
      valueOr(metadata.annotations['strimzi.io/rebalance'], '') == 'approve'
  suspended: {when: isTrue('ReconciliationPaused') || isTrue('Stopped'), status: InProgress}
  failed: isTrue('NotReady') && messageOf('NotReady') != 'Kafka cluster is not Ready' && !variables.template
  grace: {period: 3m, since: sinceOf('NotReady')}
  current: isTrue('Ready') || isTrue('ProposalReady') && !variables.approved || variables.template
  causes: *kafka
  message: >-
    variables.template ? 'a template for automatic rebalances'
    : isTrue('ReconciliationPaused') ? 'paused by the strimzi.io/pause-reconciliation annotation'
    : isTrue('NotReady') ? (messageOf('NotReady') != '' ? messageOf('NotReady') : 'the rebalance failed')
    : isTrue('Ready') ? 'the rebalance is complete'
    : isTrue('Stopped') ? 'the rebalance was stopped'
    : isTrue('Rebalancing') ? 'rebalancing'
    : isTrue('ProposalReady') ? (variables.approved ? 'the proposal is approved' : 'the proposal is ready for approval')
    : 'waiting for a proposal'
