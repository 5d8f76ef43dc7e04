rules: [rules.yaml]
tests:
- name: a claim waits for a free address
  object: {apiVersion: ipam.cluster.x-k8s.io/v1beta2, kind: IPAddressClaim, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: PoolNotReady}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: PoolExhausted}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: PoolExhausted}}
  - {patch: {status: {conditions: null, addressRef: {name: a-0}}}, expect: {status: Current, messageContains: a-0}}
