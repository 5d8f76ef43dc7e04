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
  - {at: 1m, expect: {status: Failed, messageContains: pvcResizeFailed}}
  - {patch: {spec: {stopped: true}}, expect: {status: InProgress, reason: Suspended}}
