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
  - {at: 3m, expect: {status: Failed, messageContains: no such release}}
- name: 'BootstrapProvider is installed, and an upgrade fails'
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: BootstrapProvider, metadata: {name: a, generation: 1}}
  steps: *coreProvider
- name: 'ControlPlaneProvider is installed, and an upgrade fails'
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: ControlPlaneProvider, metadata: {name: a, generation: 1}}
  steps: *coreProvider
- name: 'InfrastructureProvider is installed, and an upgrade fails'
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: InfrastructureProvider, metadata: {name: a, generation: 1}}
  steps: *coreProvider
