# CSI volume snapshots: github.com/kubernetes-csi/external-snapshotter at afb2f0d85 (after v8.6.0),
# client/apis/volumesnapshot/v1/types.go and pkg/{common,sidecar}-controller.
# Basis: source

# The controller retries every error, and clears it on success. The error keeps its time while its text is the same.
- &snapshot
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshotContent
  lifecycle: true
  variables:
  - {name: ready, expression: "valueOr(status.readyToUse, false)"}
  failed: valueOr(status.error, {}) != {} && !variables.ready
  grace: {period: 5m, since: "valueOr(status.error.time, '')"}
  deadline: {after: 12h}
  current: variables.ready
  message: >-
    variables.ready ? 'ready to use' : valueOr(status.error.message, '') != '' ? status.error.message : 'not ready to use yet'
- <<: *snapshot
  kind: VolumeSnapshot
  causes:
  - {apiVersion: v1, kind: PersistentVolumeClaim, refs: "valueOr(spec.source.persistentVolumeClaimName, '')"}
