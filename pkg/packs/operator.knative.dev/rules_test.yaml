rules: [rules.yaml]
tests:
- name: KnativeServing installs slowly, breaks, and is refused an upgrade
  object: {apiVersion: operator.knative.dev/v1beta1, kind: KnativeServing, metadata: {name: serving}}
  steps: &life
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: NotReady, message: waiting on activator}]}}
    expect: {status: InProgress, messageContains: activator}
  - {at: 20m, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: InstallSucceeded, status: 'False', reason: Error, message: webhook refused}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 25m, expect: {status: Failed, messageContains: webhook refused}}
  - recreate: true
    patch: {status: {conditions: [{type: VersionMigrationEligible, status: 'False', reason: Error}]}}
    expect: {status: Failed}
- name: KnativeEventing
  object: {apiVersion: operator.knative.dev/v1beta1, kind: KnativeEventing, metadata: {name: eventing}}
  steps: *life
- name: a missing dependency is dated by its condition
  object:
    apiVersion: operator.knative.dev/v1beta1
    kind: KnativeServing
    metadata: {name: a}
    status: {conditions: [{type: DependenciesInstalled, status: 'False', reason: Error, lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 2m}
