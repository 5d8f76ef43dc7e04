# Velero: github.com/vmware-tanzu/velero at d30d389b5, pkg/apis/velero and the schedule, storage location and
# repository controllers in pkg/controller.
# Basis: source
#
# VolumeSnapshotLocation declares a phase that nothing writes, so it has no rule. A Backup's `expiration` is when
# Velero may delete it, and it can be restored until then. No status says when a failure began.

# The phases that end in PartiallyFailed are still running, but can no longer succeed.
- &run
  apiVersion: velero.io/v1
  kind: Backup
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '') == '' ? 'New' : status.phase"}
  failed: variables.phase.contains('Failed')
  current: variables.phase == 'Completed'
  message: >-
    ([variables.phase, valueOr(status.failureReason, ''), valueOr(status.message, ''),
    valueOr(status.errors, 0) > 0 ? string(status.errors) + ' errors' : ''] + valueOr(status.validationErrors, []))
    .filter(s, s != null && s != '').join(': ')
- {<<: *run, kind: Restore}

- &transfer
  <<: *run
  kind: PodVolumeBackup
  failed: variables.phase in ['Failed', 'Canceled']
- {<<: *transfer, kind: PodVolumeRestore}
- {<<: *transfer, apiVersion: velero.io/v2alpha1, kind: DataUpload}
- {<<: *transfer, apiVersion: velero.io/v2alpha1, kind: DataDownload}

# A paused schedule is never looked at. Just after an edit, the failed validation is still that of the previous spec.
- <<: *run
  kind: Schedule
  suspended: {when: "valueOr(spec.paused, false)", status: Current}
  grace: {period: 30s}
  current: variables.phase == 'Enabled'

# Validated every minute by default, and not sooner after an edit.
- <<: *run
  kind: BackupStorageLocation
  failed: variables.phase == 'Unavailable'
  grace: {period: 3m}
  current: variables.phase == 'Available'

# Tried again every 5m.
- <<: *run
  kind: BackupRepository
  failed: variables.phase == 'NotReady'
  grace: {period: 6m}
  current: variables.phase == 'Ready'

- <<: *run
  kind: DeleteBackupRequest
  failed: size(valueOr(status.errors, [])) > 0
  current: variables.phase == 'Processed'
  message: "([variables.phase] + valueOr(status.errors, [])).join(': ')"
