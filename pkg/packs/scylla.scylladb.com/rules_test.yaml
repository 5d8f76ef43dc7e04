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
  - {at: 10m, expect: {status: Failed, messageContains: exceeded quota}}
- name: the first status of a ScyllaCluster is no outage, however old
  object: &cluster {apiVersion: scylla.scylladb.com/v1, kind: ScyllaCluster, metadata: {name: a, creationTimestamp: '2025-12-01T00:00:00Z'}}
  patch:
    status:
      conditions:
      - &unready {type: Available, status: 'False', reason: MembersNotReady, message: Only 0 out of 3 member(s) are ready, lastTransitionTime: '2025-12-01T00:00:01Z'}
      - &progressing {type: Progressing, status: 'True'}
  expect: {status: InProgress, reason: NoMatch}
- name: a ScyllaCluster with every Pod down fails
  object: *cluster
  patch: {status: {conditions: [{<<: *unready, lastTransitionTime: '2025-12-31T20:00:00Z'}, *progressing]}}
  expect: {status: Failed, reason: GraceExpired, messageContains: Only 0 out of 3}
