rules: [rules.yaml]
tests:
- name: a claim waits for a free address
  object: {apiVersion: ipam.metal3.io/v1alpha1, kind: IPClaim, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {errorMessage: Exhausted IP Pools}}, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, expect: {status: Failed, messageContains: Exhausted}}
  - patch: {status: {errorMessage: null, address: {name: pool-192-0-2-9}}}
    expect: {status: Current, messageContains: pool-192-0-2-9}
