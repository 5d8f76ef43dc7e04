rules: [rules.yaml]
tests:
- name: Order
  object: {apiVersion: acme.cert-manager.io/v1, kind: Order, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &order
  - expect: {status: InProgress}
  - {patch: {status: {state: ready}}, expect: {status: InProgress}}
  - {patch: {status: {state: valid}}, expect: {status: Current}}
  - patch: {status: {state: invalid, reason: wrong TXT record}}
    expect: {status: Failed, messageContains: 'invalid: wrong TXT record'}
  - {patch: {status: {state: errored}}, expect: {status: Failed}}
  - {patch: {status: {state: expired}}, expect: {status: Failed}}
- name: Challenge
  object: {apiVersion: acme.cert-manager.io/v1, kind: Challenge, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *order
