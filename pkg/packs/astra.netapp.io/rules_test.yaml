rules: [rules.yaml]
tests:
- name: "AppVault: becomes available after an error"
  object: {apiVersion: astra.netapp.io/v1, kind: AppVault, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {state: failed, error: access denied}}, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, expect: {status: Failed, messageContains: access denied}}
  - {at: 3m, patch: {status: {state: available, error: null}}, expect: {status: Current}}
- name: "Application: is ready without being protected"
  object: {apiVersion: astra.netapp.io/v1, kind: Application, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {protectionState: none, conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - at: 1m
    patch: {status: {conditions: [{type: Ready, status: 'False', reason: Ready, message: namespace is gone}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: namespace is gone}}
- name: "Backup: completes after an error"
  object: {apiVersion: astra.netapp.io/v1, kind: Backup, metadata: {name: demo, generation: 1}}
  steps: &backup
  - patch: {status: {state: Running, conditions: [{type: Completed, status: 'False', reason: Waiting, message: copying}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: copying}
  - at: 1m
    patch: {status: {state: Error, error: no vault}}
    expect: {status: InProgress, reason: Grace, messageContains: no vault}
  - {at: 6m, expect: {status: Failed, reason: GraceExpired}}
  - {at: 7m, patch: {status: {state: Completed}}, expect: {status: Current}}
  - at: 8m
    recreate: true
    patch: {status: {state: Failed, error: timed out}}
    expect: {status: Failed, messageContains: timed out}
- name: "ExecHooksRun: completes after an error"
  object: {apiVersion: astra.netapp.io/v1, kind: ExecHooksRun, metadata: {name: demo, generation: 1}}
  steps: *backup
- name: "ResourceBackup: completes after an error"
  object: {apiVersion: astra.netapp.io/v1, kind: ResourceBackup, metadata: {name: demo, generation: 1}}
  steps: *backup
- name: "ResticVolumeBackup: completes after an error"
  object: {apiVersion: astra.netapp.io/v1, kind: ResticVolumeBackup, metadata: {name: demo, generation: 1}}
  steps: *backup
- name: "Snapshot: completes after an error"
  object: {apiVersion: astra.netapp.io/v1, kind: Snapshot, metadata: {name: demo, generation: 1}}
  steps: *backup
- name: "ExecHook: can be switched off"
  object: {apiVersion: astra.netapp.io/v1, kind: ExecHook, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {spec: {enabled: true}}, expect: {status: Current}}
  - patch: {spec: {enabled: false}}
    expect: {status: Current, reason: Suspended, messageContains: spec.enabled is false}
- name: "Schedule: needs no status"
  object: {apiVersion: astra.netapp.io/v1, kind: Schedule, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: Current}}
  - patch: {spec: {enabled: false}}
    expect: {status: Current, reason: Suspended, messageContains: spec.enabled is false}

- name: a Schedule says that it reports no health
  object: {apiVersion: astra.netapp.io/v1, kind: Schedule, metadata: {name: a, generation: 1}}
  expect: {status: Current, messageContains: reports no health}
