# Velero: github.com/vmware-tanzu/velero at d30d389b5, pkg/apis/velero and the schedule, storage location and
# repository controllers in pkg/controller.
# In the recordings the server, its AWS plugin, MinIO and the API server were real. No Pod ran, and so no node agent.
# Basis: recording (Velero d30d389b5)
#
# VolumeSnapshotLocation declares a phase that nothing writes, so it has no rule. A Backup's `expiration` is when
# Velero may delete it, and it can be restored until then. No status says when a failure began.

# The phases that end in PartiallyFailed are still running, but can no longer succeed.
# Audit lasts: a run may wait in the queue, and then take days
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

# Audit lasts: a transfer takes as long as its volume is large
# Basis: source
- &transfer
  <<: *run
  kind: PodVolumeBackup
  failed: variables.phase in ['Failed', 'Canceled']
# Basis: source
- {<<: *transfer, kind: PodVolumeRestore}
# Basis: source
- {<<: *transfer, apiVersion: velero.io/v2alpha1, kind: DataUpload}
# Basis: source
- {<<: *transfer, apiVersion: velero.io/v2alpha1, kind: DataDownload}

# A paused schedule is never looked at. Just after an edit, the failed validation is still that of the previous spec.
- <<: *run
  kind: Schedule
  suspended: {when: "valueOr(spec.paused, false)", status: Current}
  grace: {period: 30s}
  deadline: {after: 1h}
  current: variables.phase == 'Enabled'
  # Enabled only means that the cron expression is valid. A failed backup must not hold back the edit that mends it.
  causes:
  - apiVersion: velero.io/v1
    kind: Backup
    when: valueOr(status.lastBackup, '') != ''
    selector: "{'matchLabels': {'velero.io/schedule-name': metadata.name}}"
    where: timestamp(cause.metadata.creationTimestamp) > timestamp(status.lastBackup) - duration('30s')
    effect: Warn

# Validated after an edit, and then every minute by default.
- <<: *run
  kind: BackupStorageLocation
  failed: variables.phase == 'Unavailable'
  grace: {period: 3m}
  deadline: {after: 1h}
  current: variables.phase == 'Available'

# Tried again every 5m. One whose storage location does not exist gets no status.
- <<: *run
  kind: BackupRepository
  failed: variables.phase == 'NotReady'
  grace: {period: 6m}
  deadline: {after: 1h}
  current: variables.phase == 'Ready'
  # It stays Ready and takes backups while its maintenance fails, but frees no space. The last entry is the newest.
  causes:
  - when: "size(valueOr(status.recentMaintenance, [])) > 0 && valueOr(status.recentMaintenance[size(status.recentMaintenance) - 1].result, '') == 'Failed'"
    message: "'its last maintenance failed: ' + valueOr(status.recentMaintenance[size(status.recentMaintenance) - 1].message, 'no reason given')"
    effect: Warn

# Velero removes a request that succeeded. One that a restart interrupts stays InProgress.
- <<: *run
  kind: DeleteBackupRequest
  failed: size(valueOr(status.errors, [])) > 0
  deadline: {after: 12h}
  current: variables.phase == 'Processed' && size(valueOr(status.errors, [])) == 0
  message: "([variables.phase] + valueOr(status.errors, [])).join(': ')"
