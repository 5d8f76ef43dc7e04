rules: [rules.yaml]
tests:
- name: from creation to Provisioned, through a retried failure
  object: &summary
    apiVersion: config.projectsveltos.io/v1beta1
    kind: ClusterSummary
    metadata: {name: addons-edge, namespace: fleet, generation: 1}
    spec:
      clusterProfileSpec: {syncMode: Continuous, helmCharts: [{releaseName: dns}], policyRefs: [{name: quotas}]}
  steps:
  - expect: {status: InProgress, reason: NoStatus}
  - patch: {status: {featureSummaries: [{featureID: Helm, status: Failed, failureMessage: cluster is not ready}]}}
    expect: {status: InProgress, reason: Matched}
  - {at: 20m, expect: {status: InProgress, messageContains: cluster is not ready}}
  - patch: {status: {dependencies: ClusterProfile cni is a dependency and is not deployed, featureSummaries: null}}
    expect: {status: InProgress, messageContains: cni is a dependency}
  - patch: {status: {dependencies: All dependencies deployed, featureSummaries: [{featureID: Helm, status: Provisioned}]}}
    expect: {status: InProgress, messageContains: Resources has not started}
  - patch: {status: {featureSummaries: [{featureID: Resources, status: Failed, consecutiveFailures: 1, failureMessage: quota is invalid}]}}
    expect: {status: InProgress, reason: Grace, requeueAfter: 10m}
  - at: 30m
    patch: {status: {featureSummaries: [{featureID: Resources, status: Provisioning, consecutiveFailures: 9, failureMessage: quota is invalid}]}}
    expect: {status: Failed, reason: GraceExpired, messageContains: quota is invalid}
  - patch: {status: {featureSummaries: [{featureID: Resources, status: Provisioning, failureMessage: quota is invalid}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {featureSummaries: [{featureID: Helm, status: Provisioned}, {featureID: Resources, status: Provisioned}]}}
    expect: {status: Current, messageContains: Helm is Provisioned; Resources is Provisioned}
  - patch: {status: {reconciliationSuspended: true, suspensionReason: Cluster is paused}}
    expect: {status: InProgress, reason: Suspended, messageContains: Cluster is paused}

- name: a silent stall fails at the deadline
  object: *summary
  patch: {status: {featureSummaries: [{featureID: Resources, status: Provisioning}]}}
  steps:
  - expect: {status: InProgress, requeueAfter: 1h}
  - {at: 59m, patch: {status: {nextReconcileTime: '2026-01-01T00:59:10Z'}}, expect: {status: InProgress, requeueAfter: 1m}}
  - {at: 1h, expect: {status: Failed, reason: DeadlineExceeded, messageContains: Resources is Provisioning}}

- name: an error that is not retried fails at once
  object: *summary
  patch: {status: {featureSummaries: [{featureID: Helm, status: FailedNonRetriable, failureMessage: no such template}]}}
  expect: {status: Failed, messageContains: no such template}

- name: a release that another profile manages
  object: *summary
  patch: {status: {helmReleaseSummaries: [{releaseName: dns, status: Conflict, conflictMessage: managed by base}]}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: managed by base}}

- name: an error outside any feature
  object: *summary
  patch: {status: {failureMessage: no owner}}
  expect: {status: InProgress, reason: Grace, messageContains: no owner}

- name: a profile that deploys nothing is Current once it has been seen
  object: *summary
  patch: {spec: {clusterProfileSpec: {helmCharts: null, policyRefs: null}}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {dependencies: no dependencies}}, expect: {status: Current}}

- name: a dry run has no deadline, but can fail
  object: *summary
  patch:
    spec: {clusterProfileSpec: {syncMode: DryRun}}
    status: {featureSummaries: [{featureID: Helm, status: Provisioning}]}
  steps:
  - expect: {status: InProgress, messageContains: dry run}
  - {at: 90m, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {featureSummaries: [{featureID: Helm, status: Failed, failureMessage: cluster is not ready}]}}, expect: {status: InProgress}}
  - {patch: {status: {featureSummaries: [{featureID: Helm, status: Failed}]}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {featureSummaries: [{featureID: Helm, status: FailedNonRetriable}]}}, expect: {status: Failed}}
  - {patch: {status: {reconciliationSuspended: true}}, expect: {status: InProgress, reason: Suspended}}

- name: a ClusterProfile is handed to its clusters
  object: {apiVersion: config.projectsveltos.io/v1beta1, kind: ClusterProfile, metadata: {name: p}}
  steps: &profile
  - expect: {status: Current, messageContains: no cluster matches}
  - patch: {status: {matchingClusters: [&east {kind: Cluster, namespace: fleet, name: east}], updatingClusters: {clusters: [*east]}}}
    expect: {status: InProgress, messageContains: updating 1 of 1}
  - {patch: {status: {updatingClusters: null}}, expect: {status: Current}}
  - patch: {status: {failedClusters: [{clusterRef: *east, failureMessage: ClusterSummary fleet/p being deleted}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {failedClusters: [{clusterRef: *east, failureMessage: forbidden}]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, expect: {status: Failed, messageContains: 'cluster east: forbidden'}}
  - {patch: {status: {matchingClusters: [{<<: *east, kind: SveltosCluster}]}}, expect: {status: Current}}
  - {patch: {status: {reconciliationSuspended: true}}, expect: {status: InProgress, reason: Suspended}}
- name: a Profile is handed to its clusters
  object: {apiVersion: config.projectsveltos.io/v1beta1, kind: Profile, metadata: {name: p, namespace: fleet}}
  steps: *profile

- name: a ClusterProfile is held by its ClusterSummaries
  object: &fleet
    apiVersion: config.projectsveltos.io/v1beta1
    kind: ClusterProfile
    metadata: {name: p, uid: p}
    status: {matchingClusters: [*east]}
  steps: &held
  - related:
    - &deployed
      apiVersion: config.projectsveltos.io/v1beta1
      kind: ClusterSummary
      metadata: &eastMeta {name: p-capi-east, namespace: fleet, ownerReferences: [{kind: ClusterProfile, name: p, uid: p}, {kind: Profile, name: p, uid: p}]}
      spec: {clusterNamespace: fleet, clusterName: east}
      status: {featureSummaries: [{featureID: Helm, status: Provisioned}]}
    - <<: *deployed
      metadata: {<<: *eastMeta, name: p-capi-old, deletionTimestamp: '2026-01-01T00:00:00Z'}
      spec: {clusterNamespace: fleet, clusterName: old}
    expect: {status: Current}
  - patch: {status: {matchingClusters: [*east, {<<: *east, name: west}]}}
    expect: {status: InProgress, reason: Held, messageContains: none for cluster fleet/west}
  - {at: 1h, expect: {status: Failed}}
  - patch: {status: {matchingClusters: [*east]}}
    related: [{<<: *deployed, status: {featureSummaries: [{featureID: Helm, status: Provisioning}]}}]
    expect: {status: InProgress, reason: Held, messageContains: Helm is Provisioning}
  - related: [{<<: *deployed, status: {featureSummaries: [{featureID: Helm, status: FailedNonRetriable}]}}]
    expect: {status: Failed, reason: CauseFailed}
  - {patch: {spec: {syncMode: DryRun}}, expect: {status: Current}}
  - {patch: {spec: null, status: null}, related: [], expect: {status: Current, messageContains: no cluster matches}}
- name: a Profile is held by its ClusterSummaries
  object: {<<: *fleet, kind: Profile, metadata: {name: p, namespace: fleet, uid: p}}
  steps: *held
