rules: [rules.yaml]
tests:
- name: a Bucket is synced
  object: {apiVersion: s3.services.k8s.aws/v1alpha1, kind: Bucket, metadata: {name: a, generation: 1}}
  steps: &bucketSteps
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: ACK.ResourceSynced, status: 'False', message: still creating}]}}
    expect: {status: InProgress, messageContains: still creating}
  - patch: {status: {conditions: [{type: ACK.Recoverable, status: 'True', message: throttled}, {type: ACK.ResourceSynced, status: Unknown}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: throttled}}
  - patch: {status: {conditions: [{type: ACK.ResourceSynced, status: 'True'}, {type: ACK.Terminal, status: 'False'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: ACK.Terminal, status: 'True', message: invalid name}]}}
    expect: {status: Failed, reason: Matched, messageContains: invalid name}
- name: a Role is synced
  object: {apiVersion: iam.services.k8s.aws/v1alpha1, kind: Role, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: a DBInstance is synced
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: a Queue is synced
  object: {apiVersion: sqs.services.k8s.aws/v1alpha1, kind: Queue, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: a Table is synced
  object: {apiVersion: dynamodb.services.k8s.aws/v1alpha1, kind: Table, metadata: {name: a, generation: 1}}
  steps: *bucketSteps
- name: a Repository is synced
  object: {apiVersion: ecr.services.k8s.aws/v1alpha1, kind: Repository, metadata: {name: a, generation: 1}}
  steps: *bucketSteps

- name: a resource without conditions says so
  object: {apiVersion: s3.services.k8s.aws/v1alpha1, kind: Bucket, metadata: {name: a, generation: 1}, status: {conditions: []}}
  expect: {status: InProgress, messageContains: not synced yet}
- name: the edit that mends a terminal error is not failed by it
  object: &bucket
    apiVersion: s3.services.k8s.aws/v1alpha1
    kind: Bucket
    metadata: {name: a, generation: 1}
    status: {conditions: [{type: ACK.Terminal, status: 'True', message: InvalidBucketName}]}
  steps:
  - expect: {status: Failed}
  - {at: 1m, patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: Grace}}
  - {at: 4m, expect: {status: Failed, messageContains: InvalidBucketName}}
- name: a reference that can never resolve is a failure, dated by the last attempt
  object: *bucket
  patch:
    status:
      conditions:
      - {type: ACK.ReferencesResolved, status: 'False', message: Reference resolution failed, reason: the key is terminal}
      - {type: ACK.ResourceSynced, status: Unknown, lastTransitionTime: '2025-12-31T23:59:00Z'}
  expect: {status: InProgress, reason: Grace, requeueAfter: 2m, messageContains: the key is terminal}
