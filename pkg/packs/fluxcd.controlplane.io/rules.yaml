# Flux Operator: github.com/controlplaneio-fluxcd/flux-operator at 17c6aea, api/v1 and internal/controller.
# Basis: source

# Only the conditions carry a generation. Each retry turns Ready to Unknown, and waiting for a dependency is no failure.
# A disabled object releases its dependants only if it was last seen ready.
# Audit old-error: each reconcile starts by marking the object Reconciling, which removes Stalled
- &applied
  apiVersion: fluxcd.controlplane.io/v1
  kind: ResourceSet
  lifecycle: true
  variables:
  - name: disabled
    expression: valueOr(metadata.annotations['fluxcd.controlplane.io/reconcile'], '').lowerAscii() == 'disabled'
  suspended: {when: variables.disabled, status: Keep}
  failed: isTrue('Stalled') || isFalse('Ready') && reasonOf('Ready') != 'DependencyNotReady'
  grace: {period: 3m, since: sinceOf('Ready'), unless: isTrue('Stalled'), retrying: reasonOf('Ready') == 'Progressing'}
  deadline: {after: 1h}
  current: isTrue('Ready') && !isTrue('Reconciling')
  causes:
  - {refs: status.inventory.entries}
  message: >-
    variables.disabled && !isFalse('Ready') ? 'reconciliation is disabled'
    : [messageOf('Ready'), reasonOf('Ready'), isTrue('Ready') ? 'ready'
    : 'the operator has not reported on this generation'].filter(s, s != '')[0]
- {<<: *applied, kind: FluxInstance}
- {<<: *applied, kind: ResourceSetInputProvider, causes: []}
