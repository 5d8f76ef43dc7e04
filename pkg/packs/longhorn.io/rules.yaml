# Longhorn: github.com/longhorn/longhorn-manager at 5ddaa369f (before v1.13.0), k8s/pkg/apis/longhorn/v1beta2,
# types/condition.go, and the volume, snapshot and backup target controllers.
# Basis: source

# A degraded volume is rebuilding, unless its replicas cannot be scheduled. A detached one has unknown robustness.
# A standby volume restores for as long as it exists. A healthy one has all its replicas, so one more that cannot be
# scheduled, as for data locality, is no fault.
# Audit undated: the status has no time for a faulted volume or a failed clone
# Audit old-error: a faulted or unschedulable volume is detached too; Scheduled is set again on every pass
- apiVersion: longhorn.io/v1beta2
  kind: Volume
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.state, '')"}
  - {name: robustness, expression: "valueOr(status.robustness, '')"}
  - {name: clone, expression: "valueOr(status.cloneStatus.state, '')"}
  - name: failing
    expression: >-
      isFalse('Scheduled') && variables.robustness != 'healthy' ? 'Scheduled'
      : reasonOf('Restore') == 'RestoreFailure' ? 'Restore'
      : isTrue('BackingImageIncompatible') ? 'BackingImageIncompatible' : ''
  - {name: expanding, expression: "valueOr(status.expansionRequired, false)"}
  # Only the v1 data engine runs an engine image.
  - name: upgrading
    expression: >-
      valueOr(spec.dataEngine, '') != 'v2' && valueOr(spec.image, '') != '' && !(valueOr(status.currentImage, '') in ['', spec.image])
  failed: variables.robustness == 'faulted' || variables.clone == 'failed' || variables.failing != ''
  # Longhorn salvages faulted volumes and retries clones by itself.
  grace: {period: 5m, since: sinceOf(variables.failing)}
  deadline: {after: 12h, since: "variables.robustness == 'degraded' ? valueOr(status.lastDegradedAt, '') : ''"}
  current: >-
    (variables.state == 'detached' || variables.state == 'attached' && variables.robustness == 'healthy') &&
    (!valueOr(status.restoreRequired, false) || valueOr(status.isStandby, false)) &&
    variables.clone in ['', 'completed'] && !isTrue('WaitForBackingImage') && !variables.expanding && !variables.upgrading
  message: >-
    (variables.state == '' ? 'new' : variables.state) + ', robustness ' + (variables.robustness == '' ? 'unknown' : variables.robustness)
    + (variables.failing != '' ? '; ' + reasonOf(variables.failing) + ': ' + messageOf(variables.failing)
      : isTrue('Restore') ? '; restoring' : isTrue('WaitForBackingImage') ? '; waiting for its backing image' : '')
    + (variables.clone != '' ? '; clone ' + variables.clone : '')
    + (variables.expanding ? '; expanding' : '') + (variables.upgrading ? '; upgrading its engine' : '')

# Schedulable is False on a cordoned node, which is no fault.
# Audit old-error: a disk's Ready follows each report of the disk monitor, and the node's Ready does not cover it
- apiVersion: longhorn.io/v1beta2
  kind: Node
  lifecycle: true
  variables:
  - name: badDisks
    expression: valueOr(status.diskStatus, {}).filter(d, isFalse(status.diskStatus[d].conditions, 'Ready'))
  # The first by name: a map has no order, and a message that changes makes hosts emit events.
  - {name: badDisk, expression: "variables.badDisks.filter(d, variables.badDisks.all(other, d <= other))[0]"}
  failed: isFalse('Ready') || size(variables.badDisks) > 0
  grace:
    period: 5m
    since: "isFalse('Ready') ? sinceOf('Ready') : sinceOf(status.diskStatus[variables.badDisk].conditions, 'Ready')"
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: >-
    !isTrue('Ready') ? (messageOf('Ready') != '' ? messageOf('Ready') : 'the node is not ready')
    : size(variables.badDisks) == 0 ? 'the node and its disks are ready'
    : string(size(variables.badDisks)) + ' disk(s) not ready, such as ' + variables.badDisk + ': '
      + messageOf(status.diskStatus[variables.badDisk].conditions, 'Ready')

