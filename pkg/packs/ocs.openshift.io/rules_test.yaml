rules: [rules.yaml]
tests:
- name: StorageCluster
  object: {apiVersion: ocs.openshift.io/v1, kind: StorageCluster, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {phase: Progressing, conditions: [{type: Available, status: 'True'},
      {type: Progressing, status: 'True', message: initializing}]}}
    expect: {status: InProgress, messageContains: initializing}
  - patch: {status: {phase: Error, conditions: [{type: Available, status: 'False'},
      {type: Degraded, status: 'True', message: Ceph error, lastTransitionTime: '2025-12-31T23:59:50Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: Ceph error}}
  - {patch: {status: {phase: Ready, conditions: [{type: Available, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {phase: Expanding Capacity}}, expect: {status: InProgress, messageContains: Expanding Capacity}}
- name: a second cluster is ignored for good
  object: {apiVersion: ocs.openshift.io/v1, kind: StorageCluster, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {phase: Ignored}}, expect: {status: Failed, messageContains: Ignored}}
- name: a reconcile error is dated by its condition
  object:
    apiVersion: ocs.openshift.io/v1
    kind: StorageCluster
    metadata: {name: a}
    status:
      phase: Error
      conditions: [{type: ReconcileComplete, status: 'False', reason: ReconcileFailed, lastTransitionTime: '2025-12-31T23:59:00Z'}]
  expect: {status: InProgress, reason: Grace, requeueAfter: 9m}
