# Flux image automation: github.com/fluxcd/image-reflector-controller and
# github.com/fluxcd/image-automation-controller, internal/controller in each.

# observedGeneration does not advance while an error is retried. Flux's check would hide that error,
# so `current` compares the generations instead. Suspending raises the generation, so `suspended`
# reads Ready even when it is stale: only an object that was ready releases its dependants.
# An ImagePolicy's DependencyNotReady covers a missing repository too, so it counts as an error.
- apiVersion: image.toolkit.fluxcd.io/v1
  lifecycle: true
  ignoreObservedGeneration: true
  suspended:
    when: >-
      valueOr(spec.suspend, false)
      && valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') == 'True')
    status: Current
  failed: isTrue('Stalled') || isFalse('Ready')
  grace: {period: 3m, since: sinceOf('Ready'), unless: isTrue('Stalled')}
  current: >-
    isTrue('Ready') && !isTrue('Reconciling')
    && (!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation)
  message: >-
    valueOr(spec.suspend, false) ? 'reconciliation is suspended'
    : isTrue('Ready') && isTrue('Reconciling') ? messageOf('Reconciling')
    : messageOf('Ready') == '' && !isTrue('Ready') && !isFalse('Ready') && !isTrue('Stalled')
    ? 'waiting for the controller to report on this generation'
    : isTrue('Stalled') ? messageOf('Stalled') : messageOf('Ready')
