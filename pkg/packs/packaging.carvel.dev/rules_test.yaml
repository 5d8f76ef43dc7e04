rules: [rules.yaml]
tests:
- name: PackageInstall fails across its retries
  object: {apiVersion: packaging.carvel.dev/v1alpha1, kind: PackageInstall, metadata: {name: a, generation: 1}}
  steps: &packageInstall
  - patch: {status: {conditions: [{type: ReconcileFailed, status: 'True', message: no such package}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 30s
    patch: {status: {conditions: [{type: Reconciling, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - at: 5m
    patch: {status: {conditions: [{type: ReconcileFailed, status: 'True', message: no such package}]}}
    expect: {status: Failed, messageContains: no such package}
  - {patch: {status: {conditions: [{type: ReconcileSucceeded, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {spec: {paused: true}}, expect: {status: Current, reason: Suspended}}
  - {patch: {status: {conditions: [{type: Reconciling, status: 'True'}]}}, expect: {status: InProgress, reason: Suspended}}
- name: PackageRepository fails across its retries
  object: {apiVersion: packaging.carvel.dev/v1alpha1, kind: PackageRepository, metadata: {name: a, generation: 1}}
  steps: *packageInstall
