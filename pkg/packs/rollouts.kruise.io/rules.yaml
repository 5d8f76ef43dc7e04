# Kruise Rollouts: github.com/openkruise/rollouts at 9dd6279 (after v0.6.1), api/{v1alpha1,v1beta1}/rollout_types.go
# and pkg/controller/rollout/rollout_status.go.
# Basis: source

# The controller reports no failure. Succeeded=False means that the user reverted the workload, and Disabled
# (degraded, to Argo CD) that the user set spec.disabled.
- apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - {name: step, expression: "valueOr(status.canaryStatus.currentStepState, valueOr(status.blueGreenStatus.currentStepState, ''))"}
  suspended:
    when: variables.phase == 'Progressing' && (reasonOf('Progressing') == 'Paused' || variables.step == 'StepPaused')
    status: InProgress
  deadline: {after: 3h}
  current: variables.phase == 'Healthy' && !isTrue('Progressing') || variables.phase == 'Disabled' && valueOr(spec.disabled, false)
  causes:
  - {refs: "valueOr(spec.workloadRef, valueOr(spec.objectRef.workloadRef, ''))"}
  message: "[valueOr(status.message, ''), variables.phase, 'no phase yet'].filter(s, s != '')[0]"
