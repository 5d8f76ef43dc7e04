rules: [rules.yaml]
tests:
- name: a DeploymentConfig rolls out, is scaled, is paused and misses its deadline
  object: &config {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: web}, spec: {replicas: 2}}
  steps:
  - patch: {status: {availableReplicas: 2, conditions: [{type: Progressing, status: 'True', reason: ReplicationControllerUpdated}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True', reason: NewReplicationControllerAvailable}]}}
    expect: {status: Current}
  - {patch: {spec: {replicas: 3}}, expect: {status: InProgress, messageContains: 2 of 3}}
  - {patch: {spec: {replicas: 2, paused: true}}, expect: {status: Current, reason: Suspended}}
  - patch: {spec: {paused: false}, status: {conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}}
    expect: {status: Failed}
- name: the deployer pod never runs
  object: *config
  patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Progressing, status: Unknown, message: waiting for the deployer}]}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: waiting for the deployer}}
- name: a DeploymentConfig is explained by its pods
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, namespace: shop}, status: {latestVersion: 3}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: culprit, namespace: shop, labels: {deployment: a-3}}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/culprit}