# The default target has no URL until backups are set up, and says so until the first poll after it gets one.
# It is polled every 5m by default.
- apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  lifecycle: true
  variables:
  - {name: unused, expression: "valueOr(spec.backupTargetURL, '') == ''"}
  - {name: available, expression: "valueOr(status.available, false)"}
  - {name: unavailable, expression: "isTrue('Unavailable') && messageOf('Unavailable') != 'backup target URL is empty'"}
  failed: "!variables.unused && variables.unavailable"
  grace: {period: 5m, since: sinceOf('Unavailable')}
  deadline: {after: 1h}
  current: variables.unused || variables.available
  message: >-
    variables.unused ? 'no backup target is set'
    : variables.unavailable && messageOf('Unavailable') != '' ? messageOf('Unavailable')
    : variables.available ? 'available' : 'not available yet'

# Audit lasts: a backup takes as long as its data needs
- apiVersion: longhorn.io/v1beta2
  kind: Backup
  lifecycle: true
  variables: &state
  - {name: state, expression: "valueOr(status.state, '') == '' ? 'not started' : status.state"}
  failed: variables.state == 'Error'
  current: variables.state == 'Completed'
  message: "[variables.state, valueOr(status.error, '')].filter(s, s != '').join(': ')"

# The error is also the wait for the volume to be attached.
# Audit lasts: a snapshot that is marked removed is not ready to use for as long as it exists
- apiVersion: longhorn.io/v1beta2
  kind: Snapshot
  lifecycle: true
  variables:
  - {name: ready, expression: "valueOr(status.readyToUse, false)"}
  failed: valueOr(status.error, '') != '' && !variables.ready
  grace: {period: 3m}
  current: variables.ready
  message: "valueOr(status.error, '') != '' ? status.error : variables.ready ? 'ready to use' : 'not ready to use'"

# Audit lasts: a system backup or restore waits for those of its volumes, which take as long as their data needs
- &system
  apiVersion: longhorn.io/v1beta2
  kind: SystemBackup
  lifecycle: true
  variables: *state
  failed: variables.state == 'Error'
  current: variables.state == 'Ready'
  message: "[variables.state, messageOf('Error')].filter(s, s != '').join(': ')"

- <<: *system
  kind: SystemRestore
  current: variables.state == 'Completed'

# One ready copy is enough: the others are made from it.
# Audit lasts: an image of the type upload waits for someone to send it
- apiVersion: longhorn.io/v1beta2
  kind: BackingImage
  lifecycle: true
  variables:
  - {name: copies, expression: "valueOr(status.diskFileStatusMap, {}).map(d, status.diskFileStatusMap[d])"}
  - {name: ready, expression: "variables.copies.exists(c, valueOr(c.state, '') == 'ready')"}
  - name: errors
    expression: variables.copies.filter(c, valueOr(c.state, '').startsWith('failed')).map(c, valueOr(c.message, ''))
  failed: size(variables.errors) > 0 && !variables.ready
  grace: {period: 5m}
  current: variables.ready
  message: >-
    variables.ready ? 'a copy is ready' : size(variables.errors) == 0 ? 'no copy is ready yet'
    : 'no copy is ready: ' + variables.errors.filter(e, variables.errors.all(other, e >= other))[0]

# Audit old-error: incompatible is a fact about the image's version, and is set while its DaemonSet stays deployed
- apiVersion: longhorn.io/v1beta2
  kind: EngineImage
  lifecycle: true
  variables: *state
  failed: valueOr(status.incompatible, false) || variables.state == 'incompatible'
  deadline: {after: 3h}
  current: variables.state == 'deployed'
  message: "valueOr(status.incompatible, false) ? 'incompatible with this Longhorn version' : variables.state"

# The state is unknown while its node is down.
- apiVersion: longhorn.io/v1beta2
  kind: InstanceManager
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.currentState, '') == '' ? 'not started' : status.currentState"}
  failed: variables.state in ['error', 'unknown']
  grace: {period: 3m}
  deadline: {after: 3h}
  current: variables.state == 'running'
  message: variables.state

# It is stopped whenever no workload uses its volume.
- apiVersion: longhorn.io/v1beta2
  kind: ShareManager
  lifecycle: true
  variables: *state
  failed: variables.state == 'error'
  grace: {period: 3m}
  deadline: {after: 3h}
  current: variables.state in ['running', 'stopped']
  message: variables.state
