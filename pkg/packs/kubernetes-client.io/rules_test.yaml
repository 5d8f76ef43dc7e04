rules: [rules.yaml]
tests:
- name: ExternalSecret
  object: {apiVersion: kubernetes-client.io/v1, kind: ExternalSecret, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {observedGeneration: 1, status: 'ERROR, access denied'}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: access denied}}
  - {patch: {status: {status: SUCCESS}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: StaleGeneration}}
