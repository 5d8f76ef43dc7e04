# VolSync: github.com/backube/volsync at 5ca54dab, api/v1alpha1, internal/controller/statemachine and
# internal/controller/mover/restic.
# Basis: source

# Current once a sync has completed: for a manual trigger, the one that the spec names. Later scheduled
# syncs do not block. Syncthing never completes a sync, and is Current once it has an address.
# Audit lasts: a first sync takes as long as its data needs
# Audit undated: latestMoverStatus has no time, nor has an error between syncs
# Audit old-error: each good pass rewrites Synchronizing, and the next mover that succeeds rewrites latestMoverStatus
- &replication
  apiVersion: volsync.backube/v1alpha1
  kind: ReplicationSource
  lifecycle: true
  variables:
  - {name: trigger, expression: "valueOr(spec.trigger.manual, '')"}
  - name: synced
    expression: "variables.trigger != '' ? valueOr(status.lastManualSync, '') == variables.trigger : valueOr(status.lastSyncTime, '') != ''"
  - {name: erring, expression: "reasonOf('Synchronizing') == 'Error'"}
  - {name: moverFailed, expression: "valueOr(status.latestMoverStatus.result, '') == 'Failed'"}
  suspended: {when: "valueOr(spec.paused, false) && variables.synced", status: Keep}
  failed: variables.erring || variables.moverFailed
  grace:
    # A mover's failure stands until another has copied everything.
    period: 10m
    # Synchronizing=False is also the idle state, so between syncs its time is older than the error.
    since: >-
      variables.erring && (valueOr(status.lastSyncStartTime, '') != '' || valueOr(status.lastSyncTime, '') == '')
      ? sinceOf('Synchronizing') : ''
  current: variables.synced || variables.trigger == '' && valueOr(status.syncthing.address, '') != ''
  causes:
  - {apiVersion: batch/v1, kind: Job, owned: true}
  - {apiVersion: v1, kind: PersistentVolumeClaim, owned: true}
  - {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, owned: true}
  message: >-
    !variables.erring && variables.moverFailed ? 'the last mover job failed: see status.latestMoverStatus.logs'
    : messageOf('Synchronizing') != '' ? messageOf('Synchronizing')
    : 'last sync: ' + valueOr(status.lastSyncTime, 'none yet')

# An rsync destination listens until a source connects, and that source needs its address first.
# Audit lasts: a restore takes as long as its data needs, and an rsync destination waits for its source
# Audit undated: latestMoverStatus has no time, nor has an error between syncs
# Audit old-error: each good pass rewrites Synchronizing, and the next mover that succeeds rewrites latestMoverStatus
- <<: *replication
  kind: ReplicationDestination
  current: >-
    variables.synced ||
    variables.trigger == '' && (valueOr(status.rsync.address, '') != '' || valueOr(status.rsyncTLS.address, '') != '')
