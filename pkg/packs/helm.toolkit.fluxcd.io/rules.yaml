# Flux helm-controller: github.com/fluxcd/helm-controller, internal/controller and internal/reconcile.

# observedGeneration does not advance while an error is retried. Flux's check would hide that error,
# so `current` compares the generations instead. Suspending raises the generation, so `suspended`
# reads Ready even when it is stale: only an object that was ready releases its dependants.
# Waiting for a dependency is not a failure of this release.
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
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
  grace: {period: 3m, since: sinceOf('Ready'), unless: isTrue('Stalled')}
  current: >-
    isTrue('Ready') && !isTrue('Reconciling')
    && (!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation)
  message: >-
    valueOr(spec.suspend, false) ? 'reconciliation is suspended'
    : isTrue('Ready') && isTrue('Reconciling') ? messageOf('Reconciling')
    : messageOf('Ready') == '' && !isTrue('Ready') && !isFalse('Ready') && !isTrue('Stalled')
    ? 'waiting for the controller to report on this generation'
    : isFalse('Ready') && isTrue('Remediated') && isFalse('Released') ? messageOf('Released')
    : isFalse('Ready') || !isTrue('Stalled') ? messageOf('Ready') : messageOf('Stalled')
