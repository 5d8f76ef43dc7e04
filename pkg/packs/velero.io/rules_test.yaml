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
  - {patch: {status: {phase: Ready, message: null}}, expect: {status: Current}}

- name: a processed deletion can have failed
  object: {apiVersion: velero.io/v1, kind: DeleteBackupRequest, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: InProgress}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Processed}}, expect: {status: Current}}
  - {patch: {status: {errors: [backup not found]}}, expect: {status: Failed, messageContains: backup not found}}
