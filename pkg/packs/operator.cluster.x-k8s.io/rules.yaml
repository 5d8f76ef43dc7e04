# Cluster API Operator: github.com/kubernetes-sigs/cluster-api-operator at 46918b6, api/v1alpha2 and internal/controller.
# Basis: source

# Every kind is a provider. observedGeneration advances only on success, so `current` compares it. Ready mirrors the
# provider's Deployment, and is not written again until that changes.
- apiVersion: operator.cluster.x-k8s.io/v1alpha2
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: observed, expression: "valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 0)"}
  - {name: installed, expression: "valueOr(status.installedVersion, '')"}
  - {name: upgrading, expression: "variables.installed != '' && !(valueOr(spec.version, '') in ['', variables.installed])"}
  # A rollback to the installed version skips the upgrade, and leaves ProviderUpgraded as it was.
  - name: unmet
    expression: >-
      (['PreflightCheckPassed', 'ProviderInstalled'] + (variables.installed == '' || variables.upgrading ? ['ProviderUpgraded'] : []))
      .filter(t, isFalse(t))
  - {name: errors, expression: "variables.unmet.filter(t, reasonOf(t) != 'WaitingForCoreProviderReady')"}
  - {name: settled, expression: "variables.observed && !variables.upgrading && size(variables.unmet) == 0"}
  - {name: down, expression: "variables.settled && anyGeneration(isFalse('Ready'))"}
  - {name: ready, expression: "variables.settled && anyGeneration(isTrue('Ready'))"}
  failed: size(variables.errors) > 0 || variables.down
  grace: {period: 5m, since: "variables.down ? anyGeneration(sinceOf('Ready')) : sinceOf(variables.errors[0])"}
  deadline: {after: 3h}
  current: variables.ready
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: >-
    variables.ready ? 'ready' : variables.down ? 'its Deployment is not available'
    : ((variables.errors + variables.unmet).map(t, [messageOf(t), reasonOf(t), t + ' is False'].filter(s, s != '')[0]) +
    ['not ready yet'])[0]
