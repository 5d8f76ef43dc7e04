# cert-manager's ACME resources: github.com/cert-manager/cert-manager, pkg/apis/acme/v1.

# The state "ready" means ready to be finalised. The failed states are final: a retry is a new Order.
- &order
  apiVersion: acme.cert-manager.io/v1
  kind: Order
  lifecycle: true
  failed: valueOr(status.state, '') in ['invalid', 'expired', 'errored']
  current: valueOr(status.state, '') == 'valid'
  message: >-
    [valueOr(status.state, ''), valueOr(status.reason, '')].filter(s, s != '').join(': ')
- {<<: *order, kind: Challenge}
