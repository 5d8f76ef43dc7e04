# VolSync: github.com/backube/volsync, api/v1alpha1 and internal/controller/statemachine.

# Current once a sync has completed: for a manual trigger, the one that the spec names. Later scheduled
# syncs do not block. Synchronizing=False is also the idle state, so its time does not date an error.
# Syncthing never completes a sync, and is Current once it has an address.
- &replication
  apiVersion: volsync.backube/v1alpha1
  kind: ReplicationSource
  lifecycle: true
  suspended:
    when: >-
      valueOr(spec.paused, false) && valueOr(status.lastSyncTime, '') != ''
      && valueOr(spec.trigger.manual, '') in ['', valueOr(status.lastManualSync, '')]
    status: Current
  failed: reasonOf('Synchronizing') == 'Error' || valueOr(status.latestMoverStatus.result, '') == 'Failed'
  grace: {period: 10m}
  current: >-
    valueOr(spec.trigger.manual, '') != '' ? valueOr(status.lastManualSync, '') == spec.trigger.manual
    : valueOr(status.lastSyncTime, '') != '' || valueOr(status.syncthing.address, '') != ''
  message: >-
    reasonOf('Synchronizing') != 'Error' && valueOr(status.latestMoverStatus.result, '') == 'Failed'
    ? 'the last mover job failed: see status.latestMoverStatus.logs' : messageOf('Synchronizing')

# An rsync destination listens until a source connects, and that source needs its address first.
- <<: *replication
  kind: ReplicationDestination
  current: >-
    valueOr(spec.trigger.manual, '') != '' ? valueOr(status.lastManualSync, '') == spec.trigger.manual
    : valueOr(status.lastSyncTime, '') != ''
    || valueOr(status.rsync.address, '') != '' || valueOr(status.rsyncTLS.address, '') != ''
