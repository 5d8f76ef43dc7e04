rules: [rules.yaml]
tests:
- name: 'ClusterQueue becomes active, and is stopped'
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: a, generation: 1}}
  steps: &clusterQueue
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Active, status: 'False', reason: FlavorNotFound, message: no flavor gpu, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no flavor gpu}}
  - patch: {status: {conditions: [{type: Active, status: 'True', reason: Ready, observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Active, status: 'False', reason: Stopped, observedGeneration: 2}]}}
    expect: {status: Current, reason: Suspended}
- name: 'LocalQueue becomes active, and is stopped'
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: a, generation: 1}}
  steps: *clusterQueue

- name: LocalQueue fails with its ClusterQueue
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: a, namespace: apps, uid: u1, generation: 1}, spec: {clusterQueue: shared}}
  related:
  - apiVersion: kueue.x-k8s.io/v1beta2
    kind: ClusterQueue
    metadata: {name: shared}
    status: {conditions: [{type: Active, status: 'False', reason: FlavorNotFound}]}
  steps:
  - patch: {status: {conditions: [{type: Active, status: 'False', reason: ClusterQueueIsInactive}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: FlavorNotFound}
  - {at: 2m, expect: {status: Failed, reason: CauseFailed}}
