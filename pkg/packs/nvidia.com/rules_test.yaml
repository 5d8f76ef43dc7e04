rules: [rules.yaml]
tests:
- name: ClusterPolicy waits for its Pods
  object: {apiVersion: nvidia.com/v1, kind: ClusterPolicy, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {state: notReady, conditions: [{type: Ready, status: 'False', reason: Error}, {type: Error, status: 'True', reason: OperandNotReady, message: state-driver is not ready}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: state-driver}
  - patch: {status: {state: ready, conditions: [{type: Ready, status: 'True', reason: NoGPUNodes, message: no GPU node}, {type: Error, status: 'False'}]}}
    expect: {status: Current, messageContains: no GPU node}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Error}, {type: Error, status: 'True', reason: ReconcileFailed, message: no runtime}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no runtime}}
  - {patch: {status: {state: ignored, conditions: null}}, expect: {status: Failed, messageContains: another ClusterPolicy}}

- name: 'NVIDIADriver is disabled, then conflicts'
  object: {apiVersion: nvidia.com/v1alpha1, kind: NVIDIADriver, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: disabled}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {state: notReady}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Error, status: 'True', reason: ConflictingNodeSelector, message: node n1 has two drivers}]}}
    expect: {status: InProgress, reason: Grace, messageContains: two drivers}
  - patch: {status: {state: ready, conditions: [{type: Ready, status: 'True'}, {type: Error, status: 'False'}]}}
    expect: {status: Current}
- name: a first status of ready is held by its DaemonSets
  object: &policy {apiVersion: nvidia.com/v1, kind: ClusterPolicy, metadata: {name: a, uid: u, generation: 1}, status: {state: ready}}
  related:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: a, generation: 1, ownerReferences: [{kind: ClusterPolicy, name: a, uid: u}]}
    status: {observedGeneration: 1, desiredNumberScheduled: 2}
  expect: {status: InProgress, reason: Held}
- name: with every Pod down it is notReady
  object: *policy
  patch: {status: {state: notReady, conditions: [{type: Error, status: 'True', reason: OperandNotReady}]}}
  expect: {status: InProgress, reason: NoMatch}
