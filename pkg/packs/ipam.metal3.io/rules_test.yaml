rules: [rules.yaml]
tests:
- name: a claim waits for a free address
  object: {apiVersion: ipam.metal3.io/v1alpha1, kind: IPClaim, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {errorMessage: Exhausted IP Pools}}, expect: {status: InProgress, reason: Grace}}
  - {at: 30s, expect: {status: Failed, messageContains: Exhausted}}
  - patch: {status: {errorMessage: null, address: {name: pool-192-0-2-9}}}
    expect: {status: Current, messageContains: pool-192-0-2-9}

# Recorded from the address manager. The pool grew 11 seconds after the error, which stayed until the claim was made anew.
- name: a claim on an exhausted pool
  recording: life.jsonl
  spans:
  - {from: event 2, before: event 3, never: Current, eventually: {status: Failed, messageContains: Exhausted}}
  - {from: event 4, never: Failed}
  - {from: event 6, before: event 7, always: Current}
