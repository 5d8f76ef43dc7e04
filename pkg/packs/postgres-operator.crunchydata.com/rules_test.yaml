rules: [rules.yaml]
tests:
- name: PostgresCluster needs every replica
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 1}, spec: {instances: [{name: db, replicas: 2}]}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {observedGeneration: 1, instances: [{name: db, replicas: 2, readyReplicas: 1, updatedReplicas: 2}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: not all instances}
  - patch: {status: {instances: [{name: db, replicas: 2, readyReplicas: 2, updatedReplicas: 2}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: ProxyAvailable, status: 'False'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: PgBouncer}
  - patch: {status: {conditions: [{type: PGBackRestoreProgressing, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: restore}
  - patch: {metadata: {generation: 2}, status: {conditions: null}}
    expect: {status: InProgress, reason: NoMatch, messageContains: this generation}
  - patch: {status: {conditions: [{type: PersistentVolumeResizing, status: 'False', reason: Forbidden, message: cannot be resized, observedGeneration: 2}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: cannot be resized}}
  - patch: {spec: {paused: true}, status: {conditions: [{type: Progressing, status: 'False', reason: Paused}]}}
    expect: {status: Current, reason: Suspended}
  - {patch: {metadata: {generation: 3}}, expect: {status: InProgress}}
  - {patch: {metadata: {generation: 2}, status: {conditions: [{type: ProxyAvailable, status: 'False'}]}}, expect: {status: InProgress}}
  - patch: {spec: {paused: false, shutdown: true}}
    expect: {status: InProgress, reason: Suspended, messageContains: shut down}

- name: PGUpgrade ends
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PGUpgrade, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Progressing, status: 'False', reason: PGClusterNotShutdown}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: NotShutdown}
  - patch: {status: {conditions: [{type: Progressing, status: 'False', reason: PGUpgradeInvalid}]}}
    expect: {status: Failed}
  - patch: {status: {conditions: [{type: Succeeded, status: 'False', message: the Job failed}]}}
    expect: {status: Failed, messageContains: the Job failed}
  - {patch: {status: {conditions: [{type: Succeeded, status: 'True'}]}}, expect: {status: Current}}
- name: a PostgresCluster from its first status to every Pod down
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 1}, spec: {instances: [{name: db}]}}
  steps:
  - {patch: {status: {observedGeneration: 1, instances: [{name: db}]}}, expect: {status: InProgress}}
  - {patch: {status: {instances: [{name: db, replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}}, expect: {status: Current}}
  - {patch: {status: {instances: [{name: db, replicas: 1, updatedReplicas: 1}]}}, expect: {status: InProgress}}
