# Tofu Controller: github.com/flux-iac/tofu-controller at 4cb9876f, api/v1alpha2/terraform_types.go and
# controllers/tf_controller.go.
# Basis: source

# Some errors leave observedGeneration behind, so `current` compares it. A plan that waits for approval is InProgress, unless
# a plan is all that was asked for. Each retry turns Ready to Unknown.
- apiVersion: infra.contrib.fluxcd.io/v1alpha2
  kind: Terraform
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - name: stale
    expression: valueOr(status.observedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)
  - {name: planned, expression: "valueOr(spec.planOnly, false) && reasonOf('Ready') == 'TerraformPlannedWithChanges'"}
  - {name: topic, expression: "isFalse('HealthCheck') && !isFalse('Ready') ? 'HealthCheck' : 'Ready'"}
  # Suspending adds one generation that need not be observed, so Keep would wait. Any other is an edit.
  suspended:
    when: >-
      valueOr(spec.suspend, false) && anyGeneration(isTrue('Ready'))
      && (!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) + 1 >= metadata.generation)
    status: Current
  failed: isTrue('Stalled') || isFalse(variables.topic) && reasonOf(variables.topic) != 'DependencyNotReady'
  grace:
    period: 3m
    since: sinceOf(variables.topic)
    unless: reasonOf('Stalled') in ['RetryLimitReached', 'AccessDenied']
    retrying: "!isFalse('Ready')"
  current: (isTrue('Ready') || variables.planned) && !variables.stale
  causes:
  - {apiVersion: source.toolkit.fluxcd.io/v1, refs: spec.sourceRef}
  - {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, refs: spec.dependsOn}
  message: >-
    valueOr(spec.suspend, false) ? 'reconciliation is suspended'
    : variables.stale && isTrue('Ready') ? 'the controller has not reported on this generation'
    : [messageOf(variables.topic), reasonOf(variables.topic), isTrue('Ready') ? 'ready'
    : 'not ready yet'].filter(s, s != '')[0]
