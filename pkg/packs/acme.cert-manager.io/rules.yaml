# cert-manager's ACME resources, at 2d0d7f7f: pkg/apis/acme/v1 and pkg/controller/{acmeorders,acmechallenges}.
# Basis: source

# The state "ready" means ready to be finalised. The failed states are final: a retry is a new Order.
- &order
  apiVersion: acme.cert-manager.io/v1
  kind: Order
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.state, '')"}
  - {name: reason, expression: "valueOr(status.reason, '')"}
  failed: variables.state in ['invalid', 'expired', 'errored']
  deadline: {after: 3h}
  current: variables.state == 'valid'
  causes:
  - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, owned: true}
  message: >-
    (variables.state == '' ? 'not started yet' : variables.state == 'ready' ? 'authorised, waiting for the certificate' : variables.state)
    + (variables.reason == '' ? '' : ': ' + variables.reason)
- {<<: *order, kind: Challenge, causes: []}
