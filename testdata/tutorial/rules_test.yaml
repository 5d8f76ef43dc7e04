rules: [rules.yaml]
tests:
- name: a lost connection fails after five minutes, and recovery shows at once
  file: database.yaml
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 5m}
  - at: 5m
    expect: {status: Failed, messageContains: does not answer}
  - at: 6m
    patch: {status: {conditions: [{type: Ready, status: 'True'}]}}
    expect: {status: Current}
- name: an invalid spec gets no window
  file: database.yaml
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: InvalidSpec}]}}
  expect: {status: Failed}
- name: a new database is in progress
  object: {apiVersion: example.com/v1, kind: Database}
  expect: {status: InProgress, reason: NoStatus}
