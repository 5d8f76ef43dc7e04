rules: [rules.yaml]
tests:
- name: Cluster is provisioned and updated
  object: {apiVersion: provisioning.cattle.io/v1, kind: Cluster, metadata: {name: a, generation: 1}}
  steps: &life
  - patch: {status: {observedGeneration: 1, conditions: [{type: Provisioned, status: Unknown, reason: Waiting, message: waiting for etcd}, {type: Ready, status: Unknown}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: waiting for etcd}
  - patch: {status: {ready: true, conditions: [{type: Provisioned, status: 'True'}, {type: Updated, status: 'True'}, {type: Ready, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: this generation}}
  - patch: {status: {observedGeneration: 2, conditions: [{type: Updated, status: Unknown, reason: Waiting, message: draining n1}, {type: Ready, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: draining n1}
  - patch: {status: {conditions: [{type: Updated, status: 'False', reason: Error, message: no such version}, {type: Ready, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: no such version}}
- name: so is one with machine pools
  object: &pooled {apiVersion: provisioning.cattle.io/v1, kind: Cluster, metadata: {name: a, generation: 1}, spec: {rkeConfig: {machinePools: [{name: all}]}}}
  steps: *life
- name: only a Cluster with machine pools has a deadline
  object: *pooled
  patch: {status: {conditions: [{type: Ready, status: Unknown, reason: Waiting}]}}
  steps:
  - expect: {status: InProgress}
  - {at: 12h, expect: {status: Failed, reason: DeadlineExceeded}}
  - {patch: {spec: {rkeConfig: {machinePools: null}}}, expect: {status: InProgress}}
  - {at: 48h, expect: {status: InProgress}}
- name: a lost connection is dated by its condition
  object: *pooled
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: Disconnected, lastUpdateTime: '2025-12-31T23:59:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 9m}
