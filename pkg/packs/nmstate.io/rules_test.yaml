rules: [rules.yaml]
tests:
- name: a policy is applied
  object: {apiVersion: nmstate.io/v1, kind: NodeNetworkConfigurationPolicy, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Available, status: 'False', reason: NoMatchingNode}, {type: Ignored, status: 'True', reason: NoMatchingNode}]}}
    expect: {status: InProgress, reason: Suspended, messageContains: NoMatchingNode}
  - patch: {status: {conditions: [{type: Progressing, status: 'True'}]}}
    expect: {status: InProgress, reason: Matched}
  - patch: {status: {conditions: [{type: Degraded, status: 'True', reason: FailedToConfigure, message: '1 node failed'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 1m, expect: {status: Failed, messageContains: '1 node failed'}}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Degraded, status: 'False'}]}}
    expect: {status: Current}

- name: an enactment is applied
  object: {apiVersion: nmstate.io/v1beta1, kind: NodeNetworkConfigurationEnactment, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Progressing, status: 'True', reason: Retrying}, {type: Failing, status: 'True'}]}}
    expect: {status: InProgress, reason: Matched}
  - patch: {status: {conditions: [{type: Failing, status: 'True', reason: FailedToConfigure, message: no such interface}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 1m, expect: {status: Failed, messageContains: no such interface}}
  - {patch: {status: {conditions: [{type: Available, status: 'True'}]}}, expect: {status: Current}}
- name: a policy is dated by its condition, and names the node that failed
  object:
    apiVersion: nmstate.io/v1
    kind: NodeNetworkConfigurationPolicy
    metadata: {name: bond}
    status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: '2025-12-31T23:58:00Z'}]}
  related:
  - apiVersion: nmstate.io/v1beta1
    kind: NodeNetworkConfigurationEnactment
    metadata: {name: node-1.bond, labels: {nmstate.io/policy: bond}}
    status: {conditions: [{type: Failing, status: 'True', message: eth7 not found}]}
  expect: {status: Failed, messageContains: eth7 not found}
- name: NMState
  object: {apiVersion: nmstate.io/v1, kind: NMState, metadata: {name: nmstate, generation: 1}}
  steps:
  - expect: {status: Current, messageContains: older ones never do}
  - patch: {status: {conditions: [{type: Progressing, status: 'True', message: deploying}, {type: Available, status: 'False'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: deploying}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Degraded, status: 'True', message: TLS profile}]}}
    expect: {status: Current, messageContains: TLS profile}
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Degraded, status: 'True', message: forbidden}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: forbidden}}
- name: the first status of an NMState is Progressing
  object: &nmstate {apiVersion: nmstate.io/v1, kind: NMState, metadata: {name: nmstate, uid: u1}}
  patch: &deploying {status: {conditions: [{type: Progressing, status: 'True', reason: Deploying}, {type: Available, status: 'False'}]}}
  expect: {status: InProgress}
- name: with every Pod down an NMState is Progressing again
  object: *nmstate
  patch: *deploying
  steps:
  - expect: {status: InProgress}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
- name: an NMState that an older operator never reports on is held by its handlers
  object: *nmstate
  related:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: nmstate-handler, namespace: nmstate, generation: 1, ownerReferences: [{kind: NMState, name: nmstate, uid: u1}]}
    status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberReady: 0}
  expect: {status: InProgress, reason: Held}
