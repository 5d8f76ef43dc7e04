# Rook Ceph: github.com/rook/rook, pkg/apis/ceph.rook.io/v1/types.go, pkg/operator/ceph/controller/conditions.go,
# pkg/operator/ceph/cluster/cephstatus.go and the status updates of the controllers under pkg/operator/ceph.
#
# Rook advances observedGeneration on success, not on failure. Flux's check would hide
# a failing update, so `current` compares the generations instead.

# The phase stays Ready whatever Ceph's health. HEALTH_WARN is Current unless an OSD is down or data
# is unavailable, and those two are expected while Rook restarts daemons. Ceph marks a down OSD out
# after 10m, which clears the warning. In older releases the health poll resets the phase to Ready
# after a failed reconcile, leaving only Progressing=False.
- apiVersion: ceph.rook.io/v1
  kind: CephCluster
  lifecycle: true
  ignoreObservedGeneration: true
  failed: >-
    valueOr(status.state, '') == 'Error' || valueOr(status.phase, '') == 'Failure'
    || isFalse('Progressing') && reasonOf('Progressing') == 'ClusterProgressing'
    || valueOr(status.ceph.health, '') == 'HEALTH_ERR'
    || !isTrue('Progressing') && !(valueOr(status.state, '') in ['Creating', 'Updating'])
    && valueOr(status.ceph.details, {}).exists(check, check in ['OSD_DOWN', 'PG_AVAILABILITY'])
  grace:
    period: 10m
    # Old releases keep Progressing=False after a success, which dates no error.
    since: >-
      valueOr(status.ceph.health, '') == 'HEALTH_ERR' ? valueOr(status.ceph.lastChanged, '')
      : isFalse('Progressing') && reasonOf('Progressing') != 'ProgressingCompleted' ? sinceOf('Progressing') : ''
  current: >-
    valueOr(status.phase, valueOr(status.state, '')) in ['Ready', 'Created', 'Connected']
    && (valueOr(status.ceph.health, '') in ['HEALTH_OK', 'HEALTH_WARN']
      || valueOr(spec.healthCheck.daemonHealth.status.disabled, false))
    && !valueOr(status.ceph.details, {}).exists(check, check in ['OSD_DOWN', 'PG_AVAILABILITY'])
    && (!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation)
  message: >-
    [valueOr(status.ceph.health, 'no Ceph health reported'),
      isFalse('Progressing') && reasonOf('Progressing') == 'ClusterProgressing'
      ? messageOf('Progressing') : valueOr(status.message, ''),
      valueOr(status.ceph.details.OSD_DOWN.message, ''),
      valueOr(status.ceph.details.PG_AVAILABILITY.message, ''),
      valueOr(status.ceph.details.error.message, ''),
      has(metadata.generation) && valueOr(status.observedGeneration, metadata.generation) != metadata.generation
      ? 'generation ' + string(metadata.generation) + ' is not reconciled yet' : ''
    ].filter(s, s != '').join('; ')

# Pools, file systems, object stores, users and the rest report only a phase. Some fail until
# the store or zone that they belong to is up.
- apiVersion: ceph.rook.io/v1
  lifecycle: true
  ignoreObservedGeneration: true
  failed: valueOr(status.phase, '') in ['Failure', 'Failed', 'ReconcileFailed']
  grace: {period: 10m}
  current: >-
    valueOr(status.phase, '') in ['Ready', 'Connected']
    && (!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation)
  message: >-
    'phase ' + status.phase + (
      has(metadata.generation) && valueOr(status.observedGeneration, metadata.generation) != metadata.generation
      ? '; generation ' + string(metadata.generation) + ' is not reconciled yet' : '')

- apiVersion: ceph.rook.io/v1
  kind: CephCOSIDriver
  lifecycle: true
  current: 'true'
  message: "'this kind has no status'"
