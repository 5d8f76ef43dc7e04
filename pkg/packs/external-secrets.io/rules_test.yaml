rules: [rules.yaml]
tests:
- name: SecretStore
  object: {apiVersion: external-secrets.io/v1, kind: SecretStore, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &ready
  - expect: {status: InProgress}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: InvalidProviderConfig, message: access denied,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: access denied}
  - {at: 3m, expect: {status: Failed, messageContains: access denied}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: ClusterSecretStore
  object: {apiVersion: external-secrets.io/v1, kind: ClusterSecretStore, metadata: {name: a, generation: 1}}
  steps: *ready
- name: an ExternalSecret waits for the sync of its new generation
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &synced
  - expect: {status: InProgress}
  - patch: {status: {conditions: [
      {type: Ready, status: 'False', reason: SecretSyncedError, message: provider unreachable,
      lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: provider unreachable}
  - {at: 3m, expect: {status: Failed, messageContains: provider unreachable}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {syncedResourceVersion: 1-abc}}, expect: {status: Current}}
  - patch: {metadata: {generation: 2}}
    expect: {status: InProgress, messageContains: last synced at generation 1 of 2}
  - {patch: {status: {syncedResourceVersion: 21-abc}}, expect: {status: InProgress}}
  - {patch: {status: {syncedResourceVersion: 2-abc}}, expect: {status: Current}}
- name: PushSecret
  object: {apiVersion: external-secrets.io/v1alpha1, kind: PushSecret, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *synced
- name: a secret that is synced once does not wait for a later generation
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {metadata: {generation: 2}, status: {syncedResourceVersion: 1-abc, conditions: [
      {type: Ready, status: 'True'}]}, spec: {refreshInterval: 0s}}
    expect: {status: Current}
  - {patch: {spec: {refreshPolicy: OnChange}}, expect: {status: InProgress}}
  - {patch: {spec: {refreshPolicy: CreatedOnce, refreshInterval: 10m}}, expect: {status: Current}}
  - {patch: {spec: {refreshPolicy: Periodic}}, expect: {status: InProgress}}
  - {patch: {spec: {target: {immutable: true}}}, expect: {status: InProgress}}
  - {patch: {apiVersion: external-secrets.io/v1beta1}, expect: {status: Current, messageContains: only once}}
- name: ClusterExternalSecret
  object: {apiVersion: external-secrets.io/v1, kind: ClusterExternalSecret, metadata: {name: a, generation: 1}}
  steps: &fanOut
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}], failedNamespaces: [
      {namespace: web, reason: already exists}]}}
    expect: {status: InProgress, reason: Grace, messageContains: 'web: already exists'}
  - {at: 3m, expect: {status: Failed}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}], failedNamespaces: null}}, expect: {status: Current}}
- name: ClusterPushSecret
  object: {apiVersion: external-secrets.io/v1alpha1, kind: ClusterPushSecret, metadata: {name: a, generation: 1}}
  steps: *fanOut
- name: the last of the old conditions decides
  object: {apiVersion: external-secrets.io/v1beta1, kind: ClusterExternalSecret, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: NotReady, status: 'True'}, {type: Ready, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: PartiallyReady, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}

- name: an error that may belong to an earlier spec does not abort the fix of a store
  object:
    apiVersion: external-secrets.io/v1
    kind: ClusterSecretStore
    metadata: {name: a, generation: 2}
    status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, reason: GraceExpired}}
