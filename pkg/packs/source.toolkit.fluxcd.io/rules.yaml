# Flux source-controller: github.com/fluxcd/source-controller, internal/reconcile/reconcile.go,
# internal/controller/helmrepository_controller.go and api/v1/externalartifact_types.go.

# observedGeneration does not advance while an error is retried. Flux's check would hide that error,
# so `current` compares the generations instead. Suspending raises the generation, so `suspended`
# reads Ready even when it is stale: only an object that was ready releases its dependants.
- &source
  apiVersion: source.toolkit.fluxcd.io/v1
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
    : valueOr(spec.type, '') == 'oci' && size(valueOr(status.conditions, [])) == 0 ? 'an OCI Helm repository is static'
    : isTrue('Ready') && isTrue('Reconciling') ? messageOf('Reconciling')
    : messageOf('Ready') == '' && !isTrue('Ready') && !isFalse('Ready') && !isTrue('Stalled')
    ? 'waiting for the controller to report on this generation'
    : isTrue('Stalled') ? messageOf('Stalled') : messageOf('Ready')

# An OCI repository is static: no controller writes its conditions.
- <<: *source
  kind: HelmRepository
  current: >-
    valueOr(spec.type, '') == 'oci' && size(valueOr(status.conditions, [])) == 0
    || isTrue('Ready') && !isTrue('Reconciling')
    && (!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation)
