rules: [rules.yaml]
tests:
- name: a PipelineRollout is deployed, breaks, and fails an upgrade
  object: &object {apiVersion: numaplane.numaproj.io/v1alpha1, kind: PipelineRollout, metadata: {name: clicks}}
  steps: &life
  - patch: {status: {phase: Deployed, conditions: [{type: ChildResourcesHealthy, status: 'False', reason: Progressing}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {conditions: [&healthy {type: ChildResourcesHealthy, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {phase: Failed, message: bad version, lastFailureTime: '2026-01-01T00:00:00Z'}}, expect: {status: InProgress, reason: Grace}}
  - {at: 10m, expect: {status: Failed, messageContains: bad version}}
  - {patch: {status: {phase: Deployed, upgradeInProgress: Progressive}}, expect: {status: InProgress, messageContains: upgrading}}
  - patch: {status: {conditions: [*healthy, {type: ProgressiveUpgradeSucceeded, status: 'False', message: new child failed}]}}
    expect: {status: Failed, messageContains: new child failed}
- {name: MonoVertexRollout, object: *object, patch: {kind: MonoVertexRollout}, steps: *life}
- {name: ISBServiceRollout, object: *object, patch: {kind: ISBServiceRollout}, steps: *life}
- {name: NumaflowControllerRollout, object: *object, patch: {kind: NumaflowControllerRollout}, steps: *life}
- name: a child drains, is paused, and breaks
  object: *object
  steps:
  - patch: {status: {phase: Deployed, conditions: [{type: PipelinePausingOrPaused, status: 'True', reason: PipelinePausing}]}}
    expect: {status: InProgress}
  - {patch: {status: {conditions: [{type: PipelinePausingOrPaused, status: 'True', reason: PipelinePaused}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: ChildResourcesHealthy, status: 'False', reason: PipelineFailed}]}}
    expect: {status: InProgress, reason: Grace}
- name: a failed reconcile is dated by lastFailureTime
  object: *object
  patch: {status: {phase: Failed, lastFailureTime: '2025-12-31T23:58:00Z'}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 8m}
