# Flagger. fluxcd/flagger 15bd6ad5: pkg/apis/flagger/v1beta1, pkg/canary/status.go and pkg/controller.
# Basis: source

# A Canary shows its last run until Flagger notices the next revision of the target, up to an analysis interval later,
# and the Canary itself does not change. The window keeps an old failure from aborting its own fix, so it has no since.
# An old success cannot be told from a new one.
- apiVersion: flagger.app/v1beta1
  kind: Canary
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'not reported')"}
  - {name: promoted, expression: "variables.phase in ['Initialized', 'Succeeded']"}
  suspended:
    when: valueOr(spec.suspend, false) && variables.promoted
    status: Current
  failed: variables.phase == 'Failed'
  grace: {period: 2m}
  current: variables.promoted
  message: >-
    (valueOr(spec.suspend, false) ? 'suspended in phase ' : '') + variables.phase +
    (messageOf('Promoted') != '' ? ': ' + messageOf('Promoted') : '')
  # Flagger waits for the target, and for the primary copy that it makes of it.
  causes:
  - refs: valueOr(spec.targetRef, '')
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
