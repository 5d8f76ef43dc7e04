# Flux kustomize-controller at 186fb3b: github.com/fluxcd/kustomize-controller, api/v1 and
# internal/controller/kustomization_controller.go.
# Basis: recording (kustomize-controller 186fb3b, after v1.9.4)

# Audit lasts: a dependency may take any time, and health checks last for spec.timeout, which defaults to the interval
# Audit old-error: the controller removes Stalled when it marks a new run as Reconciling
- &kustomization
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  match: >-
    reasonOf('Ready') == 'DependencyNotReady' && !messageOf('Ready').endsWith('not found')
    || duration(valueOr(spec.timeout,
      valueOr(spec.wait, false) || has(spec.healthChecks) ? valueOr(spec.interval, '0s') : '0s')) > duration('1h')
  lifecycle: true
  # observedGeneration advances only on success, so Flux's check would hide an error.
  ignoreObservedGeneration: true
  variables:
  - name: observed
    expression: "!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation"
  - {name: ready, expression: "isTrue('Ready') && !isTrue('Reconciling') && variables.observed"}
  - {name: suspend, expression: "valueOr(spec.suspend, false)"}
  - {name: reason, expression: "reasonOf('Ready')"}
  # Waiting for a dependency is not a failure of this Kustomization.
  - name: failing
    expression: >-
      isTrue('Stalled')
      || isFalse('Ready') && !(variables.reason in ['DependencyNotReady', 'HealthCheckCanceled', 'Progressing'])
  - name: report
    expression: >-
      isTrue('Stalled') ? messageOf('Stalled')
      : isTrue('Reconciling') && !isFalse('Ready') ? messageOf('Reconciling') : messageOf('Ready')
  # A retry wipes the error and its time from the conditions. The history keeps both: newest first, one entry for
  # all the runs that had the same manifests and result.
  - {name: lastRun, expression: "valueOr(status.history, [])[?0].orValue({})"}
  - {name: runBefore, expression: "valueOr(status.history, [])[?1].orValue({})"}
  - {name: lastResult, expression: "valueOr(variables.lastRun.lastReconciledStatus, '')"}
  - name: failedEachRun
    expression: >-
      variables.lastResult == variables.reason
      && valueOr(variables.lastRun.metadata.revision, '') == valueOr(status.lastAttemptedRevision, '')
      && valueOr(variables.lastRun.firstReconciled, '') > valueOr(variables.runBefore.lastReconciled, '')
  # The objects explain nothing if the run stopped before applying them, or if they are in another cluster.
  - name: applied
    expression: "!has(spec.kubeConfig) && !(variables.reason in ['ArtifactFailed', 'BuildFailed', 'DependencyNotReady'])"
  # Suspending adds one generation that Ready need not reach. Any other is an edit.
  - name: readyBeforeSuspension
    expression: >-
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') == 'True'
      && (!has(metadata.generation) || valueOr(c.observedGeneration, metadata.generation) + 1 >= metadata.generation))
  suspended: {when: variables.suspend, status: Keep}
  failed: variables.failing
  # Each retry turns Ready to Unknown for as long as spec.timeout.
  grace:
    period: 3m
    since: "variables.failedEachRun ? variables.lastRun.firstReconciled : sinceOf('Ready')"
    unless: isTrue('Stalled')
    retrying: variables.reason == 'Progressing'
  current: "variables.suspend ? variables.readyBeforeSuspension : variables.ready"
  message: >-
    variables.suspend ? 'reconciliation is suspended'
      + anyGeneration(isFalse('Ready') ? '; last result: ' + messageOf('Ready') : '')
    : variables.report != ''
    ? variables.report + (variables.reason == 'Progressing' && variables.lastResult.endsWith('Failed')
      ? '; the last run ended in ' + variables.lastResult : '')
    : variables.failing ? 'reconciliation failed'
    : variables.ready ? 'applied'
    : 'waiting for the controller to report on this generation'
  causes:
  - {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, refs: "valueOr(spec.sourceRef, '')"}
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    refs: valueOr(spec.dependsOn, [])
    when: variables.reason == 'DependencyNotReady'
  # spec.wait checks every object, and overrides spec.healthChecks.
  - refs: >-
      !valueOr(spec.wait, false) && size(valueOr(spec.healthChecks, [])) > 0
      ? spec.healthChecks : valueOr(status.inventory.entries, [])
    when: variables.applied

# Any other run ends within a few timeouts.
# Audit old-error: the controller removes Stalled when it marks a new run as Reconciling
- <<: *kustomization
  match: ''
  deadline: {after: 3h}
