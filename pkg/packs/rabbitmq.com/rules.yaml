# RabbitMQ operators: github.com/rabbitmq/cluster-operator, internal/controller/rabbitmqcluster_controller.go and
# internal/status; github.com/rabbitmq/messaging-topology-operator, internal/controller/topology_controller.go.
#
# Both write observedGeneration only on success, so the built-in check would hide every failed update: `current`
# checks it instead. An error may be about the previous spec, hence no `since` and no `unless`.

# Queue, Exchange, User and the other topology kinds.
- apiVersion: rabbitmq.com/v1beta1
  lifecycle: true
  ignoreObservedGeneration: true
  failed: isFalse('Ready')
  grace: {period: 5m}
  current: isTrue('Ready') && valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 0)
  message: >-
    isFalse('Ready') ? reasonOf('Ready') + ': ' + messageOf('Ready') :
    valueOr(status.observedGeneration, 0) < valueOr(metadata.generation, 0) ?
    'generation ' + string(metadata.generation) + ' is not declared yet' : ''

# A paused cluster keeps serving, but its status is frozen: it releases dependants only if it was last seen ready.
- apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  lifecycle: true
  ignoreObservedGeneration: true
  suspended:
    when: >-
      valueOr(metadata.labels['rabbitmq.com/pauseReconciliation'], '') == 'true' &&
      isTrue('AllReplicasReady') && isTrue('ClusterAvailable')
    status: Current
  failed: isFalse('ReconcileSuccess')
  grace: {period: 3m}
  current: >-
    isTrue('ReconcileSuccess') && isTrue('AllReplicasReady') && isTrue('ClusterAvailable') &&
    valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 0)
  message: >-
    ['ReconcileSuccess', 'AllReplicasReady', 'ClusterAvailable'].filter(t, !isTrue(t) && reasonOf(t) != '')
    .map(t, reasonOf(t) + (messageOf(t) == '' ? '' : ': ' + messageOf(t)))[?0].orValue(
    valueOr(metadata.labels['rabbitmq.com/pauseReconciliation'], '') == 'true' ? 'reconciliation is paused' :
    valueOr(status.observedGeneration, 0) < valueOr(metadata.generation, 0) ?
    'generation ' + string(metadata.generation) + ' is not reconciled yet' : '')
