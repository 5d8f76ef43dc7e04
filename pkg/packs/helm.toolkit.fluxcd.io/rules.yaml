# Flux helm-controller at 0f61a86: github.com/fluxcd/helm-controller, api/v2, internal/controller and internal/reconcile.
# Basis: recording (helm-controller 0f61a86, after v1.6.3)

# Audit lasts: a dependency may take any time, and so may an action for which the spec sets a long timeout
# Audit old-error: the controller removes Stalled when it sets Ready to True
# Audit serving: Ready reports the last Helm action, and the controller does not watch the Pods afterwards
- &release
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  match: >-
    reasonOf('Ready') == 'DependencyNotReady' && !messageOf('Ready').endsWith('not found')
    || [valueOr(spec.timeout, '0s'), valueOr(spec.install.timeout, '0s'), valueOr(spec.upgrade.timeout, '0s'),
      valueOr(spec.test.timeout, '0s')].exists(t, duration(t) > duration('45m'))
  lifecycle: true
  # observedGeneration does not advance while an error is retried, so Flux's check would hide the error.
  ignoreObservedGeneration: true
  variables:
  - name: observed
    expression: "!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation"
  - {name: ready, expression: "isTrue('Ready') && !isTrue('Reconciling') && variables.observed"}
  - {name: suspend, expression: "valueOr(spec.suspend, false)"}
  - {name: reason, expression: "reasonOf('Ready')"}
  # Waiting for a dependency is not a failure of this release.
  - name: notReady
    expression: "isFalse('Ready') && !(variables.reason in ['DependencyNotReady', 'HealthCheckCanceled', 'Progressing'])"
  # The error of the last install, upgrade or test. Ready loses it during a rollback and a retry.
  - name: releaseError
    expression: >-
      anyGeneration(isFalse('Released') ? messageOf('Released') : isFalse('TestSuccess') ? messageOf('TestSuccess') : '')
  # The counts start again with a new spec, chart or values.
  - name: failures
    expression: >-
      isTrue('Ready') || valueOr(status.lastAttemptedGeneration, 0) != valueOr(metadata.generation, 0) ? 0
      : valueOr(status.installFailures, 0) + valueOr(status.upgradeFailures, 0)
  # A retry turns Ready to Unknown for up to spec.timeout, and can follow a failure too soon for a poll to
  # see that. So once a retry has failed too, the release is failing during those that follow.
  - name: failing
    expression: isTrue('Stalled') || variables.notReady || variables.failures >= 2
  - name: report
    expression: >-
      isFalse('Ready') && isTrue('Remediated') && variables.releaseError != '' ? variables.releaseError
      : isFalse('Ready') ? messageOf('Ready')
      : isTrue('Stalled') ? messageOf('Stalled')
      : variables.failures > 0 && variables.releaseError != '' ? 'retrying after: ' + variables.releaseError
      : isTrue('Reconciling') ? messageOf('Reconciling') : messageOf('Ready')
  # The objects explain nothing if the run stopped before Helm did, or if they are in another cluster.
  - name: applied
    expression: >-
      !has(spec.kubeConfig)
      && !(variables.reason in ['ArtifactFailed', 'DependencyNotReady', 'SourceNotReady', 'ValuesError'])
  # Suspending adds one generation that Ready need not reach. Any other is an edit.
  - name: readyBeforeSuspension
    expression: >-
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') == 'True'
      && (!has(metadata.generation) || valueOr(c.observedGeneration, metadata.generation) + 1 >= metadata.generation))
  suspended: {when: variables.suspend, status: Keep}
  failed: variables.failing
  grace:
    period: 3m
    since: "!isFalse('Ready') && isFalse('Released') ? sinceOf('Released') : anyGeneration(sinceOf('Ready'))"
    unless: isTrue('Stalled')
    retrying: variables.failures > 0
  current: "variables.suspend ? variables.readyBeforeSuspension : variables.ready"
  message: >-
    variables.suspend ? 'reconciliation is suspended'
      + anyGeneration(isFalse('Ready') ? '; last result: ' + messageOf('Ready') : '')
    : variables.report != '' ? variables.report
    : variables.failing ? 'the release failed'
    : variables.ready ? 'released'
    : 'waiting for the controller to report on this generation'
  causes:
  # spec.chart makes a HelmChart, which the status names as namespace/name.
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    refs: >-
      has(spec.chartRef) ? [spec.chartRef]
      : [valueOr(status.helmChart, '').split('/')].filter(p, size(p) == 2).map(p, {'namespace': p[0], 'name': p[1]})
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    refs: valueOr(spec.dependsOn, [])
    when: variables.reason == 'DependencyNotReady'
  - {refs: "valueOr(status.inventory.entries, [])", when: variables.applied}
  # The inventory is written only after a success. Meanwhile the labels find the workloads in this namespace.
  - &workloads
    apiVersion: apps/v1
    kind: Deployment
    selector: "{'helm.toolkit.fluxcd.io/name': metadata.name, 'helm.toolkit.fluxcd.io/namespace': metadata['namespace']}"
    when: variables.applied
  - {<<: *workloads, kind: StatefulSet}
  - {<<: *workloads, kind: DaemonSet}

# Any other attempt takes at most four timeouts: two sets of hooks, the wait and the tests. One that is retried is failing.
# Audit old-error: the controller removes Stalled when it sets Ready to True
# Audit serving: Ready reports the last Helm action, and the controller does not watch the Pods afterwards
- <<: *release
  match: ''
  deadline: {after: 3h}
