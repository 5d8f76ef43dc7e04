rules: [rules.yaml]
tests:
- name: an install that never finishes
  object: &secret
    apiVersion: v1
    kind: Secret
    type: helm.sh/release.v1
    metadata:
      name: sh.helm.release.v1.shop.v1
      creationTimestamp: '2026-01-01T00:00:00Z'
      labels: {owner: helm, name: shop, version: '1', status: pending-install, createdAt: '1767225600'}
  steps: &stuck
  - expect: {status: InProgress, reason: Matched, requeueAfter: 15m}
  - {at: 14m, restart: true, expect: {status: InProgress, requeueAfter: 1m, messageContains: until it ends; the deadline is}}
  - {at: 15m, restart: true, expect: {status: Failed, reason: DeadlineExceeded, messageContains: install again}}
  - {patch: {metadata: {labels: {status: deployed}}}, expect: {status: Current, messageContains: revision 1 of release shop is deployed}}
  - {patch: {metadata: {labels: {status: failed}}}, expect: {status: Failed, messageContains: helm history shop}}
  - {patch: {metadata: {labels: {status: uninstalled}}}, expect: {status: Failed, messageContains: only its history}}
  - {patch: {metadata: {labels: {status: unknown}}}, expect: {status: InProgress, messageContains: shop is unknown}}
  - {at: 9h, restart: true, patch: {metadata: {labels: {status: superseded}}}, expect: {status: InProgress, messageContains: newest record}}
  - {at: 9h15m, expect: {status: Failed, reason: DeadlineExceeded}}

- name: the same, in a ConfigMap
  object: *secret
  patch: {kind: ConfigMap, type: null}
  steps: *stuck

- name: a hook that starts is progress
  object: *secret
  patch: {metadata: {labels: {status: pending-upgrade, modifiedAt: '1767226200'}}}
  steps:
  - {at: 20m, expect: {status: InProgress, requeueAfter: 5m}}
  - {at: 25m, expect: {status: Failed, messageContains: roll back}}

- name: labels copied from an older revision do not age a new one
  object: *secret
  patch: {metadata: {labels: {status: pending-rollback, createdAt: '1700000000', modifiedAt: '1700000060'}}}
  expect: {status: InProgress, requeueAfter: 15m}

- name: without time labels the record's own age counts
  object: *secret
  patch: {metadata: {labels: {createdAt: null}}}
  steps:
  - {at: 15m, expect: {status: Failed, reason: DeadlineExceeded}}

- name: uninstalling an old release starts a new clock
  object: *secret
  patch: {metadata: {labels: {status: uninstalling}}}
  steps:
  - {at: 48h, expect: {status: InProgress, requeueAfter: 15m}}
  - at: 48h15m
    restart: true
    patch: {metadata: {managedFields: [{time: '2026-01-01T00:00:00Z'}, {time: '2026-01-03T00:00:00Z'}]}}
    expect: {status: Failed, messageContains: not healthy since 2026-01-03T00:00:00Z}

- name: any other Secret is left to kstatus
  object: {apiVersion: v1, kind: Secret, metadata: {name: token, labels: {owner: helm, status: failed}}}
  expect: {status: Current, reason: NoRule}

- name: so is any other ConfigMap, even one without metadata
  object: {apiVersion: v1, kind: ConfigMap}
  expect: {status: Current, reason: NoRule}
