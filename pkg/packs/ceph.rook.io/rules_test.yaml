rules: [rules.yaml]
tests:
- name: 'Ceph''s health decides once the phase is Ready'
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {phase: Ready, state: Created, observedGeneration: 1}}
    expect: {status: InProgress, messageContains: no Ceph health reported}
  - patch: {status: {ceph: {health: HEALTH_WARN, details: {RECENT_CRASH: {message: 1 crash}}}}}
    expect: {status: Current, messageContains: HEALTH_WARN}
  - patch: {status: {ceph: {details: {OSD_DOWN: {message: 1 osds down}}}}}
    expect: {status: InProgress, reason: Grace, messageContains: '1 osds down'}
  - {at: 10m, expect: {status: Failed}}
  - {patch: {status: {ceph: {health: HEALTH_OK, details: null}}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: generation 2 is not reconciled}}
  - {patch: {status: {ceph: {health: HEALTH_ERR}}}, expect: {status: InProgress, reason: Grace}}
  - {at: 20m, expect: {status: Failed, messageContains: HEALTH_ERR}}
- name: 'an update may take OSDs down, and its error is not hidden by the old generation'
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {metadata: {generation: 2}, status: {observedGeneration: 1, phase: Progressing, state: Creating,
      ceph: {health: HEALTH_WARN, details: {OSD_DOWN: {}}}}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {state: Error, message: unsupported version, conditions: [
      {type: Progressing, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed, messageContains: unsupported version}
- name: a Ready phase does not hide a failed reconcile
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {phase: Ready, state: Created, ceph: {health: HEALTH_OK}, conditions: [
      {type: Progressing, status: 'False', reason: ClusterProgressing, message: no mons,
      lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
    expect: {status: Failed, messageContains: no mons}
- name: an external cluster with its status check disabled
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {phase: Connected, state: Connected}}, expect: {status: InProgress}}
  - {patch: {spec: {healthCheck: {daemonHealth: {status: {disabled: true}}}}}, expect: {status: Current}}
- name: CephBlockPool
  object: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &phases
  - expect: {status: InProgress}
  - {patch: {status: {phase: Progressing}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Ready, observedGeneration: 1}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: generation 2 is not reconciled}}
  - {patch: {status: {phase: Failure}}, expect: {status: InProgress, reason: Grace}}
  - {at: 10m, expect: {status: Failed, messageContains: phase Failure}}
  - {patch: {status: {phase: ReconcileFailed}}, expect: {status: Failed}}
- name: CephFilesystem
  object: {apiVersion: ceph.rook.io/v1, kind: CephFilesystem, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephFilesystemSubVolumeGroup
  object: {apiVersion: ceph.rook.io/v1, kind: CephFilesystemSubVolumeGroup, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephBlockPoolRadosNamespace
  object: {apiVersion: ceph.rook.io/v1, kind: CephBlockPoolRadosNamespace, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephObjectStore
  object: {apiVersion: ceph.rook.io/v1, kind: CephObjectStore, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephObjectStoreUser
  object: {apiVersion: ceph.rook.io/v1, kind: CephObjectStoreUser, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephObjectRealm
  object: {apiVersion: ceph.rook.io/v1, kind: CephObjectRealm, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephObjectZoneGroup
  object: {apiVersion: ceph.rook.io/v1, kind: CephObjectZoneGroup, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephObjectZone
  object: {apiVersion: ceph.rook.io/v1, kind: CephObjectZone, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephNFS
  object: {apiVersion: ceph.rook.io/v1, kind: CephNFS, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephClient
  object: {apiVersion: ceph.rook.io/v1, kind: CephClient, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephRBDMirror
  object: {apiVersion: ceph.rook.io/v1, kind: CephRBDMirror, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephFilesystemMirror
  object: {apiVersion: ceph.rook.io/v1, kind: CephFilesystemMirror, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephBucketTopic
  object: {apiVersion: ceph.rook.io/v1, kind: CephBucketTopic, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephBucketNotification
  object: {apiVersion: ceph.rook.io/v1, kind: CephBucketNotification, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *phases
- name: CephCOSIDriver
  object: {apiVersion: ceph.rook.io/v1, kind: CephCOSIDriver, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: Current, messageContains: no status}

- name: a reconcile that ended well long ago does not date a down OSD
  object:
    apiVersion: ceph.rook.io/v1
    kind: CephCluster
    metadata: {name: a, generation: 1}
    status:
      phase: Ready
      conditions: [{type: Progressing, status: 'False', reason: ProgressingCompleted, lastTransitionTime: '2025-12-01T00:00:00Z'}]
      ceph: {health: HEALTH_WARN, details: {OSD_DOWN: {message: 1 osds down}}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, reason: GraceExpired}}
- name: a long retry does not earn a cluster a new window
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: a}}
  steps:
  - patch: &noQuorum {status: {phase: Progressing, state: Error, conditions: [
      {type: Progressing, status: 'False', reason: ClusterProgressing, message: no mon quorum}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5s, patch: {status: {state: Creating, conditions: [{type: Progressing, status: 'True'}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 15m, patch: *noQuorum, expect: {status: Failed, messageContains: no mon quorum}}
- name: a pool is explained by its cluster
  object: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, metadata: {name: a, namespace: rook}, status: {phase: Progressing}}
  related:
  - {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: main, namespace: rook}, status: {phase: Progressing, message: configuring the mons}}
  expect: {status: InProgress, messageContains: configuring the mons}
- name: the first status of a cluster is Progressing, which an older health poll does not end
  object: &cluster {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: a}}
  patch: {status: {phase: Progressing, state: Creating, conditions: [{type: Progressing, status: 'True', reason: ClusterProgressing}]}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Ready, state: Created, ceph: {health: HEALTH_WARN, details: {TOO_FEW_OSDS: {}}}}},
    expect: {status: InProgress, messageContains: still being made}}
- name: with every Pod down the poll gets no answer
  object: *cluster
  patch: {status: {phase: Ready, ceph: {health: HEALTH_ERR, lastChanged: '2025-12-31T23:58:00Z', details: {error: {message: timed out}}}}}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 8m}
  - {at: 8m, expect: {status: Failed, messageContains: timed out}}
- name: the first status of an object store is Progressing
  object: &store {apiVersion: ceph.rook.io/v1, kind: CephObjectStore, metadata: {name: a, namespace: apps, uid: u1}}
  patch: {status: {phase: Progressing}}
  expect: {status: InProgress}
- name: with every Pod down an object store stays Ready, and its gateway holds it
  object: *store
  patch: {status: {phase: Ready}}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: rook-ceph-rgw-a, namespace: apps, generation: 1, ownerReferences: [{kind: CephObjectStore, name: a, uid: u1}]}
    spec: {replicas: 1}
    status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}
  expect: {status: InProgress, reason: Held, messageContains: rook-ceph-rgw-a}
