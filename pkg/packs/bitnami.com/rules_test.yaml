rules: [rules.yaml]
tests:
- name: SealedSecret
  object: {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {observedGeneration: 1, conditions: [
      {type: Synced, status: 'False', message: no key could decrypt, lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 20s, expect: {status: Failed, messageContains: no key could decrypt}}
  - {patch: {status: {conditions: [{type: Synced, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: StaleGeneration}}
