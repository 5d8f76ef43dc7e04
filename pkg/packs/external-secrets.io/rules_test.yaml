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
  - {patch: {spec: {target: {immutable: true}}}, expect: {status: Current}}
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
