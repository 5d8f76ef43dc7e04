rules: [rules.yaml]
tests:
- name: "MariaDB: restores, fails and recovers"
  object: {apiVersion: mariadb.mmontes.io/v1alpha1, kind: MariaDB, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: RestoreNotComplete}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Failed, message: no secret}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no secret}}
  - at: 6m
    patch: {status: {conditions: [{type: Ready, status: 'True', reason: StatefulSetReady}]}}
    expect: {status: Current}
- name: an error is dated by Ready
  object: {apiVersion: mariadb.mmontes.io/v1alpha1, kind: MariaDB, metadata: {name: db}}
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: Failed, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
- name: the first status and that with every Pod down are the same
  object: {apiVersion: mariadb.mmontes.io/v1alpha1, kind: MariaDB, metadata: {name: db}}
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: StatefulSetNotReady, message: Not ready}]}}
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  - {at: 12h, expect: {status: Failed, reason: DeadlineExceeded}}
