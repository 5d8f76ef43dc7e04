# CloudNativePG: github.com/cloudnative-pg/cloudnative-pg, api/v1, internal/controller,
# internal/management/controller, pkg/resources/status and pkg/reconciler/hibernation.

# Ready only mirrors the phase, and is False throughout a routine upgrade. The phase stays healthy
# when a replica is down, which still serves, and in hibernation, which does not.
- apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  lifecycle: true
  suspended:
    when: valueOr(metadata.annotations['cnpg.io/hibernation'], '') == 'on'
    status: InProgress
  failed: >-
    valueOr(status.phase, '') in [
      'Failing over',
      'Invalid cluster definition',
      'Unable to create required cluster objects',
      'Cluster has incomplete or invalid image catalog',
      'Cluster is unrecoverable and needs manual intervention',
      'Cluster is in an unrecoverable state, needs manual intervention',
      'Cluster cannot execute instance online upgrade due to missing architecture binary',
      'Cluster cannot proceed to reconciliation due to an unknown plugin being required',
      'Cluster cannot proceed to reconciliation due to an error while interacting with plugins']
  grace:
    period: 3m
    since: "valueOr(status.phase, '') == 'Failing over' ? valueOr(status.targetPrimaryTimestamp, '') : ''"
    # "No pods are active" clears by itself when the pods come back.
    unless: >-
      valueOr(status.phase, '') == 'Invalid cluster definition'
      || valueOr(status.phase, '').contains('unrecoverable')
      && !valueOr(status.phaseReason, '').startsWith('No pods are active')
  # A readyInstances of zero is omitted. There is no observedGeneration, so the count and image stand in for it:
  # an image that the operator refuses, such as a major downgrade, leaves the phase healthy.
  current: >-
    (valueOr(status.phase, '') == 'Cluster in healthy state' && !isFalse('Ready')
      || valueOr(status.phase, '') == '' && isTrue('Ready'))
    && (valueOr(status.instances, 0) == 0
      || status.instances == valueOr(spec.instances, status.instances) && valueOr(status.readyInstances, 0) > 0)
    && (valueOr(spec.imageName, '') == '' || valueOr(status.image, '') in ['', spec.imageName])
  message: >-
    valueOr(metadata.annotations['cnpg.io/hibernation'], '') == 'on' ? messageOf('cnpg.io/hibernation')
    : [valueOr(status.phase, ''), valueOr(status.phaseReason, ''),
      string(valueOr(status.readyInstances, 0)) + ' of ' + string(valueOr(spec.instances, 1)) + ' instances ready',
      valueOr(spec.imageName, '') == '' || valueOr(status.image, '') in ['', spec.imageName] ? ''
      : 'image ' + spec.imageName + ' has not been taken up',
      isFalse('ContinuousArchiving') ? 'WAL archiving is failing: ' + messageOf('ContinuousArchiving') : ''
    ].filter(s, s != '').join('; ')

# observedGeneration advances only on success, so Flux's check would hide a failing update.
# On a replica cluster `applied` stays unset until promotion.
- &applied
  apiVersion: postgresql.cnpg.io/v1
  kind: Database
  lifecycle: true
  ignoreObservedGeneration: true
  failed: "!valueOr(status.applied, true)"
  grace: {period: 3m}
  current: >-
    valueOr(status.applied, false)
    && (!has(metadata.generation) || valueOr(status.observedGeneration, 0) == metadata.generation)
  message: >-
    valueOr(status.message, valueOr(status.observedGeneration, 0) > 0
      ? 'last applied at generation ' + string(status.observedGeneration) : 'not applied yet')
- {<<: *applied, kind: DatabaseRole}
- {<<: *applied, kind: Publication}
- {<<: *applied, kind: Subscription}

# The status counts scheduled pods, not ready ones, and older releases have no phase.
# A paused PgBouncer queues its clients.
- apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  lifecycle: true
  suspended: {when: "valueOr(spec.pgbouncer.paused, false)", status: InProgress}
  failed: valueOr(status.phase, '') == 'failed' || valueOr(status.error, '') != ''
  grace: {period: 3m, unless: "valueOr(status.error, '') != ''"}
  current: valueOr(status.phase, 'active') == 'active' && valueOr(status.instances, 0) == valueOr(spec.instances, 1)
  message: >-
    valueOr(status.error, valueOr(status.phaseReason,
      string(valueOr(status.instances, 0)) + ' of ' + string(valueOr(spec.instances, 1)) + ' instances scheduled'))

- apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  lifecycle: true
  failed: valueOr(status.phase, '') in ['failed', 'invalid backup definition', 'walArchivingFailing']
  grace: {period: 3m, unless: "valueOr(status.phase, '') != 'walArchivingFailing'"}
  current: valueOr(status.phase, '') == 'completed'
  message: >-
    [valueOr(status.phase, ''), valueOr(status.error, '')].filter(s, s != '').join(': ')

# Nothing needs a schedule in order to work, so a suspended one does not block.
- apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  lifecycle: true
  suspended: {when: "valueOr(spec.suspend, false)", status: Current}
  failed: valueOr(status.error, '') != ''
  current: valueOr(status.lastCheckTime, '') != ''
  message: >-
    valueOr(status.error, 'last backup scheduled: ' + valueOr(status.lastScheduleTime, 'none yet'))
