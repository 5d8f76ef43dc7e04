rules: [rules.yaml]
tests:
- name: a Service starts, is edited, and its revision fails
  object: &object {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: web, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {observedGeneration: 1, conditions: [{type: Ready, status: Unknown}]}}, expect: {status: InProgress}}
  - {patch: {status: &ready {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: StaleGeneration}}
  - patch: {status: {observedGeneration: 2, conditions: [{type: Ready, status: 'False', reason: RevisionFailed, message: no such image}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no such image}}
- name: a Revision scales to zero, then misses its deadline
  object: *object
  patch: {kind: Revision}
  steps:
  - {patch: {status: {conditions: [{type: Active, status: 'False'}, {type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Ready, status: 'False', reason: ProgressDeadlineExceeded}]}}, expect: {status: Failed}}
- {name: Route, object: *object, patch: {kind: Route, status: *ready}, expect: {status: Current}}
- {name: Configuration, object: *object, patch: {kind: Configuration, status: *ready}, expect: {status: Current}}
- {name: DomainMapping, object: *object, patch: {apiVersion: serving.knative.dev/v1beta1, kind: DomainMapping}, expect: {status: InProgress}}
- name: a Service leads through its newest Revision to the Deployment
  object:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: a, namespace: apps}
    status: {latestCreatedRevisionName: a-2, conditions: [{type: Ready, status: Unknown}]}
  related:
  - &revision
    apiVersion: serving.knative.dev/v1
    kind: Revision
    metadata: {name: a-2, namespace: apps, uid: revision-uid}
    status: {conditions: [{type: Ready, status: Unknown, reason: Deploying}]}
  - &deployment
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: a-2-deployment
      namespace: apps
      ownerReferences: [{apiVersion: serving.knative.dev/v1, kind: Revision, name: a-2, uid: revision-uid}]
    spec: {replicas: 1}
  expect: {status: InProgress, messageContains: a-2-deployment}
- name: the first status of a Revision is Unknown
  object: *revision
  expect: {status: InProgress, messageContains: Deploying}
- name: a Revision with every Pod down is not Current, unless it wants none
  object: &empty
    <<: *revision
    metadata: {name: a-2, namespace: apps, labels: {serving.knative.dev/configuration: web}}
    status: {desiredReplicas: 2, actualReplicas: 0, conditions: [{type: Active, status: Unknown}, {type: Ready, status: 'True'}]}
  steps:
  - {patch: {status: {desiredReplicas: 0}}, expect: {status: Current}}
  - {patch: {status: {desiredReplicas: 2}}, expect: {status: InProgress, messageContains: none of the Pods}}
- name: a Service with every Pod down is held by its newest Revision only
  object: *object
  patch: {metadata: {namespace: apps}, status: {latestCreatedRevisionName: a-2, conditions: [{type: Ready, status: 'True'}]}}
  related: [*empty]
  steps:
  - {patch: {status: {latestCreatedRevisionName: a-3}}, expect: {status: Current}}
  - {patch: {status: {latestCreatedRevisionName: a-2}}, expect: {status: InProgress, reason: Held}}
