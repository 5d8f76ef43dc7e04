rules: [rules.yaml]
tests:
- name: SealedSecret
  object: {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {observedGeneration: 1, conditions: [
      {type: Synced, status: 'False', message: no key could decrypt, lastTransitionTime: '2025-12-31T23:59:55Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {restart: true, at: 5s, expect: {status: Failed, messageContains: no key could decrypt}}
  - {patch: {status: {conditions: [{type: Synced, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: StaleGeneration}}

# Recorded from the controller, without the sealed data.
- name: sealed, edited, sealed for the wrong namespace, mended and deleted
  recording: life.jsonl
  spans:
  - {object: SealedSecret/sealed/db, before: event 6, never: Failed, eventually: {status: Current, messageContains: unsealed}}
  - {object: SealedSecret/sealed/db, from: event 5, before: event 10, never: Current}
  - {object: SealedSecret/sealed/db, from: 22s, before: event 7, always: {status: Failed, messageContains: no key could decrypt}}
  - {object: SealedSecret/sealed/db, from: event 10, before: event 13, always: Current}
  # The Secret that was in its way was deleted after 40 seconds, and the controller did not try again.
  - {object: SealedSecret/sealed/taken, from: 75s, before: event 14, always: Failed}
