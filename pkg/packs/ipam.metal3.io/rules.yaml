# Metal3 IP address manager. From metal3-io/ip-address-manager config/crd/bases and the pool manager under ipam.
# IPPool and IPAddress report no health, and need no rule.

- apiVersion: ipam.metal3.io/v1alpha1
  kind: IPClaim
  lifecycle: true
  failed: valueOr(status.errorMessage, '') != ''
  grace: {period: 2m}
  current: valueOr(status.address.name, '') != ''
  message: "valueOr(status.errorMessage, 'address: ' + valueOr(status.address.name, 'none yet'))"
