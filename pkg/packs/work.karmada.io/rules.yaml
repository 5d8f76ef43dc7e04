# Karmada: github.com/karmada-io/karmada at f8fdd02df (after v1.19.0-rc.0), pkg/apis/work/v1alpha2/binding_types.go and
# pkg/scheduler/scheduler.go.
# Basis: source

# A workload is Unhealthy while it starts too, hence the long window. Older releases leave health Unknown for kinds
# that they cannot judge, which is accepted unless the binding has replicas. Unlike Argo CD, this waits while
# schedulerObservedGeneration is behind: the API says that the placement is then unconfirmed. The field is
# optional, and advances only when scheduling succeeds. A binding that no cluster fits waits for one to join, until the deadline.
- &binding
  apiVersion: work.karmada.io/v1alpha2
  kind: ResourceBinding
  lifecycle: true
  variables:
  - {name: members, expression: "valueOr(status.aggregatedStatus, [])"}
  - name: stale
    expression: valueOr(status.schedulerObservedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)
  suspended: {when: "valueOr(spec.suspension.scheduling, false) || valueOr(spec.suspension.dispatching, false)", status: Keep}
  failed: >-
    variables.members.exists(m,
      valueOr(m.health, '') == 'Unhealthy' || !valueOr(m.applied, false) && valueOr(m.appliedMessage, '') != '')
  grace: {period: 10m}
  deadline: {after: 3h}
  current: >-
    isTrue('FullyApplied') && !isFalse('Scheduled') && !variables.stale && size(variables.members) > 0 &&
    valueOr(spec.clusters, []).all(c, variables.members.exists(m, valueOr(m.clusterName, '') == valueOr(c.name, ''))) &&
    variables.members.all(m, valueOr(m.applied, false) && (valueOr(m.health, '') == 'Healthy' || valueOr(spec.replicas, 0) == 0))
  message: >-
    isFalse('Scheduled') ? 'not scheduled: ' + messageOf('Scheduled')
    : variables.stale ? 'waiting for the scheduler to see generation ' + string(metadata.generation)
    : size(variables.members) == 0 ? 'no member cluster has reported yet'
    : variables.members.map(m, valueOr(m.clusterName, 'a cluster') + ': ' +
        (valueOr(m.applied, false) ? valueOr(m.health, 'applied') : valueOr(m.appliedMessage, 'not applied'))).join(', ')
- {<<: *binding, kind: ClusterResourceBinding}
