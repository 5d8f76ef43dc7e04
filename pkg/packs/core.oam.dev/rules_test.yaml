rules: [rules.yaml]
tests:
- name: Application runs its workflow
  object: {apiVersion: core.oam.dev/v1beta1, kind: Application, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {status: rendering, conditions: [{type: Parsed, status: 'False', reason: ReconcileError, message: no such component type}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no such component}
  - {patch: {status: {status: workflowSuspending, conditions: null}}, expect: {status: InProgress, reason: Suspended}}
  - patch: {status: {status: unhealthy, services: [{healthy: false, message: 0 of 1 ready}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '0 of 1'}
  - patch: {status: {status: workflowFailed, workflow: {message: out of retries}}}
    expect: {status: Failed, messageContains: out of retries}
  - {patch: {status: {status: running}}, expect: {status: Current}}
- name: the first status of an Application is that of its workflow
  object: &application {apiVersion: core.oam.dev/v1beta1, kind: Application, metadata: {name: a}}
  patch: {status: {status: runningWorkflow}}
  expect: {status: InProgress, reason: NoMatch}
- name: an Application with every Pod down is unhealthy
  object: *application
  patch: {status: {status: unhealthy, workflow: {finished: true}, services: [{healthy: false, message: 'Ready:0/2'}]}}
  expect: {status: InProgress, messageContains: 'Ready:0/2'}
- name: an error is dated by its condition
  object: *application
  patch: {status: {status: rendering, conditions: [{type: Parsed, status: 'False', reason: ReconcileError, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 2m}
