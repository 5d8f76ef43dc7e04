# tuppr: github.com/home-operations/tuppr at f92ef37, api/v1alpha1 and internal/controller.
# Basis: source

# Failed is final until an edit or a reset. An upgrade that waits for its maintenance window has not happened yet.
# Audit lasts: an upgrade may wait days for its maintenance window
- &upgrade
  apiVersion: tuppr.home-operations.com/v1alpha1
  kind: TalosUpgrade
  lifecycle: true
  variables:
  - {name: phase, expression: "[valueOr(status.phase, ''), 'Pending'].filter(s, s != '')[0]"}
  suspended: {when: "'tuppr.home-operations.com/suspend' in valueOr(metadata.annotations, {})", status: InProgress}
  failed: variables.phase == 'Failed'
  current: variables.phase == 'Completed'
  message: >-
    ([variables.phase, valueOr(status.message, '')] + (variables.phase != 'Failed' ? []
    : [valueOr(status.lastError, '')] + valueOr(status.failedNodes, []).map(n, valueOr(n.nodeName, 'a node') + ': ' +
    valueOr(n.lastError, 'failed')))).filter(s, s != '').join(': ')
- {<<: *upgrade, kind: KubernetesUpgrade}
