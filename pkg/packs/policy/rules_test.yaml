rules: [rules.yaml]
tests:
- name: a budget is Current once it is met
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: a, generation: 1}, status: {expectedPods: 0, currentHealthy: 0, desiredHealthy: 0}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {observedGeneration: 1, desiredHealthy: 1, conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods}]}}
    expect: {status: Current}
  - {patch: {status: {expectedPods: 1}}, expect: {status: InProgress, messageContains: '0 healthy pods, 1 required'}}
  - {patch: {status: {currentHealthy: 1}}, expect: {status: Current}}
  - at: 1h
    patch: {status: {conditions: [{type: DisruptionAllowed, status: 'False', reason: SyncFailed, message: no controller, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 63m, expect: {status: Failed, messageContains: no controller}}

- name: a sync error is timed from its condition
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {observedGeneration: 1, conditions: [{type: DisruptionAllowed, status: 'False', reason: SyncFailed, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, restart: true, expect: {status: Failed, reason: GraceExpired}}

- name: a budget warns if it can never allow an eviction
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: a, generation: 1}}
  related: []
  steps:
  - patch: {status: {observedGeneration: 1, expectedPods: 2, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0}}
    expect: {status: Current, warns: true, messageContains: allows no eviction}
  - {patch: {status: {expectedPods: 3}}, expect: {status: Current, warns: false}}
  - {patch: {status: {currentHealthy: 3, disruptionsAllowed: 1}}, expect: {status: Current, warns: false}}
  - {patch: {status: {expectedPods: 0, currentHealthy: 0, disruptionsAllowed: 0}}, expect: {status: Current, warns: false}}
