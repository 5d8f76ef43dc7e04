# CSI volume snapshots. From kubernetes-csi/external-snapshotter client/apis/volumesnapshot/v1/types.go.

# The controller retries every error, and clears it on success.
- &snapshot
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  lifecycle: true
  failed: valueOr(status.error, {}) != {} && !valueOr(status.readyToUse, false)
  grace: {period: 5m, since: "valueOr(status.error.time, '')"}
  current: valueOr(status.readyToUse, false)
  message: "valueOr(status.readyToUse, false) ? 'ready to use' : valueOr(status.error.message, 'not ready to use yet')"
- {<<: *snapshot, kind: VolumeSnapshotContent}
