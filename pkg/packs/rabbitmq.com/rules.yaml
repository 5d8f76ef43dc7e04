# RabbitMQ operators: github.com/rabbitmq/cluster-operator at 06cda8e8 (after v2.22.3), internal/controller and
# internal/status; github.com/rabbitmq/messaging-topology-operator at e736e2d (after v1.20.1), its CRDs and
# internal/controller/topology_controller.go.
# Basis: source
#
# Both write observedGeneration only on success, so the built-in check would hide every failed update: `current`
# checks it instead.

# Queue, Exchange, User and the other topology kinds, all of which have Ready. They fail while their cluster starts.
- apiVersion: rabbitmq.com/v1beta1
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - &stale {name: stale, expression: "valueOr(status.observedGeneration, 0) < valueOr(metadata.generation, 0)"}
  failed: isFalse('Ready')
  grace: {period: 5m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: isTrue('Ready') && !variables.stale
  causes:
  - apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    refs: spec.rabbitmqClusterReference
    when: valueOr(spec.rabbitmqClusterReference.name, '') != ''
  message: >-
    isFalse('Ready') ? 'not declared: ' + (messageOf('Ready') != '' ? messageOf('Ready') : reasonOf('Ready'))
    : variables.stale ? 'generation ' + string(metadata.generation) + ' is not declared yet'
    : isTrue('Ready') ? 'declared' : 'not declared yet'

# A paused cluster keeps serving, but its status is frozen: it releases dependants only if it was last seen ready.
# One that is scaled to zero is Current, like any workload, although it never has all its replicas ready.
- apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - *stale
  - {name: paused, expression: "valueOr(metadata.labels['rabbitmq.com/pauseReconciliation'], '') == 'true'"}
  - {name: serving, expression: isTrue('AllReplicasReady') && isTrue('ClusterAvailable')}
  - {name: scaledToZero, expression: "valueOr(spec.replicas, 1) == 0 && reasonOf('AllReplicasReady') == 'ScaledToZero'"}
  # ClusterAvailable also counts endpoints that are not ready, in recent releases.
  - {name: downSince, expression: "sinceOf(isFalse('ClusterAvailable') ? 'ClusterAvailable' : 'AllReplicasReady')"}
  # A first start has no ready Pod either, but has had none since the cluster was created.
  - name: down
    expression: >-
      isFalse('AllReplicasReady') && messageOf('AllReplicasReady').startsWith('0/') && variables.downSince != '' &&
      timestamp(variables.downSince) - duration('10m') > timestamp(valueOr(metadata.creationTimestamp, variables.downSince))
  suspended: {when: variables.paused, status: Keep}
  failed: isFalse('ReconcileSuccess') || variables.down
  # The window allows for the restart of a single broker.
  grace: {period: 10m, since: "isFalse('ReconcileSuccess') ? sinceOf('ReconcileSuccess') : variables.downSince"}
  deadline: {after: 3h}
  current: isTrue('ReconcileSuccess') && (variables.serving || variables.scaledToZero) && !variables.stale
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    (['ReconcileSuccess', 'AllReplicasReady', 'ClusterAvailable'].filter(t, !isTrue(t) && reasonOf(t) != '')
    .map(t, reasonOf(t) + (messageOf(t) == '' ? '' : ': ' + messageOf(t))) +
    [variables.paused ? 'reconciliation is paused'
    : variables.stale ? 'generation ' + string(metadata.generation) + ' is not reconciled yet'
    : variables.serving ? 'all replicas are ready' : 'not ready yet'])[0]
