rules: [rules.yaml]
tests:
- name: 'a definition is established, then removed'
  object: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: NamesAccepted, status: 'True'}, {type: Established, status: 'False', reason: Installing}]}}
    expect: {status: InProgress, messageContains: not established}
  - patch: {status: {conditions: [{type: NamesAccepted, status: 'True'}, {type: Established, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Established, status: 'True'}, {type: NonStructuralSchema, status: 'True', reason: Violations, message: type is missing}]}}
    expect: {status: Failed, messageContains: type is missing}
  - patch: {status: {conditions: [{type: Established, status: 'True'}, {type: NamesAccepted, status: 'False', reason: KindConflict, message: already in use}]}}
    expect: {status: Failed, messageContains: KindConflict}
  - patch: {status: {conditions: [{type: Established, status: 'True'}, {type: Terminating, status: 'True'}]}}
    expect: {status: InProgress}

- name: installing cannot last
  object: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: a, creationTimestamp: '2026-01-01T00:00:00Z'}}
  steps:
  - patch: {status: {conditions: [{type: Established, status: 'False', reason: Installing}]}}
    expect: {status: InProgress}
  - {at: 5m, restart: true, expect: {status: Failed, reason: DeadlineExceeded}}

- name: an update does not undo Established
  object: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: a, generation: 2}, status: {conditions: [{type: Established, status: 'True', observedGeneration: 1}]}}
  expect: {status: Current}

- name: an updated definition is still called established
  object: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: a, generation: 2}, status: {conditions: [{type: Established, status: 'True', observedGeneration: 1}]}}
  expect: {status: Current, messageContains: is established}
