rules: [rules.yaml]
tests:
- name: 'a Volume is restored, attached and faulted'
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: detached, robustness: unknown, restoreRequired: true}}, expect: {status: InProgress}}
  - {patch: {status: {restoreRequired: false}}, expect: {status: Current}}
  - patch: {status: {state: attached, robustness: degraded}}
    expect: {status: InProgress, reason: NoMatch, messageContains: degraded}
  - {patch: {status: {robustness: healthy}}, expect: {status: Current}}
  - {patch: {status: {restoreRequired: true, isStandby: true}}, expect: {status: Current}}
  - patch: {status: {robustness: degraded, conditions: [{type: Scheduled, status: 'False', reason: ReplicaSchedulingFailure}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 5m
    patch: {status: {state: detached, robustness: faulted, conditions: null}}
    expect: {status: Failed, messageContains: faulted}

- name: a Node needs its disks
  object: {apiVersion: longhorn.io/v1beta2, kind: Node, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Schedulable, status: 'False'}], diskStatus: {d1: {conditions: [{type: Ready, status: 'True'}]}}}}
    expect: {status: Current}
  - patch: {status: {diskStatus: {d1: {conditions: [{type: Ready, status: 'False', reason: NoDiskInfo, message: d1 is not mounted}]}}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: d1 is not mounted}}

- name: a BackupTarget matters once it has a URL
  object: {apiVersion: longhorn.io/v1beta2, kind: BackupTarget, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {available: false, conditions: [{type: Unavailable, status: 'True', message: cannot list}]}}
    expect: {status: Current}
  - {patch: {spec: {backupTargetURL: 's3://b@r/'}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: cannot list}}
  - {patch: {status: {conditions: [{type: Unavailable, status: 'False'}]}}, expect: {status: InProgress}}
  - {patch: {status: {available: true}}, expect: {status: Current}}

- name: a Backup ends
  object: {apiVersion: longhorn.io/v1beta2, kind: Backup, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: InProgress}}, expect: {status: InProgress}}
  - {patch: {status: {state: Completed}}, expect: {status: Current}}
  - {patch: {status: {state: Error, error: no space}}, expect: {status: Failed, messageContains: no space}}

- name: a Snapshot is taken
  object: {apiVersion: longhorn.io/v1beta2, kind: Snapshot, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {error: engine is down}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: engine is down}}
  - {patch: {status: {error: '', readyToUse: true}}, expect: {status: Current}}

- name: a SystemBackup ends
  object: {apiVersion: longhorn.io/v1beta2, kind: SystemBackup, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: Uploading}}, expect: {status: InProgress}}
  - {patch: {status: {state: Ready}}, expect: {status: Current}}
  - patch: {status: {state: Error, conditions: [{type: Error, status: 'True', reason: Upload, message: timed out}]}}
    expect: {status: Failed, messageContains: timed out}

- name: a SystemRestore ends
  object: {apiVersion: longhorn.io/v1beta2, kind: SystemRestore, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: Restoring}}, expect: {status: InProgress}}
  - {patch: {status: {state: Completed}}, expect: {status: Current}}
  - patch: {status: {state: Error, conditions: [{type: Error, status: 'True', reason: Unpack, message: bad archive}]}}
    expect: {status: Failed, messageContains: bad archive}

- name: a BackingImage needs one copy
  object: {apiVersion: longhorn.io/v1beta2, kind: BackingImage, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {diskFileStatusMap: {d1: {state: in-progress}}}}, expect: {status: InProgress}}
  - patch: {status: {diskFileStatusMap: {d1: {state: failed, message: bad checksum}}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: bad checksum}}
  - {patch: {status: {diskFileStatusMap: {d2: {state: ready}}}}, expect: {status: Current}}

- name: an EngineImage is deployed
  object: {apiVersion: longhorn.io/v1beta2, kind: EngineImage, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: deploying}}, expect: {status: InProgress}}
  - {patch: {status: {state: deployed}}, expect: {status: Current}}
  - {patch: {status: {incompatible: true}}, expect: {status: Failed, messageContains: incompatible}}

- name: an InstanceManager runs
  object: {apiVersion: longhorn.io/v1beta2, kind: InstanceManager, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {currentState: starting}}, expect: {status: InProgress, messageContains: starting}}
  - {patch: {status: {currentState: running}}, expect: {status: Current}}
  - {patch: {status: {currentState: error}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed}}
  - {patch: {status: {currentState: unknown}}, expect: {status: Failed}}

- name: a ShareManager may be idle
  object: {apiVersion: longhorn.io/v1beta2, kind: ShareManager, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: stopped}}, expect: {status: Current}}
  - {patch: {status: {state: starting}}, expect: {status: InProgress, messageContains: starting}}
  - {patch: {status: {state: error}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed}}
- name: a volume that cannot be scheduled is dated by its condition
  object:
    apiVersion: longhorn.io/v1beta2
    kind: Volume
    metadata: {name: a}
    status: {state: detached, conditions: [{type: Scheduled, status: 'False', lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  expect: &dated {status: InProgress, reason: Grace, requeueAfter: 4m}
- name: a node names the first of its bad disks, and is dated by it
  object:
    apiVersion: longhorn.io/v1beta2
    kind: Node
    metadata: {name: a}
    status:
      conditions: [{type: Ready, status: 'True'}]
      diskStatus:
        sdc: {conditions: [{type: Ready, status: 'False', message: gone}]}
        sdb: {conditions: [{type: Ready, status: 'False', message: changed, lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  expect: {<<: *dated, messageContains: '2 disk(s) not ready, such as sdb: changed'}
- name: a backup target that has just been given a URL is not failed for having had none
  object:
    apiVersion: longhorn.io/v1beta2
    kind: BackupTarget
    metadata: {name: default}
    spec: {backupTargetURL: 's3://backups@eu/'}
    status: {conditions: [{type: Unavailable, status: 'True', message: backup target URL is empty}]}
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Unavailable, status: 'True', message: denied, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
    restart: true
    expect: *dated
- name: a healthy volume needs no local replica, but does need its new size and engine
  object:
    apiVersion: longhorn.io/v1beta2
    kind: Volume
    metadata: {name: a}
    spec: {image: 'engine:1'}
    status:
      state: attached
      robustness: healthy
      currentImage: 'engine:1'
      conditions: [{type: Scheduled, status: 'False', reason: LocalReplicaSchedulingFailure}]
  steps:
  - expect: {status: Current}
  - {patch: {status: {expansionRequired: true}}, expect: {status: InProgress, messageContains: expanding}}
  - {patch: {spec: {image: 'engine:2'}, status: {expansionRequired: false}}, expect: {status: InProgress, messageContains: upgrading}}
  - {patch: {status: {currentImage: 'engine:2'}}, expect: {status: Current}}
- name: a rebuild is dated by lastDegradedAt
  object:
    apiVersion: longhorn.io/v1beta2
    kind: Volume
    metadata: {name: a}
    status: {state: attached, robustness: degraded, lastDegradedAt: '2025-12-31T13:00:00Z'}
  steps:
  - expect: {status: InProgress, requeueAfter: 1h}
  - {at: 1h, expect: {status: Failed, reason: DeadlineExceeded}}
