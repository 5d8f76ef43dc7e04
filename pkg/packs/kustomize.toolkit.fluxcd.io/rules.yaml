# Flux kustomize-controller: github.com/fluxcd/kustomize-controller, internal/controller/kustomization_controller.go.

# observedGeneration does not advance while an error is retried. Flux's check would hide that error,
# so `current` compares the generations instead. Suspending raises the generation, so `suspended`
# reads Ready even when it is stale: only an object that was ready releases its dependants.
# Waiting for a dependency is not a failure of this Kustomization.
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  lifecycle: true
  ignoreObservedGeneration: true
  suspended:
    when: >-
      valueOr(spec.suspend, false)
      && valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') == 'True')
    status: Current
  failed: >-
    isTrue('Stalled')
    || isFalse('Ready') && !(reasonOf('Ready') in ['DependencyNotReady', 'HealthCheckCanceled', 'Progressing'])
  # Each retry turns Ready to Unknown for as long as spec.timeout.
  grace: {period: 3m, since: sinceOf('Ready'), unless: isTrue('Stalled'), retrying: reasonOf('Ready') == 'Progressing'}
  current: >-
    isTrue('Ready') && !isTrue('Reconciling')
    && (!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation)
  message: >-
    valueOr(spec.suspend, false) ? 'reconciliation is suspended'
    : isTrue('Ready') && isTrue('Reconciling') ? messageOf('Reconciling')
    : messageOf('Ready') == '' && !isTrue('Ready') && !isFalse('Ready') && !isTrue('Stalled')
    ? 'waiting for the controller to report on this generation'
    : isTrue('Stalled') ? messageOf('Stalled') : messageOf('Ready')
