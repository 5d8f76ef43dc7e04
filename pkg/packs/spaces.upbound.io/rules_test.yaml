rules: [rules.yaml]
tests:
- name: a ControlPlane starts after an error
  object: {apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Healthy, status: 'False', reason: UnhealthyControlPlane}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: ControlPlaneProvisioned, status: 'False', reason: ProvisioningError, message: no quota}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no quota}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Healthy, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Healthy, status: 'False'}]}}, expect: {status: InProgress}}
- name: a Backup follows its phase
  object: {apiVersion: spaces.upbound.io/v1beta1, kind: Backup, metadata: {name: a, generation: 1}}
  steps: &backup
  - {patch: {status: {phase: InProgress}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Completed}}, expect: {status: Current}}
  - {patch: {status: {phase: Failed}}, expect: {status: Failed, messageContains: phase Failed}}
- name: a SharedBackup follows its phase
  object: {apiVersion: spaces.upbound.io/v1beta1, kind: SharedBackup, metadata: {name: a, generation: 1}}
  steps: *backup
- name: a SharedBackupConfig needs no status
  object: {apiVersion: spaces.upbound.io/v1beta1, kind: SharedBackupConfig, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current, messageContains: configuration only}
- name: a SharedSecretStore reaches its control planes
  object: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedSecretStore, metadata: {name: a, generation: 1}}
  steps: &shared
  - expect: {status: InProgress}
  - {patch: {status: {observedGeneration: 1, failed: [{controlPlane: one}]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: failed in one}}
  - {patch: {status: {failed: null, provisioned: [{controlPlane: one}]}}, expect: {status: Current}}
- name: a SharedExternalSecret reaches its control planes
  object: {apiVersion: spaces.upbound.io/v1alpha1, kind: SharedExternalSecret, metadata: {name: a, generation: 1}}
  steps: *shared
