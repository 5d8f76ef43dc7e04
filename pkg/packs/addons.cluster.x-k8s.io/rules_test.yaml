rules: [rules.yaml]
tests:
- name: a ClusterResourceSet waits for its cluster
  object: {apiVersion: addons.cluster.x-k8s.io/v1beta1, kind: ClusterResourceSet, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {observedGeneration: 1}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: ResourcesApplied, status: 'False', reason: RemoteClusterClientFailed, message: no route}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30m, expect: {status: Failed, messageContains: no route}}
  - patch: {status: {observedGeneration: 2, conditions: [{type: ResourcesApplied, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: ResourcesApplied, status: 'False', reason: WrongSecretType}]}}
    expect: {status: Failed, reason: Matched}

- name: a HelmChartProxy installs its chart
  object: {apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmChartProxy, metadata: {name: a, generation: 1}}
  steps: &helmChartProxySteps
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: HelmReleasePending}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: HelmInstallOrUpgradeFailed, message: no such chart}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30m, expect: {status: Failed, messageContains: no such chart}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: a HelmReleaseProxy installs its chart
  object: {apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmReleaseProxy, metadata: {name: a, generation: 1}}
  steps: *helmChartProxySteps
