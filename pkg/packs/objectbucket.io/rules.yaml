# Bucket provisioners (Rook, NooBaa): github.com/kube-object-storage/lib-bucket-provisioner,
# pkg/apis/objectbucket.io/v1alpha1 and pkg/provisioner/controller.go.

# Errors that the provisioner retries leave a claim Pending. A Released claim has lost its bucket.
- &claim
  apiVersion: objectbucket.io/v1alpha1
  kind: ObjectBucketClaim
  lifecycle: true
  failed: valueOr(status.phase, '') in ['Failed', 'Released']
  current: valueOr(status.phase, '') == 'Bound'
  message: "'phase ' + status.phase"

# A Released bucket has only outlived its claim.
- <<: *claim
  kind: ObjectBucket
  failed: valueOr(status.phase, '') == 'Failed'
