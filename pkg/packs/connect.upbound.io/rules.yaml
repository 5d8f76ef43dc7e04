# Upbound's API connector. upbound/up-sdk-go d250e671: the status types and print columns of apis/connect. The
# controllers are not public. Every kind promises Ready, and none the Synced that the *.upbound.io rule needs.
# Basis: source

# Audit old-error: by its types, Synced is Crossplane's condition, which the next successful reconcile replaces
- apiVersion: connect.upbound.io/v1alpha1
  lifecycle: true
  variables:
  - name: problems
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True').map(c, valueOr(c.type, 'a condition') + ': ' +
      (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'not true'))).join('; ')
  failed: reasonOf('Synced') == 'ReconcileError'
  grace: {period: 3m, since: "sinceOf('Synced')"}
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: "variables.problems != '' ? variables.problems : isTrue('Ready') ? 'ready' : 'not ready yet'"
