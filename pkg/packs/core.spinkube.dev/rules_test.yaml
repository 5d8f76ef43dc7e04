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
  - {at: 1m, expect: {status: Failed, messageContains: timed out}}
- name: a SpinApp is explained by its Deployment
  object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: culprit, namespace: shop, ownerReferences: [{apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, name: a}]}
    spec: {replicas: 1}
  expect: {status: InProgress, messageContains: Deployment/shop/culprit}
