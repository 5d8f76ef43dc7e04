rules: [rules.yaml]
tests:
- name: a scheduled backup
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &scheduled
  - {patch: {spec: {paused: true}}, expect: {status: InProgress}}
  - patch: {spec: {paused: false}, status: {conditions: [
      {type: Synchronizing, status: 'False', reason: Error, message: no such PVC}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no such PVC}
  - patch: {status: {conditions: [{type: Synchronizing, status: 'True', reason: SyncInProgress}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {lastSyncTime: '2026-01-01T00:00:00Z'}}, expect: {status: Current}}
  - {at: 10m, patch: {status: {latestMoverStatus: {result: Successful}}}, expect: {status: Current}}
  - {patch: {status: {latestMoverStatus: {result: Failed}}}, expect: {status: InProgress, reason: Grace}}
  - {at: 20m, expect: {status: Failed, messageContains: mover job failed}}
  - {patch: {spec: {paused: true}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {latestMoverStatus: {result: Successful}}}, expect: {status: Current, reason: Suspended}}
- name: a scheduled restore
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationDestination, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *scheduled
- name: a manual restore waits for its own trigger
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationDestination, metadata: {name: a, namespace: apps, generation: 1}, spec: {trigger: {manual: second}}}
  steps:
  - {patch: {status: {lastManualSync: first, lastSyncTime: '2025-01-01T00:00:00Z'}}, expect: {status: InProgress}}
  - {patch: {spec: {paused: true}}, expect: {status: InProgress}}
  - {patch: {spec: {paused: false}, status: {lastManualSync: second}}, expect: {status: Current}}
- name: an rsync destination is Current once it listens
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationDestination, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {rsyncTLS: {address: 192.0.2.1}, conditions: [{type: Synchronizing, status: 'True'}]}}
    expect: {status: Current}
- name: Syncthing is Current once it has an address
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {syncthing: {address: 'tcp://192.0.2.1:22000'}, conditions: [
      {type: Synchronizing, status: 'True'}]}}
    expect: {status: Current}
- name: an error during a sync is dated by its condition, and one between syncs is not
  object:
    apiVersion: volsync.backube/v1alpha1
    kind: ReplicationSource
    metadata: {name: a}
    status:
      lastSyncTime: '2025-12-31T00:00:00Z'
      lastSyncStartTime: '2025-12-31T23:50:00Z'
      conditions: [{type: Synchronizing, status: 'False', reason: Error, lastTransitionTime: '2025-12-31T23:59:00Z'}]
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 9m}
  - {restart: true, patch: {status: {lastSyncStartTime: null}}, expect: {status: InProgress, reason: Grace, requeueAfter: 10m}}
