# Tekton Operator: github.com/tektoncd/operator at 390143289, the lifecycle files of pkg/apis/operator/v1alpha1, and
# pkg/reconciler.
# Basis: source

# Every kind has Ready. A wait is False with the reason Error too, so only its message tells it from a failure.
- apiVersion: operator.tekton.dev/v1alpha1
  lifecycle: true
  variables:
  - name: unmet
    expression: >-
      valueOr(status.conditions, []).map(c, valueOr(c.type, '')).filter(t, t != 'Ready' && isFalse(t)
      && messageOf(t) != '')
  - {name: details, expression: "size(variables.unmet) > 0 ? variables.unmet : ['Ready']"}
  - name: errors
    expression: >-
      variables.details.filter(t, messageOf(t) != ''
      && !messageOf(t).matches('(?i)not ready|not available|reconcile again|requeue|pending|in progress'))
  failed: isFalse('Ready') && size(variables.errors) > 0
  # A condition's time moves with its message, so an error is at least that old.
  grace: {period: 5m, since: "size(variables.errors) > 0 ? sinceOf(variables.errors[0]) : ''"}
  deadline: {after: 3h}
  current: isTrue('Ready')
  causes:
  - {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonPipeline, owned: true}
  - {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonTrigger, owned: true}
  - {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonInstallerSet, owned: true}
  message: >-
    isTrue('Ready') ? 'ready'
    : ((variables.errors + variables.details).map(t, messageOf(t)) + ['not ready yet']).filter(s, s != '')[0]