- name: an ExternalSecret's error is dated only when it belongs to this generation
  object:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: a, generation: 2}
    status: {syncedResourceVersion: 1-abc, conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {restart: true, patch: {status: {syncedResourceVersion: 2-abc}}, expect: {status: Failed, reason: GraceExpired}}
- name: managedFields dates an edit, so a later error keeps its time
  object:
    apiVersion: external-secrets.io/v1
    kind: SecretStore
    metadata:
      name: a
      generation: 2
      managedFields: [{manager: flux, operation: Apply, time: '2025-12-31T22:00:00Z', fieldsV1: {f:spec: {}}}]
    status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T23:00:00Z'}]}
  expect: {status: Failed, reason: GraceExpired}
- name: an ExternalSecret's cause is its store, or that of an item
  object:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: a, namespace: apps}
    spec: {secretStoreRef: {name: vault}}
    status: {conditions: [{type: Ready, status: 'False'}]}
  related:
  - {apiVersion: external-secrets.io/v1, kind: SecretStore, metadata: {name: vault, namespace: apps},
    status: {conditions: [{type: Ready, status: 'False', message: unable to create client}]}}
  - {apiVersion: external-secrets.io/v1, kind: ClusterSecretStore, metadata: {name: vault},
    status: {conditions: [{type: Ready, status: 'False', message: unable to validate store}]}}
  steps:
  - expect: {status: InProgress, messageContains: unable to create client}
  - patch: {spec: {secretStoreRef: null, dataFrom: [{sourceRef: {storeRef: {kind: ClusterSecretStore, name: vault}}}]}}
    expect: {status: InProgress, messageContains: unable to validate store}

# Recorded from the operator, with its Kubernetes provider. Events that change no verdict are left out, as are fields
# that the rules do not read.
- name: created before their store, edited, left without their source, mended and deleted
  recording: life.jsonl
  spans:
  - {object: SecretStore/secrets/vault, from: event 3, before: event 5, always: InProgress}
  - {object: SecretStore/secrets/vault, from: event 5, before: event 47, always: Current}
  - {object: ExternalSecret/secrets/db, before: event 6, always: InProgress}
  - {object: ExternalSecret/secrets/db, from: event 16, before: event 17, always: InProgress}
  - {object: ExternalSecret/secrets/db, from: event 27, before: event 32, never: Current, eventually: Failed}
  - {object: ExternalSecret/secrets/db, from: event 32, never: Failed}
  - {object: ExternalSecret/secrets/db, from: event 36, before: event 40, always: Current}
  # An immutable secret is synced again after an edit. One with no refresh interval is not.
  - {object: ExternalSecret/secrets/frozen, from: event 18, before: event 19, always: InProgress}
  - {object: ExternalSecret/secrets/frozen, from: event 19, before: event 42, always: Current}
  - {object: ExternalSecret/secrets/once, from: event 10, before: event 45, always: Current}
  - {object: PushSecret/secrets/push, from: event 23, before: event 28, never: Current, eventually: Failed}
  - {object: PushSecret/secrets/push, from: event 28, never: Failed, eventually: Current}
  - {object: ClusterExternalSecret/everywhere, from: event 26, before: event 30, eventually: {status: Failed, messageContains: already exists}}
  # The recording leaves out the ExternalSecret that it made.
  - {object: ClusterExternalSecret/everywhere, from: event 30, never: Failed, eventually: {reason: Held, messageContains: 'namespaces provisioned: 1'}}

- name: a ClusterExternalSecret is held by its ExternalSecrets
  object:
    apiVersion: external-secrets.io/v1
    kind: ClusterExternalSecret
    metadata: {name: keys, uid: keys}
    status: {conditions: [{type: Ready, status: 'True'}], provisionedNamespaces: [apps]}
  steps:
  - related:
    - &made
      apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      metadata: &madeMeta {name: keys, namespace: apps, ownerReferences: [{kind: ClusterExternalSecret, name: keys, uid: keys}]}
      status: {conditions: [{type: Ready, status: 'True'}]}
    - {<<: *made, metadata: {<<: *madeMeta, namespace: old, deletionTimestamp: '2026-01-01T00:00:00Z'}}
    expect: {status: Current}
  - related: [{<<: *made, status: {conditions: [{type: Ready, status: 'False', message: no such key}]}}]
    expect: {status: InProgress, reason: Held, messageContains: no such key}
  - {at: 3m, expect: {status: Failed, reason: CauseFailed}}
  - patch: {status: {provisionedNamespaces: [apps, shop]}}
    related: [*made]
    expect: {status: InProgress, reason: Held, messageContains: a provisioned namespace has none}
  - {patch: {status: {provisionedNamespaces: null}}, related: [], expect: {status: Current}}
