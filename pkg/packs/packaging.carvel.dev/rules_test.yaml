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
- name: PackageRepository fails across its retries
  object: {apiVersion: packaging.carvel.dev/v1alpha1, kind: PackageRepository, metadata: {name: a, generation: 1}}
  steps: *packageInstall
- name: a paused PackageInstall waits
  object:
    apiVersion: packaging.carvel.dev/v1alpha1
    kind: PackageInstall
    metadata: {name: a, generation: 2}
    spec: {paused: true}
    status: {observedGeneration: 2, conditions: [{type: ReconcileSucceeded, status: 'True'}]}
  steps:
  - expect: {status: InProgress, reason: Suspended}
- name: a paused PackageRepository is Current only if it was fetched
  object:
    apiVersion: packaging.carvel.dev/v1alpha1
    kind: PackageRepository
    metadata: {name: a, generation: 2}
    spec: {paused: true}
    status: {observedGeneration: 2, conditions: [{type: ReconcileSucceeded, status: 'True'}]}
  steps:
  - expect: {status: Current, reason: Suspended}
  - patch: {status: {conditions: [{type: Reconciling, status: 'True'}]}}
    expect: {status: InProgress}
