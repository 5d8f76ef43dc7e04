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
  - {at: 30m, expect: {status: Failed, messageContains: webhook refused}}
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
  expect: {status: InProgress, reason: Grace, requeueAfter: 9m}
- name: the first status waits for the Deployments, however old it is
  object: &waiting
    apiVersion: operator.knative.dev/v1beta1
    kind: KnativeServing
    metadata: {name: a}
    status:
      conditions:
      - &unavailable {type: DeploymentsAvailable, status: 'False', reason: NotReady, message: 'Waiting on deployments: activator', lastTransitionTime: '2025-12-31T20:00:00Z'}
      - {<<: *unavailable, type: Ready}
  expect: {status: InProgress, reason: NoMatch}
- name: an install with every Pod down fails, unless it is being upgraded
  object: *waiting
  steps:
  - {patch: {spec: {version: '1.23'}, status: {version: 1.22.1}}, expect: {status: InProgress, reason: NoMatch}}
  - {restart: true, patch: {status: {version: 1.23.0}}, expect: {status: Failed, reason: GraceExpired, messageContains: activator}}
- name: Ready does not count for another version
  object: *waiting
  patch: {status: {version: 1.22.1, conditions: [{type: Ready, status: 'True'}]}}
  steps:
  - {patch: {spec: {version: '1.22'}}, expect: {status: Current}}
  - {patch: {spec: {version: latest}}, expect: {status: Current}}
  - {patch: {spec: {version: 1.23.0}}, expect: {status: InProgress, messageContains: still at version 1.22.1}}
