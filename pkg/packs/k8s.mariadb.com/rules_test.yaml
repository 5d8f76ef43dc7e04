rules: [rules.yaml]
tests:
- name: "MariaDB: starts and awaits an update"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Ready, status: 'True', reason: Initializing, message: Initialized}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: InitError, message: init job failed}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 1m
    patch: {status: {conditions: [{type: Ready, status: 'True', reason: PendingUpdate, message: Pending update}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: Pending update}
  - {at: 2m, patch: {spec: {updateStrategy: {type: OnDelete}}}, expect: {status: Current}}
- name: "MariaDB: fails, recovers and is suspended"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: demo, generation: 1}}
  steps: &mariadb
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: StatefulSetNotReady}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Failed, message: no secret}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: no secret}}
  - at: 11m
    patch: {status: {conditions: [{type: Ready, status: 'True', reason: StatefulSetReady}]}}
    expect: {status: Current}
  - at: 12m
    patch: {status: {conditions: [{type: Ready, status: 'False', reason: Suspended}]}}
    expect: {status: InProgress, reason: Suspended}
- name: "MaxScale: fails, recovers and is suspended"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MaxScale, metadata: {name: demo, generation: 1}}
  steps: *mariadb
- name: "Database: outlasts a slow server start"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: Database, metadata: {name: demo, generation: 1}}
  steps: &database
  - {expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Failed, message: MariaDB not ready}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: MariaDB not ready}}
  - at: 11m
    patch: {status: {conditions: [{type: Ready, status: 'True', reason: Created}]}}
    expect: {status: Current}
- name: "User: outlasts a slow server start"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: User, metadata: {name: demo, generation: 1}}
  steps: *database
- name: "Grant: outlasts a slow server start"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: Grant, metadata: {name: demo, generation: 1}}
  steps: *database
- name: "Connection: a failed check has the reason Healthy"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: Connection, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Healthy, message: failed to connect}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: failed to connect}}
  - at: 11m
    patch: {status: {conditions: [{type: Ready, status: 'True', reason: Healthy}]}}
    expect: {status: Current}
- name: "Backup: runs on a schedule"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: Backup, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Complete, status: 'False', reason: CronJobScheduled, message: Scheduled}]}}
    expect: {status: Current}
  - at: 1m
    patch: {status: {conditions: [{type: Complete, status: 'False', reason: CronJobScheduled, message: Failed}]}}
    expect: {status: Failed, messageContains: Failed}
  - {at: 2m, patch: {spec: {schedule: {suspend: true}}}, expect: {status: InProgress, reason: Suspended}}
- name: "Backup: a failed Job is complete but not healthy"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: Backup, metadata: {name: demo, generation: 1}}
  steps: &backup
  - patch: {status: {conditions: [{type: Complete, status: 'False', reason: Failed, message: no server}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no server}
  - at: 1m
    patch: {status: {conditions: [{type: Complete, status: 'False', reason: JobRunning, message: Running}]}}
    expect: {status: InProgress, reason: NoMatch}
  - at: 2m
    patch: {status: {conditions: [{type: Complete, status: 'True', reason: JobFailed, message: Failed}]}}
    expect: {status: Failed}
  - at: 3m
    patch: {status: {conditions: [{type: Complete, status: 'True', reason: JobComplete, message: Success}]}}
    expect: {status: Current}
  - {at: 4m, patch: {spec: {schedule: {suspend: true}}}, expect: {status: Current, reason: Suspended}}
- name: "PhysicalBackup: a failed Job is complete but not healthy"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: PhysicalBackup, metadata: {name: demo, generation: 1}}
  steps: *backup
- name: "SqlJob: a failed Job is complete but not healthy"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: SqlJob, metadata: {name: demo, generation: 1}}
  steps: *backup
- name: "Restore: a failed Job is complete but not healthy"
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: Restore, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Complete, status: 'False', reason: Failed, message: no backup}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no backup}
  - at: 1m
    patch: {status: {conditions: [{type: Complete, status: 'False', reason: JobRunning, message: Running}]}}
    expect: {status: InProgress, reason: NoMatch}
  - at: 2m
    patch: {status: {conditions: [{type: Complete, status: 'True', reason: JobFailed, message: Failed}]}}
    expect: {status: Failed}
  - at: 3m
    patch: {status: {conditions: [{type: Complete, status: 'True', reason: JobComplete, message: Success}]}}
    expect: {status: Current}
- name: a cordoned server is paused on purpose
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: db}}
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: Cordoned, message: Cordoned}]}}
  expect: {status: InProgress, reason: Suspended}
- name: a client is dated by its condition, and names its server
  object:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: User
    metadata: {name: a, namespace: apps}
    spec: {mariaDbRef: {name: db, waitForIt: true}}
    status: {conditions: [{type: Ready, status: 'False', reason: Failed, lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  related:
  - apiVersion: k8s.mariadb.com/v1alpha1
    kind: MariaDB
    metadata: {name: db, namespace: apps}
    status: {conditions: [{type: Ready, status: 'False', reason: Initializing, message: Initializing}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 9m, messageContains: Initializing}
- name: a scheduled run of an earlier spec does not fail the edit that mends it
  object: &scheduled
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: Backup
    metadata:
      name: a
      generation: 2
      managedFields: [{manager: kubectl, time: '2025-12-30T00:00:00Z', fieldsV1: {'f:spec': {}}}]
    spec: {schedule: {cron: '0 3 * * *'}}
    status:
      conditions: [{type: Complete, status: 'False', reason: CronJobScheduled, message: Failed, lastTransitionTime: '2025-12-31T03:00:00Z'}]
  steps: &mended
  - expect: {status: Failed}
  - patch: {metadata: {generation: 3, managedFields: [{manager: kubectl, time: '2026-01-01T00:00:00Z', fieldsV1: {'f:spec': {}}}]}}
    expect: {status: Current, messageContains: the spec has changed since}
- name: nor does a scheduled PhysicalBackup's
  object: *scheduled
  patch:
    kind: PhysicalBackup
    status: {conditions: [{type: Complete, status: 'True', reason: JobFailed, message: Failed, lastTransitionTime: '2025-12-31T03:00:00Z'}]}
  steps: *mended
- name: a server's error is dated by Ready, unless longer work is under way
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: db}}
  steps:
  - patch: {status: {conditions: [&erring {type: Ready, status: 'False', reason: Failed, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
    expect: {status: InProgress, reason: Grace, requeueAfter: 9m}
  - restart: true
    patch: {status: {conditions: [*erring, {type: BackupRestored, status: 'False'}]}}
    expect: {status: InProgress, reason: Grace, requeueAfter: 10m}
- name: a server from its first status, through scaling, to every Pod down
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: db}, spec: {replicas: 3}}
  steps:
  - patch: {status: {currentPrimary: db-0, conditions: [&notReady {type: Ready, status: 'False', reason: StatefulSetNotReady, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {status: {replicas: 3, conditions: [{type: Ready, status: 'True', reason: StatefulSetReady}]}}, expect: {status: Current}}
  - {patch: {spec: {replicas: 5}}, expect: {status: InProgress, messageContains: 3 of 5 replicas ready}}
  - {at: 1h, restart: true, patch: {status: {replicas: null, conditions: [*notReady]}}, expect: {status: Failed, reason: GraceExpired}}
- name: a server that is scaled to zero is not failed
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: db}, spec: {replicas: 0}, status: {conditions: [*notReady]}}
  expect: {status: InProgress, reason: Suspended}
