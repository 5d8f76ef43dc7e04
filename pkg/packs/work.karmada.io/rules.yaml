# Karmada. karmada-io/karmada: pkg/apis/work/v1alpha2/binding_types.go.

# A workload is Unhealthy while it starts too, hence the long window. Older releases leave health Unknown for kinds
# that they cannot judge, which is accepted unless the binding has replicas. Unlike Argo CD, this waits while
# schedulerObservedGeneration is behind: the API says that the placement is then unconfirmed. The field is
# optional, and a binding without it is judged on the rest.
- &binding
  apiVersion: work.karmada.io/v1alpha2
  kind: ResourceBinding
  lifecycle: true
  failed: >-
    valueOr(status.aggregatedStatus, []).exists(m,
      valueOr(m.health, '') == 'Unhealthy' || !valueOr(m.applied, false) && valueOr(m.appliedMessage, '') != '')
  grace: {period: 10m}
  current: >-
    isTrue('FullyApplied') && !isFalse('Scheduled') &&
    valueOr(status.schedulerObservedGeneration, valueOr(metadata.generation, 0)) >= valueOr(metadata.generation, 0) &&
    size(valueOr(status.aggregatedStatus, [])) > 0 &&
    valueOr(spec.clusters, []).all(c, status.aggregatedStatus.exists(m, valueOr(m.clusterName, '') == valueOr(c.name, ''))) &&
    status.aggregatedStatus.all(m, valueOr(m.applied, false) && (valueOr(m.health, '') == 'Healthy' || valueOr(spec.replicas, 0) == 0))
  message: >-
    isFalse('Scheduled') ? messageOf('Scheduled')
    : valueOr(status.schedulerObservedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)
    ? 'waiting for the scheduler to see generation ' + string(metadata.generation)
    : size(valueOr(status.aggregatedStatus, [])) == 0 ? 'no member cluster has reported yet'
    : status.aggregatedStatus.map(m, m.clusterName + ': ' +
        (valueOr(m.applied, false) ? valueOr(m.health, 'applied') : valueOr(m.appliedMessage, 'not applied'))).join(', ')
- <<: *binding
  kind: ClusterResourceBinding
