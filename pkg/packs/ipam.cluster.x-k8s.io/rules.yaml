# Cluster API address claims. From kubernetes-sigs/cluster-api api/ipam/v1beta2 and its CRDs.

- apiVersion: ipam.cluster.x-k8s.io/v1beta2
  kind: IPAddressClaim
  lifecycle: true
  failed: isFalse('Ready') && reasonOf('Ready') in ['AllocationFailed', 'PoolExhausted']
  grace: {period: 3m}
  # Not every IPAM provider writes conditions.
  current: valueOr(status.addressRef.name, '') != '' && !isFalse('Ready')
  message: >-
    isFalse('Ready') ? reasonOf('Ready') + ': ' + messageOf('Ready')
    : 'address: ' + valueOr(status.addressRef.name, 'none yet')
