# Tofu Controller: github.com/flux-iac/tofu-controller at 4cb9876f, api/v1alpha2/terraform_types.go and
# controllers/tf_controller.go.
# Basis: source

# Some errors leave observedGeneration behind, so `current` compares it. A plan that waits for approval is a pause, unless
# a plan is all that was asked for. Each retry turns Ready to Unknown.
# Audit old-error: each run removes Stalled, and repeats health checks that failed, which leave Ready as it was
- apiVersion: infra.contrib.fluxcd.io/v1alpha2
  kind: Terraform
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - name: stale
    expression: valueOr(status.observedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)
  - {name: planned, expression: "valueOr(spec.planOnly, false) && reasonOf('Ready') == 'TerraformPlannedWithChanges'"}
  - {name: topic, expression: "isFalse('HealthCheck') && !isFalse('Ready') ? 'HealthCheck' : 'Ready'"}
  - {name: suspend, expression: "valueOr(spec.suspend, false)"}
  # Suspending adds one generation that need not be observed. Any other is an edit.
  - name: readyBeforeSuspension
    expression: >-
      anyGeneration(isTrue('Ready'))
      && (!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) + 1 >= metadata.generation)
  - name: awaitingApproval
    expression: >-
      reasonOf('Ready') == 'TerraformPlannedWithChanges' && !variables.planned
      && valueOr(spec.approvePlan, '') != 'auto' && !valueOr(spec.force, false)
  # A dependency may itself wait for an approval.
  - {name: awaitingDependency, expression: "reasonOf('Ready') == 'DependencyNotReady'"}
  suspended: {when: variables.suspend || variables.awaitingApproval || variables.awaitingDependency, status: Keep}
  failed: isTrue('Stalled') || isFalse(variables.topic) && !variables.awaitingDependency
  grace:
    period: 3m
    since: sinceOf(variables.topic)
    unless: reasonOf('Stalled') in ['RetryLimitReached', 'AccessDenied']
    retrying: 'true'
  deadline: {after: 12h}
  current: "variables.suspend ? variables.readyBeforeSuspension : (isTrue('Ready') || variables.planned) && !variables.stale"
  causes:
  - {apiVersion: source.toolkit.fluxcd.io/v1, refs: spec.sourceRef}
  - {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, refs: "variables.awaitingDependency ? spec.dependsOn : []"}
  message: >-
    variables.suspend ? 'reconciliation is suspended'
    : variables.stale && isTrue('Ready') ? 'the controller has not reported on this generation'
    : [messageOf(variables.topic), reasonOf(variables.topic), isTrue('Ready') ? 'ready'
    : 'not ready yet'].filter(s, s != '')[0]
