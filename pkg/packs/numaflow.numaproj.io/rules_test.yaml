rules: [rules.yaml]
tests:
- name: a Pipeline starts, runs, breaks and fails its upgrade
  object: &object {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Pipeline, metadata: {name: clicks}}
  steps: &life
  - expect: {status: InProgress}
  - {patch: {status: {phase: Running, conditions: &deployed [{type: Deployed, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {phase: Failed, conditions: [{type: Deployed, status: 'False', message: no buffer service}]}}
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
