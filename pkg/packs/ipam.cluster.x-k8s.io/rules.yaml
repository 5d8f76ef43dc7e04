# Cluster API address claims: github.com/kubernetes-sigs/cluster-api v1.14.0, api/ipam/v1beta2, and how
# github.com/metal3-io/ip-address-manager v1.14.0-rc.0 fulfils them in ipam/ippool_manager.go.
# Basis: source

- apiVersion: ipam.cluster.x-k8s.io/v1beta2
  kind: IPAddressClaim
  lifecycle: true
  variables:
  - {name: address, expression: "valueOr(status.addressRef.name, '')"}
  failed: isFalse('Ready') && reasonOf('Ready') in ['AllocationFailed', 'PoolExhausted']
  grace: {period: 3m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  # Not every IPAM provider writes conditions.
  current: variables.address != '' && !isFalse('Ready')
  message: >-
    isFalse('Ready') ? ['no address', reasonOf('Ready'), messageOf('Ready')].filter(s, s != '').join(': ')
    : variables.address != '' ? 'address: ' + variables.address : 'no address yet'
  causes:
  - refs: valueOr(spec.poolRef, '')
