# Kruise Rollouts. openkruise/rollouts: api/{v1alpha1,v1beta1}/rollout_types.go and pkg/controller/rollout.

# The controller reports no failure. Succeeded=False means that the user reverted the workload, and Disabled
# (degraded, to Argo CD) that the user set spec.disabled.
- apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  lifecycle: true
  suspended:
    when: >-
      valueOr(status.phase, '') == 'Progressing' &&
      (reasonOf('Progressing') == 'Paused' ||
       valueOr(status.canaryStatus.currentStepState, valueOr(status.blueGreenStatus.currentStepState, '')) == 'StepPaused')
    status: InProgress
  current: >-
    valueOr(status.phase, '') == 'Healthy' && !isTrue('Progressing') ||
    valueOr(status.phase, '') == 'Disabled' && valueOr(spec.disabled, false)
  message: valueOr(status.message, '')
