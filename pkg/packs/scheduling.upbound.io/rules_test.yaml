rules: [rules.yaml]
tests:
- name: an Environment is healthy unless it says otherwise
  object: {apiVersion: scheduling.upbound.io/v1alpha1, kind: Environment, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current, messageContains: no error reported}
  - {patch: {status: {conditions: [{type: Ready, status: 'False', reason: Creating}]}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: forbidden}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: forbidden}}
