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
