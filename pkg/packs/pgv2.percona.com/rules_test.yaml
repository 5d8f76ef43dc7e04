rules: [rules.yaml]
tests:
- name: PerconaPGCluster starts and is paused
  object: {apiVersion: pgv2.percona.com/v2, kind: PerconaPGCluster, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {state: initializing, postgres: {ready: 1, size: 3}}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '1 of 3'}
  - {patch: {status: {state: ready}}, expect: {status: Current}}
  - {patch: {status: {state: paused}}, expect: {status: InProgress, reason: Suspended}}

- name: PerconaPGBackup ends
  object: {apiVersion: pgv2.percona.com/v2, kind: PerconaPGBackup, metadata: {name: a, generation: 1}}
  steps: &perconaPGBackup1
  - {patch: {status: {state: Running}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: Succeeded}}, expect: {status: Current}}
  - {patch: {status: {state: Failed}}, expect: {status: Failed}}
- name: PerconaPGRestore ends
  object: {apiVersion: pgv2.percona.com/v2, kind: PerconaPGRestore, metadata: {name: a, generation: 1}}
  steps: *perconaPGBackup1
- name: the first status of a PerconaPGCluster counts no instance
  object: &cluster {apiVersion: pgv2.percona.com/v2, kind: PerconaPGCluster, metadata: {name: a}, spec: {instances: [{name: main, replicas: 2}]}}
  patch: {status: {state: initializing, postgres: {ready: 0, size: 0}}}
  expect: {status: InProgress, reason: NoMatch}
- name: a PerconaPGCluster with every Pod down is initializing again
  object: *cluster
  patch: {status: {state: initializing, postgres: {ready: 0, size: 2}}}
  expect: {status: InProgress, messageContains: 0 of 2}
- name: a PerconaPGCluster is not ready at its old size
  object: *cluster
  patch: {status: {state: ready, postgres: {ready: 2, size: 2, instances: [{name: main, ready: 2, size: 2}]}}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {instances: [{name: main, replicas: 3}]}}, expect: {status: InProgress, messageContains: another number}}
  - {patch: {spec: {instances: [{name: main, replicas: 2}, {name: reports}]}}, expect: {status: InProgress}}
