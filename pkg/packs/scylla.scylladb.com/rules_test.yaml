rules: [rules.yaml]
tests:
- name: ScyllaCluster rolls out
  object: {apiVersion: scylla.scylladb.com/v1, kind: ScyllaCluster, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True', message: waiting for rack a}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: rack a}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'False'}, {type: Degraded, status: 'False'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Degraded, status: 'True', message: exceeded quota}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: exceeded quota}}
