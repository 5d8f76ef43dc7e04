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
  - {patch: {metadata: {generation: 3}}, expect: {status: InProgress, reason: Grace}}
  - patch: {status: {v1beta2: {conditions: [{type: ResourcesApplied, status: 'False', observedGeneration: 3}]}}}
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
- name: a HelmChartProxy fails with one of its releases
  object:
    apiVersion: addons.cluster.x-k8s.io/v1alpha1
    kind: HelmChartProxy
    metadata: {name: a, namespace: sites, uid: chart}
    status: {conditions: [{type: Ready, status: 'False', reason: IssuesReported}]}
  related:
  - apiVersion: addons.cluster.x-k8s.io/v1alpha1
    kind: HelmReleaseProxy
    metadata: {name: a-edge, namespace: sites, ownerReferences: [{apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmChartProxy, name: a, uid: chart}]}
    status: {conditions: [{type: HelmReleaseReady, status: 'False', reason: HelmInstallOrUpgradeFailed, message: no such chart,
      lastTransitionTime: '2025-12-31T23:45:00Z'}]}
  steps:
  - expect: {status: InProgress, messageContains: no such chart}
  - {at: 15m, restart: true, expect: {status: Failed, messageContains: no such chart}}

# Recorded from Cluster API, its kubeadm providers, and Metal3's provider and address manager. A script played the hosts
# and their nodes. Events that change no verdict are left out, as are fields that the rules do not read.
- name: a ClusterResourceSet waits for its cluster, and a later outage has a window of its own
  recording: life.jsonl
  spans:
  - {before: event 5, always: InProgress}
  - {from: event 3, before: event 4, always: {messageContains: connection to the workload cluster is down}}
  - {from: event 5, before: event 6, always: Current}
  - {from: event 6, before: event 7, always: {reason: Grace, messageContains: 'failing since 2026-12-25T16:33:16Z'}}
  - {from: event 7, before: event 8, always: Current}

- name: a ClusterResourceSet is held by what it names
  object:
    apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    metadata: {name: cni, namespace: sites, generation: 1}
    spec: {resources: [{kind: ConfigMap, name: cni}, {kind: Secret, name: cloud}]}
    status: {observedGeneration: 1, conditions: [{type: ResourcesApplied, status: 'True'}]}
  steps:
  - related:
    - &cni {apiVersion: v1, kind: ConfigMap, metadata: {name: cni, namespace: sites}}
    - &cloud {apiVersion: v1, kind: Secret, metadata: {name: cloud, namespace: sites}}
    expect: {status: Current}
  - related: [*cni, {<<: *cloud, metadata: {name: other, namespace: sites}}]
    expect: {status: InProgress, reason: Held, messageContains: 'Secret/sites/cloud: not found'}
  - at: 30m
    related: [*cloud, {<<: *cni, metadata: {name: other, namespace: sites}}]
    expect: {status: Failed, messageContains: 'ConfigMap/sites/cni: not found'}

- name: a pause stops the deadline of a HelmChartProxy
  object: {apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmChartProxy, metadata: {name: a}}
  steps: &pause
  - {patch: {metadata: {annotations: {cluster.x-k8s.io/paused: ''}}}, expect: {status: InProgress, reason: Suspended}}
  - {at: 24h, expect: {status: InProgress, reason: Suspended}}
- name: and of a HelmReleaseProxy
  object: {apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmReleaseProxy, metadata: {name: a}}
  steps: *pause
- name: and of a ClusterResourceSet
  object: {apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, metadata: {name: a}}
  steps: *pause
