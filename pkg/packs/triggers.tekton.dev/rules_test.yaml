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
