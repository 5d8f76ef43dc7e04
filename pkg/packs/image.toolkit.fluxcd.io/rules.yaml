# Flux image automation: github.com/fluxcd/image-reflector-controller at debe2aa and
# github.com/fluxcd/image-automation-controller at d36e2ea, api and internal/controller in each.
# Basis: source

# Audit old-error: the controller removes Stalled when it marks a new run as Reconciling
- &image
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageRepository
  lifecycle: true
  # observedGeneration does not advance while an error is retried, so Flux's check would hide the error.
  ignoreObservedGeneration: true
  variables:
  - name: ready
    expression: >-
      isTrue('Ready') && !isTrue('Reconciling')
      && (!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation)
  - {name: failing, expression: "isTrue('Stalled') || isFalse('Ready')"}
  - {name: suspend, expression: "valueOr(spec.suspend, false)"}
  - name: report
    expression: >-
      isTrue('Stalled') ? messageOf('Stalled')
      : isTrue('Reconciling') && !isFalse('Ready') ? messageOf('Reconciling') : messageOf('Ready')
  # Suspending adds one generation that Ready need not reach. Any other is an edit.
  - name: readyBeforeSuspension
    expression: >-
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') == 'True'
      && (!has(metadata.generation) || valueOr(c.observedGeneration, metadata.generation) + 1 >= metadata.generation))
  suspended: {when: variables.suspend, status: Keep}
  failed: variables.failing
  grace: {period: 3m, since: sinceOf('Ready'), unless: isTrue('Stalled')}
  deadline: {after: 1h}
  current: "variables.suspend ? variables.readyBeforeSuspension : variables.ready"
  message: >-
    variables.suspend ? 'reconciliation is suspended'
      + anyGeneration(isFalse('Ready') ? '; last result: ' + messageOf('Ready') : '')
    : variables.report != '' ? variables.report
    : variables.failing ? 'reconciliation failed'
    : variables.ready ? 'ready' : 'waiting for the controller to report on this generation'

# DependencyNotReady covers a missing repository too, so it counts as an error.
- <<: *image
  kind: ImagePolicy
  causes:
  - {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImageRepository, refs: "valueOr(spec.imageRepositoryRef, '')"}

- <<: *image
  kind: ImageUpdateAutomation
  causes:
  - {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, refs: "valueOr(spec.sourceRef, '')"}
