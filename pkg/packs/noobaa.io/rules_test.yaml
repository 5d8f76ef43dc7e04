rules: [rules.yaml]
tests:
- name: 'BackingStore is rejected, then ready'
  object: {apiVersion: noobaa.io/v1alpha1, kind: BackingStore, metadata: {name: a, generation: 1}}
  steps: &backingStore
  - patch: {status: {phase: Connecting, conditions: [{type: Available, status: 'False', reason: TemporaryError, message: no route}, {type: Progressing, status: 'True', reason: TemporaryError}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no route}
  - patch: {status: {phase: Rejected, conditions: [{type: Available, status: Unknown, reason: MissingSecret}, {type: Degraded, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 15m, expect: {status: Failed, messageContains: MissingSecret}}
  - patch: {status: {phase: Ready, conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'False'}]}}
    expect: {status: Current}
  - patch: {metadata: {generation: 2}, status: {observedGeneration: 1}}
    expect: {status: InProgress, reason: NoMatch, messageContains: this generation}
- name: 'BucketClass is rejected, then ready'
  object: {apiVersion: noobaa.io/v1alpha1, kind: BucketClass, metadata: {name: a, generation: 1}}
  steps: *backingStore
- name: 'NamespaceStore is rejected, then ready'
  object: {apiVersion: noobaa.io/v1alpha1, kind: NamespaceStore, metadata: {name: a, generation: 1}}
  steps: *backingStore
- name: 'NooBaaAccount is rejected, then ready'
  object: {apiVersion: noobaa.io/v1alpha1, kind: NooBaaAccount, metadata: {name: a, generation: 1}}
  steps: *backingStore
- name: 'NooBaa is rejected, then ready'
  object: {apiVersion: noobaa.io/v1alpha1, kind: NooBaa, metadata: {name: a, generation: 1}}
  steps: *backingStore
- name: the first status of a NooBaa is a temporary error
  object: &system {apiVersion: noobaa.io/v1alpha1, kind: NooBaa, metadata: {name: noobaa}}
  patch: {status: {phase: Creating, conditions: [{type: Progressing, status: 'True', reason: TemporaryError}]}}
  expect: {status: InProgress, reason: Grace}
- name: a NooBaa with every Pod down for hours fails at the first look
  object: *system
  patch:
    status:
      phase: Connecting
      conditions: [{type: Progressing, status: 'True', reason: TemporaryError, lastTransitionTime: '2025-12-31T20:00:00Z'}]
  expect: {status: Failed, reason: GraceExpired}
