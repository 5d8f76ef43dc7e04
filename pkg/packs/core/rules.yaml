# Kubernetes PersistentVolumeClaims. From kubernetes/api core/v1/types.go.

# A claim that waits for its first consumer looks like any other Pending one, so it is InProgress.
# FileSystemResizePending does not block: it lasts until a pod mounts the volume.
- apiVersion: v1
  kind: PersistentVolumeClaim
  lifecycle: true
  failed: >-
    valueOr(status.phase, '') == 'Lost' ||
    ['ControllerResizeError', 'NodeResizeError', 'ModifyVolumeError'].exists(t, isTrue(t)) ||
    valueOr(status.allocatedResourceStatuses.storage, '').endsWith('Infeasible') ||
    valueOr(status.modifyVolumeStatus.status, '') == 'Infeasible'
  grace:
    period: 3m
    unless: valueOr(status.phase, '') == 'Lost'
  current: valueOr(status.phase, '') == 'Bound' && !isTrue('Resizing') && !isTrue('ModifyingVolume')
  message: >-
    ([valueOr(status.phase, 'Pending'), valueOr(status.allocatedResourceStatuses.storage, '')] +
    valueOr(status.conditions, []).filter(c, c.status == 'True').map(c, valueOr(c.message, c.type)))
    .filter(s, s != '').join(': ')
