rules: [rules.yaml]
tests:
- name: 'a VirtualMachine starts, pauses and halts'
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, metadata: {name: a, generation: 1}, spec: {runStrategy: Always}}
  steps:
  - {patch: {status: {printableStatus: Stopped}}, expect: {status: InProgress}}
  - {patch: {status: {printableStatus: ErrorPvcNotFound}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: ErrorPvcNotFound}}
  - {patch: {status: {printableStatus: Running, ready: true, observedGeneration: 1}}, expect: {status: Current}}
  - patch: {metadata: {generation: 2}, status: {conditions: [{type: RestartRequired, status: 'True', message: memory changed}]}}
    expect: {status: Current, messageContains: memory changed}
  - {patch: {status: {conditions: [{type: Paused, status: 'True'}]}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {spec: {runStrategy: Halted}, status: {conditions: null}}, expect: {status: InProgress}}
  - {patch: {status: {printableStatus: Stopped, ready: null}}, expect: {status: Current, messageContains: Stopped}}

- name: 'an instance is scheduled, runs and ends'
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {phase: Scheduling, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: no KVM device}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no KVM device}}
  - {patch: {status: {phase: Running, conditions: [{type: Ready, status: 'False'}]}}, expect: {status: InProgress}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {phase: Succeeded}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {phase: Failed}}, expect: {status: Failed, reason: Matched}}

- name: a replica set fills
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstanceReplicaSet, metadata: {name: a, generation: 1}, spec: {replicas: 2}}
  steps:
  - {patch: {status: {replicas: 2, readyReplicas: 1}}, expect: {status: InProgress, messageContains: '1 of 2'}}
  - {patch: {status: {readyReplicas: 2}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: ReplicaFailure, status: 'True', message: over quota}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: over quota}}

- name: a migration ends
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstanceMigration, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Running}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Succeeded}}, expect: {status: Current}}
  - patch: {status: {phase: Failed, migrationState: {failureReason: target died}}}
    expect: {status: Failed, messageContains: target died}

- name: KubeVirt is deployed and updated
  object: {apiVersion: kubevirt.io/v1, kind: KubeVirt, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {phase: Deploying, conditions: [{type: Progressing, status: 'True'}, {type: Degraded, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {phase: Deployed, observedDeploymentID: a, targetDeploymentID: a, conditions: [{type: Available, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {status: {targetDeploymentID: b}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Synchronized, status: 'False', reason: DeploymentFailed, message: forbidden}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: forbidden}}

- name: a machine without a printable status says so
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, metadata: {name: a, generation: 1}, spec: {running: true}, status: {created: true}}
  expect: {status: InProgress, messageContains: no status reported yet}
- name: a failing update of KubeVirt is not hidden by its generation
  object:
    apiVersion: kubevirt.io/v1
    kind: KubeVirt
    metadata: {name: kubevirt, generation: 2}
    status: {phase: Deployed, observedGeneration: 1, conditions: [{type: Available, status: 'True'}]}
  steps:
  - expect: {status: InProgress, messageContains: generation 2 is not deployed yet}
  - patch: {status: {conditions: [{type: Synchronized, status: 'False', message: no such image}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no such image}}
- name: a new attempt does not hide a machine's crash loop
  object: &machine {apiVersion: kubevirt.io/v1, kind: VirtualMachine, metadata: {name: a}, spec: {runStrategy: Always}}
  patch: {status: {printableStatus: Starting, startFailure: {consecutiveFailCount: 3}}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed}}
  - {patch: {status: {printableStatus: Running, ready: true, startFailure: null}}, expect: {status: Current}}
- name: a machine that needs manual recovery is dated by its condition
  object: *machine
  patch:
    status: {printableStatus: Stopped, conditions: [{type: ManualRecoveryRequired, status: 'True', lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
