# Flux's source-controller, at 39b711b1: internal/reconcile/reconcile.go, internal/controller/helmrepository_controller.go,
# internal/controller/helmchart_controller.go and api/v1/externalartifact_types.go.
# Basis: source

# Audit old-error: each run that does not stall removes Stalled
- &source
  apiVersion: source.toolkit.fluxcd.io/v1
  lifecycle: true
  # observedGeneration does not advance while an error is retried. Flux's check would hide that error,
  # so `current` compares the generations instead.
  ignoreObservedGeneration: true
  variables:
  - {name: suspended, expression: "valueOr(spec.suspend, false)"}
  # No controller writes the conditions of an OCI Helm repository.
  - name: static
    expression: kind == 'HelmRepository' && valueOr(spec.type, '') == 'oci' && size(valueOr(status.conditions, [])) == 0
  - name: ready
    expression: >-
      isTrue('Ready') && !isTrue('Reconciling')
      && (!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation)
  # A retry turns Ready to Unknown, and so resets its time. The condition that names the fault stays.
  - name: fault
    expression: >-
      isTrue('FetchFailed') ? 'FetchFailed' : isTrue('BuildFailed') ? 'BuildFailed'
      : isTrue('StorageOperationFailed') ? 'StorageOperationFailed' : 'Ready'
  - name: said
    expression: >-
      isTrue('Stalled') ? messageOf('Stalled')
      : isTrue('Ready') ? (isTrue('Reconciling') ? messageOf('Reconciling') : messageOf('Ready'))
      : messageOf(isFalse('Ready') ? 'Ready' : variables.fault)
  # Suspending adds one generation that Ready need not reach. Any other is an edit.
  - name: readyBeforeSuspension
    expression: >-
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') == 'True'
      && (!has(metadata.generation) || valueOr(c.observedGeneration, metadata.generation) + 1 >= metadata.generation))
  suspended: {when: variables.suspended, status: Keep}
  failed: isTrue('Stalled') || isFalse('Ready')
  grace:
    period: 3m
    since: sinceOf(variables.fault)
    unless: isTrue('Stalled')
    retrying: variables.fault != 'Ready'
  deadline: {after: 1h}
  current: "variables.static || (variables.suspended ? variables.readyBeforeSuspension : variables.ready)"
  message: >-
    variables.suspended ? 'reconciliation is suspended'
    : variables.static ? 'an OCI Helm repository is static'
    : variables.said != '' ? variables.said
    : isTrue('Stalled') || isFalse('Ready') ? 'cannot produce an artifact'
    : variables.ready ? 'the artifact is stored' : 'waiting for the controller to report on this generation'

# Basis: recording (source-controller 39b711b1)
- {<<: *source, kind: HelmRepository}

- <<: *source
  kind: HelmChart
  causes:
  - {apiVersion: source.toolkit.fluxcd.io/v1, refs: "valueOr(spec.sourceRef, null)"}
