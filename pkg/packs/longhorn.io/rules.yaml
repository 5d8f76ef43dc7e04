# Longhorn. From longhorn/longhorn-manager k8s/crds.yaml, k8s/pkg/apis/longhorn/v1beta2 and
# controller/backup_target_controller.go.

# A degraded volume is rebuilding, unless its replicas cannot be scheduled. A detached one has unknown robustness.
# A standby volume restores for as long as it exists.
- apiVersion: longhorn.io/v1beta2
  kind: Volume
  lifecycle: true
  failed: >-
    valueOr(status.robustness, '') == 'faulted' || valueOr(status.cloneStatus.state, '') == 'failed' ||
    isFalse('Scheduled') || reasonOf('Restore') == 'RestoreFailure' || isTrue('BackingImageIncompatible')
  # Longhorn salvages faulted volumes by itself.
  grace: {period: 5m}
  current: >-
    (valueOr(status.state, '') == 'detached' || valueOr(status.state, '') == 'attached' && valueOr(status.robustness, '') == 'healthy') &&
    (!valueOr(status.restoreRequired, false) || valueOr(status.isStandby, false)) &&
    valueOr(status.cloneStatus.state, '') in ['', 'completed'] && !isTrue('WaitForBackingImage')
  message: >-
    valueOr(status.state, 'new') + ', robustness ' + valueOr(status.robustness, 'unknown')
    + (isFalse('Scheduled') ? '; ' + reasonOf('Scheduled') + ': ' + messageOf('Scheduled') : '')
    + (reasonOf('Restore') != '' ? '; ' + reasonOf('Restore') + ': ' + messageOf('Restore') : '')
    + (isTrue('BackingImageIncompatible') ? '; ' + messageOf('BackingImageIncompatible') : '')
    + (valueOr(status.cloneStatus.state, '') != '' ? '; clone ' + status.cloneStatus.state : '')

# Schedulable is False on a cordoned node, which is no fault.
- apiVersion: longhorn.io/v1beta2
  kind: Node
  lifecycle: true
  failed: >-
    isFalse('Ready') ||
    valueOr(status.diskStatus, {}).exists(d, isFalse(status.diskStatus[d].conditions, 'Ready'))
  grace: {period: 5m}
  current: isTrue('Ready')
  message: >-
    ([messageOf('Ready')] + valueOr(status.diskStatus, {}).filter(d, isFalse(status.diskStatus[d].conditions, 'Ready'))
    .map(d, messageOf(status.diskStatus[d].conditions, 'Ready'))).filter(s, s != '').join('; ')

# The default target has no URL until backups are set up.
- apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  lifecycle: true
  failed: valueOr(spec.backupTargetURL, '') != '' && isTrue('Unavailable')
  grace: {period: 5m}
  current: valueOr(spec.backupTargetURL, '') == '' || valueOr(status.available, false)
  message: messageOf('Unavailable')

- apiVersion: longhorn.io/v1beta2
  kind: Backup
  lifecycle: true
  failed: valueOr(status.state, '') == 'Error'
  current: valueOr(status.state, '') == 'Completed'
  message: "[valueOr(status.state, ''), valueOr(status.error, '')].filter(s, s != '').join(': ')"

- apiVersion: longhorn.io/v1beta2
  kind: Snapshot
  lifecycle: true
  failed: valueOr(status.error, '') != '' && !valueOr(status.readyToUse, false)
  grace: {period: 3m}
  current: valueOr(status.readyToUse, false)
  message: valueOr(status.error, '')

- &system
  apiVersion: longhorn.io/v1beta2
  kind: SystemBackup
  lifecycle: true
  failed: valueOr(status.state, '') == 'Error'
  current: valueOr(status.state, '') == 'Ready'
  message: "[valueOr(status.state, ''), messageOf('Error')].filter(s, s != '').join(': ')"

- <<: *system
  kind: SystemRestore
  current: valueOr(status.state, '') == 'Completed'

# One ready copy is enough: the others are made from it.
- apiVersion: longhorn.io/v1beta2
  kind: BackingImage
  lifecycle: true
  failed: >-
    valueOr(status.diskFileStatusMap, {}).exists(d, valueOr(status.diskFileStatusMap[d].state, '').startsWith('failed')) &&
    !valueOr(status.diskFileStatusMap, {}).exists(d, valueOr(status.diskFileStatusMap[d].state, '') == 'ready')
  grace: {period: 5m}
  current: valueOr(status.diskFileStatusMap, {}).exists(d, valueOr(status.diskFileStatusMap[d].state, '') == 'ready')
  message: >-
    valueOr(status.diskFileStatusMap, {}).exists(d, valueOr(status.diskFileStatusMap[d].state, '') == 'ready') ? 'a copy is ready'
    : valueOr(status.diskFileStatusMap, {}).map(d, valueOr(status.diskFileStatusMap[d].message, '')).filter(s, s != '').join('; ')

- apiVersion: longhorn.io/v1beta2
  kind: EngineImage
  lifecycle: true
  failed: valueOr(status.incompatible, false) || valueOr(status.state, '') == 'incompatible'
  current: valueOr(status.state, '') == 'deployed'
  message: "valueOr(status.incompatible, false) ? 'incompatible with this Longhorn version' : valueOr(status.state, '')"

- apiVersion: longhorn.io/v1beta2
  kind: InstanceManager
  lifecycle: true
  failed: valueOr(status.currentState, '') == 'error'
  grace: {period: 3m}
  current: valueOr(status.currentState, '') == 'running'
  message: valueOr(status.currentState, '')

# It is stopped whenever no workload uses its volume.
- apiVersion: longhorn.io/v1beta2
  kind: ShareManager
  lifecycle: true
  failed: valueOr(status.state, '') == 'error'
  grace: {period: 3m}
  current: valueOr(status.state, '') in ['running', 'stopped']
  message: valueOr(status.state, '')
