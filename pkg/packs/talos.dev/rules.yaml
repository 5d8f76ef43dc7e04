# Talos Linux: github.com/siderolabs/talos at ad8823176, the controller of its ServiceAccount CRD.
# Basis: source

# A failure is all that is ever written, with no time or generation.
# Audit old-error: each successful sync removes failureReason
- apiVersion: talos.dev/v1alpha1
  kind: ServiceAccount
  lifecycle: true
  failed: valueOr(status.failureReason, '') != ''
  grace: {period: 1m}
  current: 'true'
  message: "[valueOr(status.failureReason, ''), 'no failure is reported'].filter(s, s != '')[0]"
