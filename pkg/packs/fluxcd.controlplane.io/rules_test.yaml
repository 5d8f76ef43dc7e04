rules: [rules.yaml]
tests:
- name: 'ResourceSet is retried, stalls and is disabled'
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSet, metadata: {name: a, generation: 1}}
  steps: &resourceSet
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: DependencyNotReady, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: DependencyNotReady}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: ReconciliationFailed, message: dry-run failed, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 10s
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}, {type: Reconciling, status: 'True', observedGeneration: 1}]}}
    expect: {status: InProgress, reason: NoMatch}
  - at: 5m
    patch: {status: {conditions: [{type: Ready, status: 'False', reason: ReconciliationFailed, message: dry-run failed, observedGeneration: 1}]}}
    expect: {status: Failed, messageContains: dry-run failed}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: this generation}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: BuildFailed, message: bad template, observedGeneration: 2}, {type: Stalled, status: 'True', observedGeneration: 2}]}}
    expect: {status: Failed, messageContains: bad template}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 2}]}}, expect: {status: Current}}
  - patch: {metadata: {annotations: {fluxcd.controlplane.io/reconcile: Disabled}}}
    expect: {status: Current, reason: Suspended, messageContains: disabled}
  - {patch: {metadata: {generation: 3}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: null}, expect: {status: InProgress, reason: Suspended}}
- name: 'FluxInstance is retried, stalls and is disabled'
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: FluxInstance, metadata: {name: a, generation: 1}}
  steps: *resourceSet
- name: 'ResourceSetInputProvider is retried, stalls and is disabled'
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSetInputProvider, metadata: {name: a, generation: 1}}
  steps: *resourceSet

- name: ResourceSet names what it applied
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSet, metadata: {name: a, namespace: apps, uid: u1, generation: 1}}
  related:
  - apiVersion: tekton.dev/v1
    kind: TaskRun
    metadata: {name: setup, namespace: apps}
    status: {conditions: [{type: Ready, status: 'False', message: still going}]}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}], inventory: {entries: [{id: apps_setup_tekton.dev_TaskRun, v: v1}]}}}
    expect: {status: InProgress, reason: NoMatch, messageContains: TaskRun/apps/setup}
