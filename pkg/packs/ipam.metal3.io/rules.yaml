# Metal3 IP address manager v1.14.0-rc.0: github.com/metal3-io/ip-address-manager, api/v1alpha1 and ipam/ippool_manager.go.
# Basis: recording (ip-address-manager v1.14.0-rc.0)
#
# IPPool and IPAddress report no health, and need no rule.

# A claim with an error is not tried again, even when the pool grows: it must be made anew. Older releases do try
# again, hence a short window. The error has no time.
# Audit old-error: errorMessage is cleared before each attempt, and only an attempt that succeeds sets the address
- apiVersion: ipam.metal3.io/v1alpha1
  kind: IPClaim
  lifecycle: true
  variables:
  - {name: error, expression: "valueOr(status.errorMessage, '')"}
  - {name: address, expression: "valueOr(status.address.name, '')"}
  failed: variables.error != ''
  grace: {period: 30s}
  deadline: {after: 1h}
  current: variables.address != ''
  message: "variables.error != '' ? variables.error : variables.address != '' ? 'address: ' + variables.address : 'no address yet'"
  causes:
  - {apiVersion: ipam.metal3.io/v1alpha1, kind: IPPool, refs: "valueOr(spec.pool.name, '')"}
