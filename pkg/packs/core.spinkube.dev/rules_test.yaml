rules: [rules.yaml]
tests:
- name: a SpinApp rolls out, is scaled and misses its deadline
  object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, metadata: {name: hello}, spec: {replicas: 1}}
  steps:
  - patch: {status: {readyReplicas: 1, conditions: [&available {type: Available, status: 'True'}, {type: Progressing, status: 'True', reason: ReplicaSetUpdated}]}}
    expect: {status: InProgress}
  - {patch: {status: {conditions: [*available, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}]}}, expect: {status: Current}}
  - {patch: {spec: {replicas: 2}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [*available, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: timed out}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: timed out}}
- name: a SpinApp is explained by its Deployment
  object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: culprit, namespace: shop, ownerReferences: [{apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, name: a}]}
    spec: {replicas: 1}
  expect: {status: InProgress, messageContains: Deployment/shop/culprit}
- name: the first status of a SpinApp has no Deployment
  object: &app {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, metadata: {name: a}, spec: {replicas: 1, executor: shim}}
  patch: {status: {readyReplicas: 0, conditions: [&absent {type: Available, status: Unknown, reason: DeploymentNotFound}, {<<: *absent, type: Progressing}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: a SpinApp with every Pod down fails
  object: *app
  patch:
    status:
      readyReplicas: 0
      conditions:
      - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2025-12-31T23:59:00Z'}
      - &rolledOut {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2025-12-01T00:00:00Z'}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
  - {at: 4m, restart: true, expect: {status: Failed, messageContains: 0 replicas ready}}
- name: a SpinApp waits for its new executor
  object: *app
  patch: {status: {activeScheduler: shim, readyReplicas: 1, conditions: [*available, *rolledOut]}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {executor: container}}, expect: {status: InProgress}}
