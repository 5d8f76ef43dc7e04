rules: [rules.yaml]
tests:
- name: "OnePasswordItem: is found after an error"
  object: {apiVersion: onepassword.com/v1, kind: OnePasswordItem, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', message: no such vault}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no such vault}}
  - {at: 3m, patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: an error is dated by its condition
  object:
    apiVersion: onepassword.com/v1
    kind: OnePasswordItem
    metadata: {name: a}
    status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 1m}
