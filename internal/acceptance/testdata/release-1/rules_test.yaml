# Every test key of this release.
rules: [rules.yaml]
packs: [metal3.io]
tests:
- name: a timeline
  start: '2026-02-01T00:00:00Z'
  file: widget.yaml
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 10m, messageContains: '2026-02-01T00:10:00Z'}
  - {at: 10m, expect: {status: Failed}}
  - {at: 11m, restart: true, expect: {status: InProgress, requeueAfter: 10m}}
  - {at: 12m, recreate: true, expect: {status: InProgress, requeueAfter: 10m}}
  - {at: 13m, patch: {status: {errors: null, conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: one look
  object: {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost}
  patch: {metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}}
  expect: {status: Terminating}
