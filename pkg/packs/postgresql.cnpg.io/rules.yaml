# CloudNativePG: github.com/cloudnative-pg/cloudnative-pg at a95a534db (after v1.30.0), api/v1, internal/controller,
# internal/management/controller, pkg/resources/status and pkg/reconciler/hibernation.
# The recordings are of the operator and its webhooks on a real control plane. Scripts played the kubelet and the instance
# manager, and no PostgreSQL ran. So archiving, a full disk, a backup that runs, and the kinds that the instance manager
# reconciles rest on the source, as do plugins and major upgrades.
# Basis: source

# Ready only mirrors the phase, and is False throughout a routine upgrade. The phase stays healthy
# when a replica is down, which still serves, and with every Pod down, a fenced primary or hibernation, which do not.
# An edit shows only once the operator has begun to roll it out, a second or so later.
# Basis: recording (CloudNativePG v1.30.0)
# Audit undated: a phase has no time, and Ready gives one only if it was True until the error
- apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - {name: instances, expression: "valueOr(status.instances, 0)"}
  - {name: ready, expression: "valueOr(status.readyInstances, 0)"}
  - {name: hibernating, expression: "valueOr(metadata.annotations['cnpg.io/hibernation'], '') == 'on'"}
  # An image that the operator refuses, such as a major downgrade, leaves the phase healthy.
  - name: imageTaken
    expression: valueOr(spec.imageName, '') == '' || valueOr(status.image, '') in ['', spec.imageName]
  - {name: primary, expression: "valueOr(status.currentPrimary, '')"}
  - name: primaryDown
    expression: >-
      variables.primary != '' && size(valueOr(status.instancesStatus, {})) > 0 &&
      !(variables.primary in valueOr(status.instancesStatus.healthy, []))
  # The annotation is a JSON list of names, or of "*".
  - name: fenced
    expression: >-
      ['*', variables.primary].exists(name, valueOr(metadata.annotations['cnpg.io/fencedInstances'], '').contains('"' + name + '"'))
  # An instance that runs and is not ready is listed as replicating. After hibernation there is none such.
  - name: down
    expression: >-
      variables.phase in ['Cluster in healthy state', 'Failing over'] && variables.ready == 0 &&
      size(valueOr(status.instancesStatus.replicating, [])) > 0
  # The phase comes one write before the new target and its time, and lasts until the former primary is back.
  - name: failingOver
    expression: variables.phase == 'Failing over' && (variables.primary == '' || variables.primary != valueOr(status.targetPrimary, ''))
  # With a supervised update strategy, the operator waits for someone to switch the primary over.
  suspended:
    when: variables.hibernating || variables.fenced || variables.phase == 'Waiting for user action'
    status: InProgress
  # The last two are literals in cluster_controller.go, and not among the API's constants.
  failed: >-
    variables.down || variables.failingOver || variables.phase in [
      'Invalid cluster definition',
      'Unable to create required cluster objects',
      'Cluster has incomplete or invalid image catalog',
      'Cluster is unrecoverable and needs manual intervention',
      'Cluster is in an unrecoverable state, needs manual intervention',
      'Cluster cannot execute instance online upgrade due to missing architecture binary',
      'Cluster cannot proceed to reconciliation due to an unknown plugin being required',
      'Cluster cannot proceed to reconciliation due to an error while interacting with plugins',
      'Not enough disk space',
      'Instance Status Extraction Error: HTTP communication issue']
  grace:
    period: 3m
    # While an instance is being made or restarted, Ready has been False for longer than the error. So it has before the
    # first primary is up.
    since: >-
      variables.failingOver ? valueOr(status.targetPrimaryTimestamp, '')
      : variables.down ? (reasonOf('ConsistentSystemID') == 'NotFound' ? sinceOf('ConsistentSystemID') : '')
      : isFalse('Ready') && (variables.ready == variables.instances || variables.phase == 'Not enough disk space')
      ? (valueOr(status.currentPrimaryTimestamp, '') > sinceOf('Ready') ? status.currentPrimaryTimestamp : sinceOf('Ready')) : ''
    # After an edit, the invalid definition may be the previous one. "No pods are active" clears when they come back.
    unless: >-
      variables.phase == 'Invalid cluster definition' && valueOr(metadata.generation, 1) == 1
      || variables.phase.contains('unrecoverable') && !valueOr(status.phaseReason, '').startsWith('No pods are active')
  deadline: {after: 12h}
  # There is no observedGeneration, so the count and the image stand in for it.
  current: >-
    (variables.phase == 'Cluster in healthy state' && !isFalse('Ready') || variables.phase == '' && isTrue('Ready'))
    && (variables.instances == 0 || variables.instances == valueOr(spec.instances, variables.instances) && variables.ready > 0)
    && variables.imageTaken && !variables.primaryDown
  causes:
  - {apiVersion: batch/v1, kind: Job, owned: true}
  - {apiVersion: v1, kind: Pod, owned: true, when: "variables.ready > 0 || variables.primary == ''"}
  - {apiVersion: v1, kind: Pod, owned: true, when: "variables.ready == 0 && variables.primary != ''", effect: Fail}
  message: >-
    variables.hibernating ? (messageOf('cnpg.io/hibernation') == '' ? 'hibernation is on' : messageOf('cnpg.io/hibernation'))
    : [variables.phase, valueOr(status.phaseReason, ''),
      string(variables.ready) + ' of ' + string(valueOr(spec.instances, 1)) + ' instances ready',
      variables.fenced ? 'the primary is fenced' : variables.primaryDown ? 'the primary is not ready' : '',
      variables.imageTaken ? '' : 'image ' + spec.imageName + ' has not been taken up',
      isFalse('ContinuousArchiving') ? 'WAL archiving is failing: ' + messageOf('ContinuousArchiving') : ''
    ].filter(s, s != '').join('; ')

