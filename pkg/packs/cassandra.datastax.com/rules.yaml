# K8ssandra's cass-operator: github.com/k8ssandra/cass-operator at d5697290, apis/cassandra/v1beta1 and pkg/reconciliation.
# Basis: source

# Ready stays True during an update. observedGeneration advances only when that is over, so `current` compares it.
# Audit old-error: the pass that ends in the progress Ready sets Valid to True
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
  # Healthy is a check for a quorum, which a start or an update may rightly fail.
  - name: fault
    expression: "isFalse('Valid') ? 'Valid' : isFalse('Healthy') && isTrue('Ready') && size(variables.work) == 0 ? 'Healthy' : ''"
  suspended: {when: "valueOr(spec.stopped, false)", status: InProgress}
  failed: variables.fault != ''
  # A node takes minutes to restart, and Valid stays False until the edit that mends it has been applied.
  grace: {period: 10m, since: sinceOf(variables.fault)}
  deadline: {after: 12h}
  current: variables.ready
  causes:
  # The operator checks for a quorum only once a node of each rack is up, so the status does not show an outage.
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}
  message: >-
    isFalse('Valid') ? [messageOf('Valid'), reasonOf('Valid'), 'the spec cannot be applied'].filter(s, s != '')[0]
    : valueOr(spec.stopped, false) ? 'stopped'
    : size(variables.work) > 0 ? variables.work.join(', ')
    : variables.ready ? 'ready'
    : isFalse('Healthy') ? 'not healthy'
    : 'not ready yet'
