rules: [rules.yaml]
tests:
- name: a binding needs Ready alone
  object: {apiVersion: connect.upbound.io/v1alpha1, kind: ClusterBinding, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current, messageContains: ready}}
  - patch: {status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: forbidden}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: forbidden}}
