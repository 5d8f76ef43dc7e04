rules: [rules.yaml]
tests:
- name: Istio is installed
  object: {apiVersion: sailoperator.io/v1, kind: Istio, metadata: {name: a, generation: 1}}
  steps: &istio
  - patch: {status: {conditions: [{type: Reconciled, status: 'True'}, {type: Ready, status: 'False', reason: IstiodNotReady}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: IstiodNotReady}
  - patch: {status: {conditions: [{type: Reconciled, status: 'True'}, {type: Ready, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Reconciled, status: 'False', reason: ReconcileError, message: no such namespace}, {type: Ready, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no such namespace}}
- name: IstioRevision is installed
  object: {apiVersion: sailoperator.io/v1, kind: IstioRevision, metadata: {name: a, generation: 1}}
  steps: *istio
- name: IstioCNI is installed
  object: {apiVersion: sailoperator.io/v1, kind: IstioCNI, metadata: {name: a, generation: 1}}
  steps: *istio
- name: ZTunnel is installed
  object: {apiVersion: sailoperator.io/v1, kind: ZTunnel, metadata: {name: a, generation: 1}}
  steps: *istio

- name: IstioRevisionTag need not be in use
  object: {apiVersion: sailoperator.io/v1, kind: IstioRevisionTag, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Reconciled, status: 'False', reason: RefNotFound}]}}
    expect: {status: InProgress, reason: Grace}
  - patch: {status: {conditions: [{type: Reconciled, status: 'True'}, {type: InUse, status: 'False'}]}}
    expect: {status: Current}
- name: the first status finds no revision
  object: &control {apiVersion: sailoperator.io/v1, kind: Istio, metadata: {name: a}}
  patch: {status: {conditions: [&missing {type: Reconciled, status: 'False', reason: ActiveRevisionNotFound}, {<<: *missing, type: Ready}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: with every Pod down it is not Ready
  object: *control
  patch: {status: {conditions: [{type: Reconciled, status: 'True'}, {type: Ready, status: 'False', reason: IstiodNotReady}]}}
  steps:
  - expect: {status: InProgress}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
