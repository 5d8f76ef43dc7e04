rules: [rules.yaml]
tests:
- name: MetalLB is deployed
  object: {apiVersion: metallb.io/v1beta1, kind: MetalLB, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Progressing, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Degraded, status: 'False'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Degraded, status: 'True', reason: InternalError, message: cannot apply}]}}
    expect: {status: InProgress, reason: Grace, messageContains: cannot apply}
  - patch: {status: {conditions: [{type: Degraded, status: 'True', reason: IncorrectMetalLBResourceName}]}}
    expect: {status: Failed}
- name: the first status is Progressing
  object: &metallb {apiVersion: metallb.io/v1beta1, kind: MetalLB, metadata: {name: metallb, namespace: apps, uid: u1}}
  patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Progressing, status: 'True', reason: Progressing}]}}
  expect: {status: InProgress}
- name: with every Pod down it stays Available, and its workloads hold it
  object: *metallb
  patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Degraded, status: 'False'}]}}
  related:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: speaker, namespace: apps, generation: 1, ownerReferences: [{kind: MetalLB, name: metallb, uid: u1}]}
    status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 0}
  expect: {status: InProgress, reason: Held, messageContains: speaker}
