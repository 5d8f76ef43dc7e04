rules: [rules.yaml]
tests:
- name: 'a VirtualMachine starts, pauses and halts'
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, metadata: {name: a, generation: 1}, spec: {runStrategy: Always}}
  steps:
  - {patch: {status: {printableStatus: Stopped}}, expect: {status: InProgress}}
  - {patch: {status: {printableStatus: ErrorPvcNotFound}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: ErrorPvcNotFound}}
  - {patch: {status: {printableStatus: Running, ready: true, observedGeneration: 1, desiredGeneration: 1}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: has not seen this generation}}
  - patch: {status: {desiredGeneration: 2, conditions: [{type: RestartRequired, status: 'True', message: memory changed}]}}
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
  - {patch: {spec: {paused: true, replicas: 3}, status: {conditions: null}}, expect: {status: InProgress, reason: Suspended}}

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
- name: a missing claim is dated by the instance's condition
  object: *machine
  patch:
    status:
      printableStatus: ErrorPvcNotFound
      conditions: [{type: Synchronized, status: 'False', reason: FailedPvcNotFound, lastTransitionTime: '2025-12-31T23:59:00Z'}]
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
- name: a guest that has shut down and is not to be restarted has no deadline
  object: *machine
  patch: {spec: {runStrategy: RerunOnFailure}, status: {printableStatus: Stopped}}
  steps:
  - expect: {status: InProgress, reason: Suspended}
  - {at: 48h, expect: {status: InProgress, reason: Suspended}}
- name: the first status of a machine has no instance
  object: *machine
  patch: {status: {printableStatus: Starting, conditions: [{type: Ready, status: 'False', reason: VMINotExists}]}}
  expect: {status: InProgress}
- name: a machine with every Pod down is Running and not ready
  object: *machine
  patch: {status: {printableStatus: Running, created: true, conditions: &gone [{type: Ready, status: 'False', reason: PodTerminating}]}}
  expect: {status: InProgress}
- name: the first status of an instance has no Pod
  object: &instance {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, metadata: {name: a}}
  patch: {status: {phase: Pending, conditions: [{type: Ready, status: 'False', reason: PodNotExists}]}}
  expect: {status: InProgress}
- name: an instance with every Pod down is not ready, and then fails
  object: *instance
  steps:
  - {patch: {status: {phase: Running, conditions: *gone}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Failed}}, expect: {status: Failed}}
- name: the first status of a replica set has only its selector
  object: &replicas {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstanceReplicaSet, metadata: {name: a}, spec: {replicas: 2}}
  patch: {status: {labelSelector: app=a}}
  expect: {status: InProgress}
- name: a replica set with every Pod down has no ready instance
  object: *replicas
  patch: {status: {labelSelector: app=a, replicas: 2}}
  expect: {status: InProgress, messageContains: 0 of 2}
- name: the first status of KubeVirt is Deploying
  object: &kubevirt {apiVersion: kubevirt.io/v1, kind: KubeVirt, metadata: {name: a}}
  patch: {status: {phase: Deploying, conditions: &deploying [{type: Available, status: 'False'}, {type: Progressing, status: 'True'}]}}
  expect: {status: InProgress}
- name: KubeVirt with every Pod down stays Deployed, and is not Available
  object: *kubevirt
  patch: {status: {phase: Deployed, conditions: *deploying}}
  expect: {status: InProgress}
