rules: [rules.yaml]
packs: [apps]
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
- name: the first status has no model
  object: *service
  patch:
    status:
      conditions: [{type: PredictorReady, status: 'False'}, {type: Ready, status: 'False'}]
      modelStatus: &pending {transitionStatus: InProgress, states: {targetModelState: Pending}}
  expect: {status: InProgress, reason: NoMatch}
- name: with every Pod down the predictor is unavailable
  object: *service
  patch:
    status:
      conditions: [{type: PredictorReady, status: 'False', reason: MinimumReplicasUnavailable}, {type: Ready, status: 'False'}]
      modelStatus: {transitionStatus: InProgress, states: {activeModelState: Loaded, targetModelState: Pending}}
  steps:
  - expect: {status: InProgress}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
- name: a predictor that has scaled to zero is healthy, unless a new revision is on its way
  object: *service
  patch:
    spec: {predictor: {minReplicas: 0}}
    status:
      conditions: [{type: Ready, status: 'True'}]
      components: {predictor: {latestCreatedRevision: iris-1, latestReadyRevision: iris-1}}
      modelStatus: *pending
  steps:
  - expect: {status: Current, messageContains: scaled to zero}
  - {patch: {status: {components: {predictor: {latestCreatedRevision: iris-2}}}}, expect: {status: InProgress}}
- name: the error of a transformer goes with it
  object: *service
  patch:
    spec: {transformer: {}}
    status: {conditions: [{type: Ready, status: 'True'}, {type: TransformerReady, status: 'False', reason: RevisionFailed}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {patch: {spec: {transformer: null}}, expect: {status: Current}}
- name: a service that is Ready on its old Pods waits for its Deployment
  object: *service
  patch: {status: {conditions: [{type: Ready, status: 'True'}], modelStatus: {transitionStatus: UpToDate}}}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: iris-predictor, generation: 2, ownerReferences: [{kind: InferenceService, name: iris}]}
    spec: {replicas: 1}
    status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
  expect: {status: InProgress, reason: Held}
