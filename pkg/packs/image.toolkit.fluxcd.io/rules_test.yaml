rules: [rules.yaml]
tests:
- name: ImageRepository
  object: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImageRepository, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &life
  - {patch: {status: {observedGeneration: -1}}, expect: {status: InProgress}}
  - {patch: {spec: {suspend: true}}, expect: {status: InProgress, messageContains: suspended}}
  - patch: {spec: {suspend: false}, status: {observedGeneration: 1, conditions: [
      {type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: this generation}}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: AuthenticationFailed, message: no such secret, observedGeneration: 2,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no such secret}
  - at: 1m
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2},
      {type: Reconciling, status: 'True', observedGeneration: 2}]}}
    expect: {status: InProgress}
  - at: 3m
    patch: {status: {conditions: [{type: Ready, status: 'False', reason: AuthenticationFailed, observedGeneration: 2}]}}
    expect: {status: Failed}
  - patch: {metadata: {generation: 3}, status: {conditions: [{type: Ready, status: 'False', observedGeneration: 3},
      {type: Stalled, status: 'True', message: cannot retry, observedGeneration: 3}]}}
    expect: {status: Failed}
  - patch: {status: {observedGeneration: 3, conditions: [{type: Ready, status: 'True', observedGeneration: 3},
      {type: Reconciling, status: 'True', message: new revision, observedGeneration: 3}]}}
    expect: {status: InProgress, messageContains: new revision}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 3}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 4}, spec: {suspend: true}}, expect: {status: Current, reason: Suspended}}
  - {patch: {metadata: {generation: 5}}, expect: {status: InProgress, messageContains: suspended}}
  - {at: 48h, expect: {status: InProgress, reason: Suspended}}
- name: ImagePolicy
  object: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImagePolicy, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *life
- name: ImageUpdateAutomation
  object: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImageUpdateAutomation, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *life
- name: a policy's cause is its repository
  object:
    apiVersion: image.toolkit.fluxcd.io/v1
    kind: ImagePolicy
    metadata: {name: a, namespace: apps}
    spec: {imageRepositoryRef: {name: web}}
    status: {conditions: [{type: Ready, status: 'False', reason: DependencyNotReady}]}
  related:
  - {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImageRepository, metadata: {name: web, namespace: apps},
    status: {conditions: [{type: Ready, status: 'False', message: access denied}]}}
  expect: {status: InProgress, messageContains: access denied}
