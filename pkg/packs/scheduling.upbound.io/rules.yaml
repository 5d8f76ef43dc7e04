# Upbound's Environment. upbound/up-sdk-go d250e671: apis/scheduling. The controller is not public, and the type promises
# no condition, so only one that is written counts.
# Basis: source

# Audit old-error: by its types, Synced is Crossplane's condition, which the next successful reconcile replaces
- apiVersion: scheduling.upbound.io/v1alpha1
  lifecycle: true
  variables:
  - name: problems
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True').map(c, valueOr(c.type, 'a condition') + ': ' +
      (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'not true'))).join('; ')
  failed: reasonOf('Synced') == 'ReconcileError'
  grace: {period: 3m, since: "sinceOf('Synced')"}
  deadline: {after: 1h}
  current: "!isFalse('Ready')"
  message: "variables.problems != '' ? variables.problems : 'no error reported'"
