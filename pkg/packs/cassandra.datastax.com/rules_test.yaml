rules: [rules.yaml]
tests:
- name: CassandraDatacenter is updated
  object: {apiVersion: cassandra.datastax.com/v1beta1, kind: CassandraDatacenter, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {observedGeneration: 1, cassandraOperatorProgress: Ready, conditions: [{type: Ready, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: RollingRestart, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: RollingRestart}
  - patch: {metadata: {generation: 2}, status: {conditions: [{type: Ready, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Valid, status: 'False', reason: pvcResizeFailed}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: pvcResizeFailed}}
  - {patch: {spec: {stopped: true}}, expect: {status: InProgress, reason: Suspended}}
- name: from the first status, through a lost quorum, to every Pod down
  object: {apiVersion: cassandra.datastax.com/v1beta1, kind: CassandraDatacenter, metadata: {name: a, uid: u, generation: 1}}
  steps:
  - {patch: {status: {cassandraOperatorProgress: Updating}}, expect: {status: InProgress}}
  - patch: {status: {observedGeneration: 1, cassandraOperatorProgress: Ready, conditions: [
      &ready {type: Ready, status: 'True'}, {type: Healthy, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    restart: true
    expect: {status: Failed, reason: GraceExpired, messageContains: not healthy}
  - {patch: {status: {conditions: [*ready, {type: Healthy, status: 'True'}]}}, expect: {status: Current}}
  - related:
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: a, generation: 1, ownerReferences: [{kind: CassandraDatacenter, name: a, uid: u}]}
      status: {observedGeneration: 1, replicas: 1}
    expect: {status: InProgress, reason: Held}
