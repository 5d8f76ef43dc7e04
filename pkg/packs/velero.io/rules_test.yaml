rules: [rules.yaml]
tests:
- name: a Backup ends
  object: {apiVersion: velero.io/v1, kind: Backup, metadata: {name: a, generation: 1}}
  steps: &backupSteps
  - {patch: {status: {phase: Finalizing}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Completed, warnings: 1}}, expect: {status: Current}}
  - patch: {status: {phase: FinalizingPartiallyFailed, errors: 2}}
    expect: {status: Failed, messageContains: '2 errors'}
  - patch: {status: {phase: FailedValidation, validationErrors: [no location]}}
    expect: {status: Failed, messageContains: no location}
- name: a Restore ends
  object: {apiVersion: velero.io/v1, kind: Restore, metadata: {name: a, generation: 1}}
  steps: *backupSteps

- name: a PodVolumeBackup ends
  object: {apiVersion: velero.io/v1, kind: PodVolumeBackup, metadata: {name: a, generation: 1}}
  steps: &podVolumeBackupSteps
  - {patch: {status: {phase: Prepared}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Completed}}, expect: {status: Current}}
  - patch: {status: {phase: Canceled, message: node restarted}}
    expect: {status: Failed, messageContains: node restarted}
- name: a PodVolumeRestore ends
  object: {apiVersion: velero.io/v1, kind: PodVolumeRestore, metadata: {name: a, generation: 1}}
  steps: *podVolumeBackupSteps
- name: a DataUpload ends
  object: {apiVersion: velero.io/v2alpha1, kind: DataUpload, metadata: {name: a, generation: 1}}
  steps: *podVolumeBackupSteps
- name: a DataDownload ends
  object: {apiVersion: velero.io/v2alpha1, kind: DataDownload, metadata: {name: a, generation: 1}}
  steps: *podVolumeBackupSteps

- name: a Schedule is validated and paused
  object: {apiVersion: velero.io/v1, kind: Schedule, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Enabled}}, expect: {status: Current}}
  - {patch: {spec: {paused: true}}, expect: {status: Current, reason: Suspended}}
  - patch: {status: {phase: FailedValidation, validationErrors: [bad schedule]}}
    expect: {status: InProgress, reason: Suspended}
  # The same edit may have mended the schedule.
  - {patch: {spec: {paused: false}}, expect: {status: InProgress, reason: Grace}}
  - {at: 30s, expect: {status: Failed, messageContains: bad schedule}}

- name: a storage location is validated again
  object: {apiVersion: velero.io/v1, kind: BackupStorageLocation, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Unavailable, message: no such bucket}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: no such bucket}}
  - {patch: {status: {phase: Available, message: null}}, expect: {status: Current}}

- name: a repository is prepared
  object: {apiVersion: velero.io/v1, kind: BackupRepository, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: New}}, expect: {status: InProgress}}
  - {patch: {status: {phase: NotReady, message: cannot connect}}, expect: {status: InProgress, reason: Grace}}
  - {at: 10m, expect: {status: Failed, messageContains: cannot connect}}
  - {patch: {status: {phase: Ready, message: null}}, expect: {status: Current, warns: false}}
- name: a repository warns only of its last maintenance
  object: {apiVersion: velero.io/v1, kind: BackupRepository, metadata: {name: a}, status: {phase: Ready}}
  related: []
  steps:
  - {patch: {status: {recentMaintenance: [{result: Succeeded}, {result: Failed}]}}, expect: {status: Current, warns: true}}
  - {patch: {status: {recentMaintenance: [{result: Failed}, {result: Succeeded}]}}, expect: {status: Current, warns: false}}

- name: a processed deletion can have failed
  object: {apiVersion: velero.io/v1, kind: DeleteBackupRequest, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: InProgress}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Processed}}, expect: {status: Current}}
  - {patch: {status: {errors: [backup not found]}}, expect: {status: Failed, messageContains: backup not found}}

# Recorded from the server. Repeats are left out, as are fields that the rules do not read.
- name: backups, restores and deletions that succeed and fail
  recording: runs.jsonl
  spans:
  - {object: Backup/velero/first, before: event 12, always: InProgress}
  - {object: Backup/velero/first, from: event 12, always: Current}
  - {object: Backup/velero/nowhere, from: event 11, always: {status: Failed, messageContains: not found}}
  - {object: Backup/velero/meanwhile, from: event 33, always: {status: Failed, messageContains: Unavailable}}
  - {object: Backup/velero/partial, from: event 38, always: [InProgress, NotFound]}
  - {object: Restore/velero/again, from: event 13, before: event 21, always: InProgress}
  - {object: Restore/velero/again, from: event 21, always: Failed}
  - {object: Restore/velero/nothing, from: event 23, always: {status: Failed, messageContains: can't find backup}}
  - {object: Restore/velero/second, from: event 42, before: event 48, always: InProgress}
  - {object: Restore/velero/second, from: event 48, always: Current}
  - {object: DeleteBackupRequest/velero/refused, from: event 35, always: {status: Failed, messageContains: cannot delete}}
  - {object: DeleteBackupRequest/velero/partial, from: event 36, never: Failed, eventually: Current}

- name: one schedule is broken by an edit, mended and paused, and another's backups fail until it is mended
  recording: schedules.jsonl
  spans:
  - {object: Schedule/velero/nightly, from: event 2, before: event 6, always: Current}
  - {object: Schedule/velero/nightly, from: event 7, before: event 13, never: Current, eventually: {status: Failed, messageContains: invalid schedule}}
  - {object: Schedule/velero/nightly, from: event 13, before: event 14, always: InProgress}
  - {object: Schedule/velero/nightly, from: event 14, always: Current}
  - {object: Schedule/velero/idle, from: event 5, before: 2h, always: {status: Current, reason: Suspended}}
  - {object: Schedule/velero/broken, from: event 12, before: event 16, always: {status: Current, messageContains: FailedValidation}}
  - {object: Schedule/velero/broken, from: event 38, always: Current, never: {messageContains: warning}}

- name: a location is edited to a missing bucket, mended, and then loses its server for seven minutes
  recording: location.jsonl
  spans:
  - {object: &location BackupStorageLocation/velero/default, before: event 2, always: InProgress}
  - {object: *location, from: event 2, before: event 11, always: Current}
  - {object: *location, from: event 11, before: event 18, never: Current}
  - {object: *location, from: event 18, before: event 23, always: Current}
  # Each validation raises the generation, and must not renew the window for ever.
  - {object: *location, from: event 23, before: event 29, never: Current, eventually: Failed}
  - {object: *location, from: event 29, always: Current}
  - {object: &shop BackupRepository/velero/shop, from: event 5, before: event 9, always: Current}
  - {object: *shop, from: event 10, before: event 16, always: {reason: Grace, messageContains: bucket does not exist}}
  - {object: *shop, from: event 19, always: {status: Current, messageContains: last maintenance failed}}
  - {object: BackupRepository/velero/orphan, from: event 4, before: 2h, never: Current, eventually: {reason: DeadlineExceeded}}
