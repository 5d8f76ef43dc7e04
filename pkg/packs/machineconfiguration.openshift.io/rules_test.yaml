rules: [rules.yaml]
tests:
- name: MachineConfigPool updates its nodes
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {machineCount: 3, updatedMachineCount: 1, conditions: [{type: Updated, status: 'False'}, {type: Updating, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '1 of 3'}
  - patch: {status: {conditions: [{type: Degraded, status: 'True'}, {type: NodeDegraded, status: 'True', message: n1 failed to drain}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: failed to drain}}
  - patch: {status: {updatedMachineCount: 3, conditions: [{type: Updated, status: 'True'}, {type: Updating, status: 'False'}, {type: Degraded, status: 'False'}]}}
    expect: {status: Current}
  - {patch: {spec: {paused: true}}, expect: {status: Current, reason: Suspended, messageContains: paused}}
  - patch: {status: {updatedMachineCount: 0, conditions: [{type: Updated, status: 'False'}, {type: Updating, status: 'False'}]}}
    expect: {status: InProgress, reason: Suspended}

- name: KubeletConfig goes by its last entry
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig, metadata: {name: a, generation: 1}}
  steps: &kubeletConfig1
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Success, status: 'True'}, {type: Failure, status: 'False', message: no pool matches}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 1m, expect: {status: Failed, messageContains: no pool matches}}
  - patch: {status: {conditions: [{type: Failure, status: 'True'}, {type: Success, status: 'True'}]}}
    expect: {status: Current}
- name: ContainerRuntimeConfig goes by its last entry
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: ContainerRuntimeConfig, metadata: {name: a, generation: 1}}
  steps: *kubeletConfig1
- name: a pinned image set fails a pool only while the pool is Degraded
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: a}}
  steps:
  - patch: {status: {conditions: [&pinned {type: PinnedImageSetsDegraded, status: 'True'}, {type: Degraded, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - patch: {status: {conditions: [*pinned, {type: Degraded, status: 'False'}, {type: Updated, status: 'True'}]}}
    expect: {status: Current}
