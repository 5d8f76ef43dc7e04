rules: [rules.yaml]
tests:
- name: Machine becomes a node
  object: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Provisioned}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {phase: Running}}, expect: {status: Current}}
  - patch: {status: {phase: Failed, errorMessage: the instance is gone}}
    expect: {status: Failed, messageContains: is gone}

- name: MachineSet needs its machines
  object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, metadata: {name: a, generation: 1}, spec: {replicas: 2}}
  steps:
  - patch: {status: {observedGeneration: 1, availableReplicas: 1}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '1 of 2'}
  - {patch: {status: {availableReplicas: 2}}, expect: {status: Current}}
  - {patch: {status: {errorReason: InvalidConfiguration}}, expect: {status: Current, messageContains: 2 of 2}}
  - {patch: {status: {availableReplicas: 0}}, expect: {status: Failed, messageContains: InvalidConfiguration}}

- name: MachineSet fails with a machine
  object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, metadata: {name: a, namespace: apps, uid: u1, generation: 1}}
  related:
  - apiVersion: machine.openshift.io/v1beta1
    kind: Machine
    metadata: {name: m, namespace: apps, ownerReferences: [{kind: MachineSet, name: a, uid: u1}]}
    status: {phase: Failed, errorMessage: no such image}
  steps:
  - {patch: {status: {observedGeneration: 1}}, expect: {status: Failed, reason: CauseFailed, messageContains: no such image}}
