# Cluster API Operator: github.com/kubernetes-sigs/cluster-api-operator at 46918b6, api/v1alpha2 and internal/controller.
# Basis: source

# Every kind is a provider. observedGeneration advances only on success, so `current` compares it. Ready mirrors the
# provider's Deployment, and is not written again until that changes.
- apiVersion: operator.cluster.x-k8s.io/v1alpha2
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: unmet, expression: "['PreflightCheckPassed', 'ProviderInstalled', 'ProviderUpgraded'].filter(t, isFalse(t))"}
  - {name: errors, expression: "variables.unmet.filter(t, reasonOf(t) != 'WaitingForCoreProviderReady')"}
  - name: ready
    expression: >-
      anyGeneration(isTrue('Ready')) && size(variables.unmet) == 0
      && valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 0)
  failed: size(variables.errors) > 0
  grace: {period: 3m, since: "sinceOf(variables.errors[0])"}
  current: variables.ready
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: >-
    variables.ready ? 'ready'
    : ((variables.errors + variables.unmet).map(t, [messageOf(t), reasonOf(t), t + ' is False'].filter(s, s != '')[0]) +
    ['not ready yet'])[0]