# observedGeneration advances only on success, so Flux's check would hide a failing update.
# A replica cluster is read-only and gets these from its source. The object stays unapplied until a promotion.
# Audit old-error: the write that reports a replica cluster also removes applied
- &applied
  apiVersion: postgresql.cnpg.io/v1
  kind: Database
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: said, expression: "valueOr(status.message, '')"}
  - {name: observed, expression: "valueOr(status.observedGeneration, 0)"}
  - {name: onReplica, expression: "variables.said == 'waiting for the cluster to become primary'"}
  failed: "!valueOr(status.applied, true)"
  grace: {period: 3m}
  # It may wait for its cluster to be restored.
  deadline: {after: 12h}
  current: >-
    valueOr(status.applied, false) && variables.observed == valueOr(metadata.generation, variables.observed)
    || variables.onReplica
  # The cluster's primary does the work, so without one there is no status at all.
  causes: &cluster
  - {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, refs: "valueOr(spec.cluster.name, '')"}
  message: >-
    variables.onReplica ? 'nothing to apply on a replica cluster: ' + variables.said
    : variables.said != '' ? variables.said
    : variables.observed > 0 ? 'last applied at generation ' + string(variables.observed) : 'not applied yet'
- {<<: *applied, kind: DatabaseRole}
- {<<: *applied, kind: Publication}
- {<<: *applied, kind: Subscription}

# The status counts scheduled pods, not ready ones, and older releases have no phase.
# A paused PgBouncer queues its clients. `error` is an invalid spec, which after an edit may be the previous one.
# Basis: recording (CloudNativePG v1.30.0)
- apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  lifecycle: true
  variables:
  - {name: invalid, expression: "valueOr(status.error, '')"}
  - {name: scheduled, expression: "valueOr(status.instances, 0)"}
  suspended: {when: "valueOr(spec.pgbouncer.paused, false)", status: InProgress}
  failed: valueOr(status.phase, '') == 'failed' || variables.invalid != ''
  grace: {period: 3m, unless: "variables.invalid != '' && valueOr(metadata.generation, 1) == 1"}
  deadline: {after: 3h}
  current: valueOr(status.phase, 'active') == 'active' && variables.scheduled == valueOr(spec.instances, 1)
  causes:
  - {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, refs: "valueOr(spec.cluster.name, '')"}
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  - {apiVersion: apps/v1, kind: Deployment, when: variables.scheduled > 0, refs: metadata.name, effect: Hold}
  message: >-
    [variables.invalid, valueOr(status.phaseReason, ''),
    string(variables.scheduled) + ' of ' + string(valueOr(spec.instances, 1)) + ' instances scheduled'].filter(s, s != '')[0]

# Audit lasts: a backup may take days
- apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  failed: variables.phase in ['failed', 'invalid backup definition', 'walArchivingFailing']
  grace: {period: 3m, unless: "variables.phase != 'walArchivingFailing'"}
  current: variables.phase == 'completed'
  causes: *cluster
  message: >-
    [variables.phase == '' ? 'not started' : variables.phase, valueOr(status.error, '')].filter(s, s != '').join(': ')

# Nothing needs a schedule in order to work, so a suspended one does not block. `error` is as for a Pooler.
# Audit old-error: the first reconcile of a valid spec removes error
- apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  lifecycle: true
  suspended: {when: "valueOr(spec.suspend, false)", status: Current}
  failed: valueOr(status.error, '') != ''
  grace: {period: 30s, unless: "valueOr(metadata.generation, 1) == 1"}
  deadline: {after: 1h}
  current: valueOr(status.lastCheckTime, '') != ''
  causes: *cluster
  message: >-
    valueOr(status.error, '') != '' ? status.error : 'last backup scheduled: ' + valueOr(status.lastScheduleTime, 'none yet')
