rules: [rules.yaml]
tests:
- name: a model loads, its successor does not, and the service is stopped
  object: &service {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: iris, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: PredictorReady, status: 'False', reason: MinimumReplicasUnavailable}, {type: Ready, status: 'False'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {observedGeneration: 7, conditions: [{type: Ready, status: 'True'}], modelStatus: {transitionStatus: UpToDate}}}
    expect: {status: Current}
  - {patch: {status: {modelStatus: {transitionStatus: InProgress}}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {modelStatus: {transitionStatus: BlockedByFailedLoad, lastFailureInfo: {message: no such bucket}}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no such bucket}}
  - {patch: {status: {modelStatus: null, conditions: [{type: Stopped, status: 'True'}]}}, expect: {status: InProgress, reason: Suspended}}
- name: the predictor misses its deadline
  object: *service
  patch: {status: {conditions: [{type: PredictorReady, status: 'False', reason: ProgressDeadlineExceeded, message: timed out}]}}
  expect: {status: Failed, messageContains: timed out}
- name: the edit that replaces a revision is not failed by its deadline
  object:
    apiVersion: serving.kserve.io/v1beta1
    kind: InferenceService
    metadata: {name: a, generation: 1}
    status: {conditions: [{type: PredictorReady, status: 'False', reason: ProgressDeadlineExceeded, lastTransitionTime: '2025-12-31T23:00:00Z'}]}
  steps:
  - expect: {status: Failed}
  - {at: 1m, patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: Grace, requeueAfter: 5m}}
