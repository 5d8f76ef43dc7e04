rules: [rules.yaml]
tests:
- name: a Pipeline starts, runs, breaks and fails its upgrade
  object: &object {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Pipeline, metadata: {name: clicks}}
  steps: &life
  - expect: {status: InProgress}
  - {patch: {status: {phase: Running, conditions: &deployed [{type: Deployed, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {phase: Failed, lastUpdated: '2026-01-01T00:00:00Z', conditions: [{type: Deployed, status: 'False', message: no buffer service}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: no buffer service}}
  - {at: 11m, patch: {status: {phase: Running, conditions: *deployed}}, expect: {status: Current}}
  - patch: {metadata: {labels: {numaplane.numaproj.io/progressive-result-state: failed}}}
    expect: {status: Failed, messageContains: progressive upgrade}
- {name: Vertex, object: *object, patch: {kind: Vertex}, steps: *life}
- {name: MonoVertex, object: *object, patch: {kind: MonoVertex}, steps: *life}
- {name: InterStepBufferService, object: *object, patch: {kind: InterStepBufferService}, steps: *life}
- name: a Pipeline drains before it is paused
  object: *object
  steps:
  - {patch: {status: {phase: Pausing, conditions: *deployed}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Paused}}, expect: {status: Current, messageContains: Paused}}
- name: the window runs from the condition's own time
  object: *object
  patch: {status: {phase: Running, conditions: [{type: DaemonServiceHealthy, status: 'False', lastTransitionTime: '2025-12-31T23:58:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 8m}
- name: a Vertex waits for its pods
  object: *object
  patch: {kind: Vertex, status: {phase: Running, conditions: *deployed, desiredReplicas: 2, updatedReadyReplicas: 1}}
  expect: {status: InProgress}
- name: the first status of a Vertex is Running, with no pod
  object: *object
  patch:
    kind: Vertex
    status: {phase: Running, desiredReplicas: 1, conditions: [{type: PodsHealthy, status: 'True', reason: NoPodsFound}]}
  expect: {status: InProgress, messageContains: 0 of 1 pods ready}
- name: with every Pod down a Vertex keeps its conditions and its count of updated pods
  object: *object
  patch: {kind: Vertex, status: {phase: Running, conditions: *deployed, desiredReplicas: 2, updatedReadyReplicas: 2, readyReplicas: 2}}
  steps:
  - expect: {status: Current}
  - {patch: {status: {readyReplicas: null}}, expect: {status: InProgress, messageContains: 0 of 2 pods ready}}
- name: with every Pod down a Pipeline is held by its vertices
  object: *object
  patch: {metadata: {uid: u1}, status: {phase: Running, conditions: *deployed}}
  related:
  - &vertex
    apiVersion: numaflow.numaproj.io/v1alpha1
    kind: Vertex
    metadata: {name: clicks-in, ownerReferences: [{kind: Pipeline, name: clicks, uid: u1}]}
    status: {phase: Running, conditions: *deployed, desiredReplicas: 2, updatedReadyReplicas: 2}
  steps:
  - expect: {status: InProgress, reason: Held}
  - related: [{<<: *vertex, status: {phase: Running, conditions: *deployed, desiredReplicas: 2, updatedReadyReplicas: 2, readyReplicas: 2}}]
    expect: {status: Current}
