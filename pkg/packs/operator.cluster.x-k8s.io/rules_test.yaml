rules: [rules.yaml]
tests:
- name: 'CoreProvider is installed, and an upgrade fails'
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: CoreProvider, metadata: {name: a, generation: 1}}
  steps: &coreProvider
  - patch: {status: {conditions: [{type: PreflightCheckPassed, status: 'False', reason: WaitingForCoreProviderReady}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: WaitingForCore}
  - patch: {status: {observedGeneration: 1, conditions: [{type: ProviderInstalled, status: 'True'}, {type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: ProviderInstalled, status: 'False', reason: ComponentsFetchError, message: no such release}, {type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no such release}}
- name: 'BootstrapProvider is installed, and an upgrade fails'
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: BootstrapProvider, metadata: {name: a, generation: 1}}
  steps: *coreProvider
- name: 'ControlPlaneProvider is installed, and an upgrade fails'
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: ControlPlaneProvider, metadata: {name: a, generation: 1}}
  steps: *coreProvider
- name: 'InfrastructureProvider is installed, and an upgrade fails'
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: InfrastructureProvider, metadata: {name: a, generation: 1}}
  steps: *coreProvider

- name: the first status says that it is installed, before its Deployment is available
  object: &provider
    apiVersion: operator.cluster.x-k8s.io/v1alpha2
    kind: CoreProvider
    metadata: {name: a, generation: 1}
    spec: {version: v1.10.0}
    status: {observedGeneration: 1, installedVersion: v1.10.0, conditions: [&installed {type: ProviderInstalled, status: 'True'}]}
  expect: {status: InProgress, reason: NoMatch}
- name: with every Pod down, it has failed since its Deployment became unavailable
  object: *provider
  patch: {status: {conditions: [*installed,
    {type: Ready, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2025-12-31T20:00:00Z'}]}}
  expect: {status: Failed, reason: GraceExpired, messageContains: not available}
- name: a failed upgrade is over once it is rolled back
  object: *provider
  steps:
  - patch:
      metadata: {generation: 2}
      spec: {version: v1.11.0}
      status: {conditions: [*installed, {type: Ready, status: 'True'}, {type: ProviderUpgraded, status: 'False', reason: ComponentsUpgradeError}]}
    expect: {status: InProgress, reason: Grace}
  - {patch: {metadata: {generation: 3}, spec: {version: v1.10.0}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {observedGeneration: 3}}, expect: {status: Current}}
