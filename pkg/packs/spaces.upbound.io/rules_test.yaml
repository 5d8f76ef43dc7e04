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
  - expect: {status: Current, messageContains: no error reported}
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
- name: a SpaceBackup follows its phase
  object: {apiVersion: admin.spaces.upbound.io/v1alpha1, kind: SpaceBackup, metadata: {name: a, generation: 1}}
  steps: *backup
- name: a SharedTelemetryConfig reaches its control planes
  object: {apiVersion: observability.spaces.upbound.io/v1alpha1, kind: SharedTelemetryConfig, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {selectedControlPlanes: [one]}}, expect: {status: InProgress}}
  - {patch: {status: {provisioned: [one]}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Validated, status: 'False', message: no exporter}]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: no exporter}}
- name: a Simulation starts and completes
  object: {apiVersion: spaces.upbound.io/v1alpha1, kind: Simulation, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: AcceptingChanges, status: 'False', reason: SimulationStarting}]}}, expect: {status: InProgress}}
  - {patch: {status: {conditions: [{type: AcceptingChanges, status: 'False', reason: SimulationComplete}]}}, expect: {status: Current}}
- name: a SpaceLicense is read, outlasts its date and expires
  object: {apiVersion: admin.spaces.upbound.io/v1alpha1, kind: SpaceLicense, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: LicenseValid, status: 'False', reason: FailedToGetLicenseKey, message: no such secret}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no such secret}}
  - patch: {status: {gracePeriodEndsAt: '2026-01-01T01:00:00Z', conditions: [{type: LicenseValid, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {status: {conditions: [{type: LicenseValid, status: 'False', reason: LicenseExpiredInGrace}]}}, expect: {status: Current}}
  - {at: 61m, expect: {status: Failed}}
- name: a schedule needs no status
  object: {apiVersion: spaces.upbound.io/v1beta1, kind: BackupSchedule, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current, messageContains: no error reported}
  - {patch: {status: {conditions: [{type: Ready, status: 'False', reason: Creating}]}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: forbidden}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: forbidden}}
- name: a role binding needs no status
  object: {apiVersion: authorization.spaces.upbound.io/v1alpha1, kind: ObjectRoleBinding, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current, messageContains: no error reported}
  - {patch: {status: {conditions: [{type: Ready, status: 'False', reason: Creating}]}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: forbidden}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: forbidden}}
- name: a ControlPlane changes its class, has an outage and is paused
  object:
    apiVersion: spaces.upbound.io/v1beta1
    kind: ControlPlane
    metadata: {name: a}
    spec: {class: small}
    status:
      firstAvailableAt: '2025-12-01T00:00:00Z'
      class: {current: small}
      conditions: [{type: Ready, status: 'True'}, {type: Healthy, status: 'True'}]
  steps:
  - expect: {status: Current}
  - {patch: {spec: {class: large}}, expect: {status: InProgress, messageContains: moving to the class large}}
  - at: 4h
    restart: true
    patch: {status: {conditions: [{type: Healthy, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
    expect: {status: Failed, reason: GraceExpired}
  - {patch: {spec: {crossplane: {state: Paused}}}, expect: {status: InProgress, reason: Suspended}}
