rules: [rules.yaml]
tests:
- name: EventListener follows its Deployment
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: Service, status: 'False'}, {type: Deployment, status: 'False'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: not ready yet}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Service, status: 'True'}, {type: Deployment, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: not ready yet}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: Available, status: 'False', reason: MinimumReplicasUnavailable}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: MinimumReplicas}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Available, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: ReplicaFailure, status: 'True', message: no such service account}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no such service account}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: timed out}]}}
    expect: {status: Failed, messageContains: timed out}

- name: EventListener follows a Knative Service
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener, metadata: {name: a, generation: 1}, spec: {resources: {customResource: {kind: Service}}}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: ConfigurationsReady, status: Unknown, reason: Deploying}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: ConfigurationsReady, status: 'True'}, {type: Deployment, status: 'False'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: ConfigurationsReady, status: 'False', reason: RevisionFailed}]}}
    expect: {status: InProgress, reason: Grace, messageContains: RevisionFailed}
- name: the first status of an EventListener is ready before its Deployment has reported
  object: &listener {apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener, metadata: {name: a, generation: 2}}
  patch: {status: {conditions: [&ready {type: Ready, status: 'True'}, {type: Service, status: 'True'}, {type: Deployment, status: 'True'}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: an EventListener with every Pod down fails
  object: *listener
  patch:
    status:
      conditions:
      - {type: Ready, status: 'False'}
      - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2025-12-31T23:59:00Z'}
      - &rolledOut {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
  - {at: 4m, restart: true, expect: {status: Failed, messageContains: MinimumReplicasUnavailable}}
- name: an edit is neither failed by the last rollout nor Current before its own has ended
  object: *listener
  steps:
  - patch: {status: {conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: timed out}]}}
    expect: {status: InProgress, reason: Grace}
  - patch: {status: {conditions: [*ready, &available {type: Available, status: 'True'}, {type: Progressing, status: 'True', reason: ReplicaSetUpdated}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {conditions: [*ready, *available, *rolledOut]}}, expect: {status: Current}}
- name: the failure of a Knative Service does not count once the listener is a Deployment
  object: *listener
  patch: {status: {conditions: [*ready, *available, *rolledOut, {type: ConfigurationsReady, status: 'False', reason: RevisionFailed}]}}
  expect: {status: Current}
