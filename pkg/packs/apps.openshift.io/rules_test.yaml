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
- name: the first status has no rollout yet
  object: *config
  patch: {status: {latestVersion: 0, conditions: [{type: Available, status: 'False'}]}}
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  - {patch: {spec: {triggers: []}}, expect: {status: InProgress, reason: Suspended}}
- name: with every Pod down after a good rollout it is dated by Available
  object: *config
  patch:
    status:
      availableReplicas: 0
      conditions:
      - {type: Available, status: 'False', lastTransitionTime: '2025-12-31T23:58:00Z'}
      - {type: Progressing, status: 'True', reason: NewReplicationControllerAvailable, lastTransitionTime: '2025-12-01T00:00:00Z'}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 8m}
  - {patch: {spec: {replicas: 0}}, expect: {status: Current}}
  - {at: 1h, restart: true, patch: {spec: {replicas: 2}}, expect: {status: Failed, reason: GraceExpired}}
