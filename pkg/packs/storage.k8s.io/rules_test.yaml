rules: [rules.yaml]
tests:
- name: an error is retried for five minutes
  object: {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: a, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {attached: false}}
  steps:
  - expect: {status: InProgress, messageContains: being attached}
  - {patch: {status: {attachError: {message: volume in use}}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, restart: true, expect: {status: Failed, reason: GraceExpired, messageContains: volume in use}}
  - {patch: {status: {attached: true}}, expect: {status: Current}}
