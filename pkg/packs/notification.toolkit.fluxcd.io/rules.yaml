# Flux notification-controller at 2e46958: github.com/fluxcd/notification-controller, api and internal/controller.
# Basis: source

# Audit old-error: the controller removes Stalled when it marks a new run as Reconciling
- apiVersion: notification.toolkit.fluxcd.io/v1
  kind: Receiver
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

# Alerts and providers have no status from v1beta3 on.
- &static
  apiVersion: notification.toolkit.fluxcd.io/v1beta3
  kind: Alert
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: static, expression: "!apiVersion.endsWith('/v1beta1') && !apiVersion.endsWith('/v1beta2')"}
  suspended: {when: "!variables.static && valueOr(spec.suspend, false)", status: Keep}
  failed: isFalse('Ready')
  grace: {period: 3m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: variables.static || isTrue('Ready')
  message: >-
    messageOf('Ready') != '' ? messageOf('Ready')
    : isFalse('Ready') ? 'not ready'
    : variables.static ? 'this kind has no status'
    : isTrue('Ready') ? 'ready' : 'waiting for the controller to report on this generation'
- {<<: *static, kind: Provider}
