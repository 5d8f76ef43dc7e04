rules: [rules.yaml]
tests:
- name: a VolumeSnapshot is retried until it is ready
  object: {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {name: a, generation: 1}}
  steps: &volumeSnapshotSteps
  - {patch: {status: {readyToUse: false}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {error: {message: driver timed out, time: '2026-01-01T00:00:00Z'}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, restart: true, expect: {status: Failed, reason: GraceExpired, messageContains: driver timed out}}
  - {patch: {status: {readyToUse: true, error: null}}, expect: {status: Current}}
- name: a VolumeSnapshotContent is retried until it is ready
  object: {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotContent, metadata: {name: a, generation: 1}}
  steps: *volumeSnapshotSteps
- name: a snapshot names the claim that does not exist
  object:
    apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshot
    metadata: {name: a, namespace: apps}
    spec: {source: {persistentVolumeClaimName: typo}}
  related: [{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: apps}}]
  expect: {status: InProgress, messageContains: typo}
