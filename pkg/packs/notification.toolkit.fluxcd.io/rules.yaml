# Flux notification-controller: github.com/fluxcd/notification-controller, api and internal/controller.

# observedGeneration does not advance while an error is retried. Flux's check would hide that error,
# so `current` compares the generations instead. Suspending raises the generation, so `suspended`
# reads Ready even when it is stale: only an object that was ready releases its dependants.
- apiVersion: notification.toolkit.fluxcd.io/v1
  kind: Receiver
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

# Alerts and providers have no status from v1beta3 on.
- &static
  apiVersion: notification.toolkit.fluxcd.io/v1beta3
  kind: Alert
  lifecycle: true
  ignoreObservedGeneration: true
  failed: isFalse('Ready')
  grace: {period: 3m, since: sinceOf('Ready')}
  current: isTrue('Ready') || !apiVersion.matches('/v1beta[12]$')
  message: "apiVersion.matches('/v1beta[12]$') ? messageOf('Ready') : 'this kind has no status'"
- {<<: *static, kind: Provider}
