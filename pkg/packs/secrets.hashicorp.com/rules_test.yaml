rules: [rules.yaml]
tests:
- name: VaultAuth is validated
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultAuth, metadata: {name: a, generation: 1}}
  steps: &vaultAuth
  - expect: {status: InProgress}
  - {patch: {status: {valid: false, error: connection refused}}, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, expect: {status: Failed, messageContains: connection refused}}
  - {patch: {status: {valid: true, error: ''}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Healthy, status: 'True', observedGeneration: 1}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: this generation}}
- name: VaultConnection is validated
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultConnection, metadata: {name: a, generation: 1}}
  steps: *vaultAuth
- name: SecretTransformation is validated
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: SecretTransformation, metadata: {name: a, generation: 1}}
  steps: *vaultAuth

- name: VaultStaticSecret is synced
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultStaticSecret, metadata: {name: a, namespace: apps, uid: u1, generation: 1}}
  related: &vaultStaticSecret1Related
  - apiVersion: secrets.hashicorp.com/v1beta1
    kind: VaultAuth
    metadata: {name: login, namespace: apps}
    status: {valid: false, error: no such role}
  steps: &vaultStaticSecret1
  - patch: {status: {lastGeneration: 1, conditions: [{type: SecretSynced, status: 'False', message: permission denied, observedGeneration: 1}, {type: Healthy, status: 'False', observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace, messageContains: permission denied}
  - {at: 3m, patch: {spec: {vaultAuthRef: login}}, expect: {status: Failed, messageContains: no such role}}
  - patch: {status: {conditions: [{type: SecretSynced, status: 'False', observedGeneration: 1}, {type: Healthy, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current, messageContains: synced}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: this generation}}
- name: VaultDynamicSecret is synced
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultDynamicSecret, metadata: {name: a, namespace: apps, uid: u1, generation: 1}}
  related: *vaultStaticSecret1Related
  steps: *vaultStaticSecret1
- name: VaultPKISecret is synced
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultPKISecret, metadata: {name: a, namespace: apps, uid: u1, generation: 1}}
  related: *vaultStaticSecret1Related
  steps: *vaultStaticSecret1

- name: VaultPKISecret expires
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultPKISecret, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {lastGeneration: 1, valid: true, expiration: 1767229200}}, expect: {status: Current}}
  - {at: 1h, expect: {status: Failed, reason: Expired}}
