# Flagger. fluxcd/flagger: pkg/apis/flagger/v1beta1, pkg/canary/status.go and pkg/controller.

# A Canary shows its last run until Flagger notices the next revision of the target, up to an analysis interval
# later. The window keeps an old failure from aborting its own fix; an old success cannot be told from a new one.
- apiVersion: flagger.app/v1beta1
  kind: Canary
  lifecycle: true
  suspended:
    when: valueOr(spec.suspend, false) && valueOr(status.phase, '') in ['Initialized', 'Succeeded']
    status: Current
  failed: valueOr(status.phase, '') == 'Failed'
  grace: {period: 2m}
  current: valueOr(status.phase, '') in ['Initialized', 'Succeeded']
  message: >-
    (valueOr(spec.suspend, false) ? 'suspended in phase ' : '') + status.phase + ': ' + messageOf('Promoted')
