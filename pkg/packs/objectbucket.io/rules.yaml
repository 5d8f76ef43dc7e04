# Bucket provisioners (Rook, NooBaa): github.com/kube-object-storage/lib-bucket-provisioner at 5164e37,
# pkg/apis/objectbucket.io/v1alpha1 and pkg/provisioner/controller.go.
# Basis: source

# Errors that the provisioner retries leave a claim Pending, and one whose class does not exist gets no phase.
# A Released claim has lost its bucket.
- &claim
  apiVersion: objectbucket.io/v1alpha1
  kind: ObjectBucketClaim
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  failed: variables.phase in ['Failed', 'Released']
  current: variables.phase == 'Bound'
  causes:
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, refs: "valueOr(spec.storageClassName, '')"}
  message: "variables.phase != '' ? 'phase ' + variables.phase : 'no provisioner has reported yet'"

# A Released bucket has only outlived its claim.
- <<: *claim
  kind: ObjectBucket
  failed: variables.phase == 'Failed'
