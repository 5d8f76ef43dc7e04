# Rook Ceph. rook/rook d0c3b9ce: pkg/apis/ceph.rook.io/v1/types.go, pkg/operator/ceph/controller/conditions.go,
# pkg/operator/ceph/cluster/cephstatus.go and the status updates of the controllers under pkg/operator/ceph.
# Basis: source
#
# Rook advances observedGeneration on success, not on failure. The built-in check would hide a failing update, so
# `current` compares the generations instead.

# The phase stays Ready whatever Ceph's health. HEALTH_WARN is Current unless an OSD is down or data is unavailable, and
# those two are expected while Rook restarts daemons.
# Audit undated: a health check such as OSD_DOWN has no time, and lastChanged is absent until the health first changes
# Audit old-error: a successful reconcile drops Progressing, and each poll replaces the health, even without a mon quorum
- apiVersion: ceph.rook.io/v1
  kind: CephCluster
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - &observed
    name: observed
    expression: "!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation"
  - {name: state, expression: "valueOr(status.state, '')"}
  - {name: health, expression: "valueOr(status.ceph.health, 'no Ceph health reported')"}
  - {name: outage, expression: "valueOr(status.ceph.details, {}).exists(check, check in ['OSD_DOWN', 'PG_AVAILABILITY'])"}
  - {name: reconciling, expression: "isTrue('Progressing') || variables.state in ['Creating', 'Updating']"}
  # In older releases the health poll resets the phase to Ready, even before the OSDs exist or after a failed reconcile.
  - {name: forming, expression: "isTrue('Progressing') && 'TOO_FEW_OSDS' in valueOr(status.ceph.details, {})"}
  - {name: reconcileFailed, expression: "isFalse('Progressing') && reasonOf('Progressing') == 'ClusterProgressing'"}
  failed: >-
    variables.state == 'Error' || valueOr(status.phase, '') == 'Failure' || variables.reconcileFailed ||
    variables.health == 'HEALTH_ERR' || variables.outage && !variables.reconciling
  grace:
    # Ceph marks a down OSD out after 10m, which clears the warning.
    period: 10m
    # A retry clears the error, and can wait ten minutes for each daemon.
    retrying: variables.reconciling
    # Old releases keep Progressing=False after a success, which dates no error.
    since: >-
      variables.health == 'HEALTH_ERR' && valueOr(status.ceph.lastChanged, '') != '' ? status.ceph.lastChanged
      : isFalse('Ready') ? sinceOf('Ready')
      : isFalse('Progressing') && reasonOf('Progressing') != 'ProgressingCompleted' ? sinceOf('Progressing') : ''
  # An upgrade restarts the OSDs a few at a time.
  deadline: {after: 24h}
  current: >-
    variables.observed && valueOr(status.phase, variables.state) in ['Ready', 'Created', 'Connected'] && !variables.outage &&
    !variables.forming && (variables.health in ['HEALTH_OK', 'HEALTH_WARN'] || valueOr(spec.healthCheck.daemonHealth.status.disabled, false))
  message: >-
    [variables.health, variables.reconcileFailed ? messageOf('Progressing') : valueOr(status.message, ''),
     valueOr(status.ceph.details.OSD_DOWN.message, ''), valueOr(status.ceph.details.PG_AVAILABILITY.message, ''),
     valueOr(status.ceph.details.error.message, ''), variables.forming ? 'its OSDs are still being made' : '',
     variables.observed ? '' : 'generation ' + string(metadata.generation) + ' is not reconciled yet'
    ].filter(s, s != '').join('; ')
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}

# Pools, file systems, object stores, users and the rest report only a phase, with no time. Some fail until the store or
# zone that they belong to is up.
- apiVersion: ceph.rook.io/v1
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - *observed
  - {name: phase, expression: "valueOr(status.phase, '')"}
  failed: variables.phase in ['Failure', 'Failed', 'ReconcileFailed']
  grace: {period: 10m}
  deadline: {after: 12h}
  current: variables.observed && variables.phase in ['Ready', 'Connected']
  message: >-
    (variables.phase == '' ? 'no phase reported' : 'phase ' + variables.phase) +
    (variables.observed ? '' : '; generation ' + string(metadata.generation) + ' is not reconciled yet')
  # They all wait in silence for the cluster of their namespace. This selector finds it, where an empty one would not.
  causes:
  - {apiVersion: ceph.rook.io/v1, kind: CephCluster, selector: "'!no-such-label'"}
  # Ready says that the daemons were deployed, and outlives their Pods.
  - apiVersion: apps/v1
    kind: Deployment
    owned: true
    when: variables.observed && kind in ['CephObjectStore', 'CephFilesystem', 'CephNFS', 'CephRBDMirror', 'CephFilesystemMirror']
    effect: Hold

- apiVersion: ceph.rook.io/v1
  kind: CephCOSIDriver
  lifecycle: true
  current: 'true'
  message: "'this kind has no status'"
