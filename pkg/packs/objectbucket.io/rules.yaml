# Bucket provisioners (Rook, NooBaa): github.com/kube-object-storage/lib-bucket-provisioner at 5164e37,
# pkg/apis/objectbucket.io/v1alpha1 and pkg/provisioner/controller.go.
# Basis: source

# Errors that the provisioner retries leave a claim Pending, and one whose class does not exist gets no phase.
# A Released claim has lost its bucket.
- apiVersion: objectbucket.io/v1alpha1
  kind: ObjectBucketClaim
  lifecycle: true
  variables: &phase
  - {name: phase, expression: "valueOr(status.phase, '')"}
  failed: variables.phase in ['Failed', 'Released']
  deadline: {after: 1h}
  current: variables.phase == 'Bound'
  causes: &class
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, refs: "valueOr(spec.storageClassName, '')"}
  message: &message "variables.phase != '' ? 'phase ' + variables.phase : 'no provisioner has reported yet'"

# A Released bucket has only outlived its claim.
# Audit lasts: a retained bucket stays Released until someone deletes it
- apiVersion: objectbucket.io/v1alpha1
  kind: ObjectBucket
  lifecycle: true
  variables: *phase
  failed: variables.phase == 'Failed'
  current: variables.phase == 'Bound'
  causes: *class
  message: *message
