rules: [rules.yaml]
tests:
- name: ObjectBucketClaim
  object: {apiVersion: objectbucket.io/v1alpha1, kind: ObjectBucketClaim, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {phase: Pending}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Bound}}, expect: {status: Current}}
  - {patch: {status: {phase: Released}}, expect: {status: Failed, messageContains: Released}}
  - {patch: {status: {phase: Failed}}, expect: {status: Failed}}
- name: ObjectBucket
  object: {apiVersion: objectbucket.io/v1alpha1, kind: ObjectBucket, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Bound}}, expect: {status: Current}}
  - {patch: {status: {phase: Released}}, expect: {status: InProgress, messageContains: Released}}
  - {patch: {status: {phase: Failed}}, expect: {status: Failed}}
- name: a claim names the class that does not exist
  object: {apiVersion: objectbucket.io/v1alpha1, kind: ObjectBucketClaim, metadata: {name: a, namespace: apps}, spec: {storageClassName: typo}}
  related: [{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: buckets}}]
  expect: {status: InProgress, messageContains: typo}
