rules: [rules.yaml]
tests:
- name: InnoDBCluster needs every instance
  object: {apiVersion: mysql.oracle.com/v2, kind: InnoDBCluster, metadata: {name: a, generation: 1}, spec: {instances: 3}}
  steps:
  - patch: {status: {cluster: {status: ONLINE, onlineInstances: 1, lastProbeTime: '2026-01-01T00:00:00Z'}}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '1 of 3'}
  - {patch: {status: {cluster: {onlineInstances: 3}}}, expect: {status: Current}}
  - {patch: {status: {cluster: {status: NO_QUORUM}}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {cluster: {status: INVALID}}}, expect: {status: Failed}}

- name: MySQLBackup ends
  object: {apiVersion: mysql.oracle.com/v2, kind: MySQLBackup, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {status: Running}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {status: Completed}}, expect: {status: Current}}
  - {patch: {status: {status: Error}}, expect: {status: Failed}}
- name: the first status of an InnoDBCluster is PENDING
  object: &cluster {apiVersion: mysql.oracle.com/v2, kind: InnoDBCluster, metadata: {name: a, uid: u1}, spec: {instances: 3}}
  patch: {status: {cluster: {status: PENDING, onlineInstances: 0, lastProbeTime: '2025-12-31T20:00:00Z'}}}
  expect: {status: InProgress, reason: NoMatch}
- name: an InnoDBCluster with every Pod down is dated by its last probe
  object: *cluster
  patch: {status: {cluster: {status: UNKNOWN, onlineInstances: 0, lastProbeTime: '2025-12-31T23:59:00Z'}}}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
  - {at: 4m, restart: true, expect: {status: Failed, reason: GraceExpired}}
- name: an InnoDBCluster that has not been probed since it lost its Pods is held
  object: *cluster
  patch: {status: {cluster: {status: ONLINE, onlineInstances: 3, lastProbeTime: '2025-12-31T20:00:00Z'}}}
  related:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: a, ownerReferences: [{kind: InnoDBCluster, name: a, uid: u1}]}
    spec: {replicas: 3}
    status: {replicas: 3, updatedReplicas: 3}
  expect: {status: InProgress, reason: Held}
