rules: [rules.yaml]
tests:
- name: a ResourceBinding reaches two clusters, is edited, and breaks in one
  object: &binding
    apiVersion: work.karmada.io/v1alpha2
    kind: ResourceBinding
    metadata: {name: web, generation: 1}
    spec: {replicas: 2, clusters: [{name: east}, {name: west}]}
  steps: &life
  - patch: {status: {conditions: [{type: Scheduled, status: 'False', message: no cluster fits}]}}
    expect: {status: InProgress, messageContains: no cluster fits}
  - patch:
      status:
        schedulerObservedGeneration: 1
        conditions: &applied [{type: FullyApplied, status: 'True'}]
        aggregatedStatus: [&east {clusterName: east, applied: true, health: Healthy}]
    expect: {status: InProgress}
  - {patch: {status: {aggregatedStatus: [*east, &unknown {clusterName: west, applied: true, health: Unknown}]}}, expect: {status: InProgress}}
  - {patch: {status: {aggregatedStatus: [*east, {clusterName: west, applied: true, health: Healthy}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: generation 2}}
  - patch: {status: {schedulerObservedGeneration: 2, aggregatedStatus: [*east, {clusterName: west, appliedMessage: forbidden}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: 'west: forbidden'}}
  - {patch: {spec: {suspension: {dispatching: true}}}, expect: {status: InProgress, reason: Suspended}}
- {name: ClusterResourceBinding, object: *binding, patch: {kind: ClusterResourceBinding}, steps: *life}
- name: a dependency needs neither the scheduler nor a known health
  object: *binding
  patch: {spec: {replicas: null, clusters: null}, status: {conditions: *applied, aggregatedStatus: [*unknown]}}
  expect: {status: Current}

- name: a binding that no cluster has reported on says so
  object: {apiVersion: work.karmada.io/v1alpha2, kind: ResourceBinding, metadata: {name: a, generation: 1}, status: {conditions: [{type: Scheduled, status: 'True'}]}}
  expect: {status: InProgress, messageContains: no member cluster has reported}
- name: the first status is the scheduler's
  object: *binding
  patch: {status: {schedulerObservedGeneration: 1, conditions: [{type: Scheduled, status: 'True', reason: Success}]}}
  expect: {status: InProgress}
- name: with every Pod down the members are applied and Unhealthy
  object: *binding
  patch:
    status:
      conditions: *applied
      aggregatedStatus: [{<<: *east, health: Unhealthy}, {<<: *unknown, health: Unhealthy}]
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: 'east: Unhealthy'}}
