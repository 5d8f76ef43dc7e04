# KubeVela: github.com/kubevela/kubevela at 5a44b5f10, apis/core.oam.dev/common and the application controller.
# Basis: source

# A workflow fails after its own retries. `unhealthy` is also the phase while the components start.
- apiVersion: core.oam.dev/v1beta1
  kind: Application
  lifecycle: true
  variables:
  - {name: phase, expression: "[valueOr(status.status, ''), 'starting'].filter(s, s != '')[0]"}
  - name: errors
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.status, '') == 'False'
      && valueOr(c.reason, '') == 'ReconcileError')
  - {name: final, expression: "variables.phase in ['workflowFailed', 'workflowTerminated']"}
  suspended: {when: "variables.phase == 'workflowSuspending'", status: InProgress}
  failed: variables.final || variables.phase != 'running' && size(variables.errors) > 0
  grace:
    period: 3m
    since: "size(variables.errors) > 0 ? valueOr(variables.errors[0].lastTransitionTime, '') : ''"
    unless: variables.final
  deadline: {after: 12h}
  current: variables.phase == 'running'
  message: >-
    ([variables.phase] + (variables.phase == 'running' ? [] : [valueOr(status.workflow.message, '')] +
    variables.errors.map(c, valueOr(c.message, '')) +
    valueOr(status.services, []).filter(s, !valueOr(s.healthy, false)).map(s, valueOr(s.message, '')))).filter(s, s !=
    '').join(': ')
