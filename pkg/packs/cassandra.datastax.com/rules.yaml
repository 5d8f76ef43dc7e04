# K8ssandra's cass-operator: github.com/k8ssandra/cass-operator at d5697290, apis/cassandra/v1beta1 and pkg/reconciliation.
# Basis: source

# Ready stays True during an update. observedGeneration advances only when that is over, so `current` compares it.
- apiVersion: cassandra.datastax.com/v1beta1
  kind: CassandraDatacenter
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - name: work
    expression: >-
      ['ScalingUp', 'ScalingDown', 'Updating', 'RollingRestart', 'ReplacingNodes', 'Resuming', 'ResizingVolumes'].filter(t,
      isTrue(t))
  - name: settled
    expression: >-
      valueOr(status.cassandraOperatorProgress, '') == 'Ready'
      && valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 0)
  - {name: ready, expression: "isTrue('Ready') && !isFalse('Healthy') && size(variables.work) == 0 && variables.settled"}
  suspended: {when: "valueOr(spec.stopped, false)", status: InProgress}
  failed: isFalse('Valid')
  grace: {period: 1m, since: sinceOf('Valid')}
  current: variables.ready
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Fail}
  message: >-
    isFalse('Valid') ? [messageOf('Valid'), reasonOf('Valid'), 'the spec cannot be applied'].filter(s, s != '')[0]
    : valueOr(spec.stopped, false) ? 'stopped'
    : size(variables.work) > 0 ? variables.work.join(', ')
    : variables.ready ? 'ready'
    : isFalse('Healthy') ? 'not healthy'
    : 'not ready yet'
