# Velero. From vmware-tanzu/velero config/crd and pkg/apis/velero/v1.
# VolumeSnapshotLocation declares a phase that nothing writes, so it has no rule.

# The phases that end in PartiallyFailed are still running, but can no longer succeed.
- &run
  apiVersion: velero.io/v1
  kind: Backup
  lifecycle: true
  failed: valueOr(status.phase, '').contains('Failed')
  current: valueOr(status.phase, '') == 'Completed'
  message: &message >-
    ([valueOr(status.phase, ''), valueOr(status.failureReason, ''), valueOr(status.message, ''),
    valueOr(status.errors, 0) > 0 ? string(status.errors) + ' errors' : ''] + valueOr(status.validationErrors, []))
    .filter(s, s != '').join(': ')
- {<<: *run, kind: Restore}

- &transfer
  <<: *run
  kind: PodVolumeBackup
  failed: valueOr(status.phase, '') in ['Failed', 'Canceled']
- {<<: *transfer, kind: PodVolumeRestore}
- {<<: *transfer, apiVersion: velero.io/v2alpha1, kind: DataUpload}
- {<<: *transfer, apiVersion: velero.io/v2alpha1, kind: DataDownload}

- <<: *run
  kind: Schedule
  suspended: {when: "valueOr(spec.paused, false)", status: Current}
  current: valueOr(status.phase, '') == 'Enabled'

# Validated every minute by default.
- apiVersion: velero.io/v1
  kind: BackupStorageLocation
  lifecycle: true
  failed: valueOr(status.phase, '') == 'Unavailable'
  grace: {period: 3m}
  current: valueOr(status.phase, '') == 'Available'
  message: *message

- apiVersion: velero.io/v1
  kind: BackupRepository
  lifecycle: true
  failed: valueOr(status.phase, '') == 'NotReady'
  grace: {period: 10m}
  current: valueOr(status.phase, '') == 'Ready'
  message: *message

- apiVersion: velero.io/v1
  kind: DeleteBackupRequest
  lifecycle: true
  failed: size(valueOr(status.errors, [])) > 0
  current: valueOr(status.phase, '') == 'Processed'
  message: "([valueOr(status.phase, 'New')] + valueOr(status.errors, [])).join(': ')"
