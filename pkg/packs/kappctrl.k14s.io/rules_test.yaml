rules: [rules.yaml]
tests:
- name: App fails across its retries
  object: {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: ReconcileFailed, status: 'True'}], usefulErrorMessage: no such image}}
    expect: {status: InProgress, reason: Grace}
  - at: 30s
    patch: {status: {conditions: [{type: Reconciling, status: 'True'}], usefulErrorMessage: null}}
    expect: {status: InProgress, reason: NoMatch}
  - at: 5m
    patch: {status: {conditions: [{type: ReconcileFailed, status: 'True'}], usefulErrorMessage: no such image}}
    expect: {status: Failed, messageContains: no such image}
  - {patch: {status: {conditions: [{type: ReconcileSucceeded, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {spec: {paused: true}}, expect: {status: Current, reason: Suspended}}
  - {patch: {status: {conditions: null, friendlyDescription: Canceled/paused}}, expect: {status: InProgress, reason: Suspended}}
