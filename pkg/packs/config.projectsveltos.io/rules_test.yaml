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

- name: Provisioned is for the previous spec while a release has another version
  object: *summary
  patch:
    spec: {clusterProfileSpec: {policyRefs: null}}
    status:
      featureSummaries: [{featureID: Helm, status: Provisioned}]
      helmReleaseSummaries: [{releaseName: dns, releaseNamespace: edge, chartVersion: 1.2.0+build.7}]
  steps:
  - patch: {spec: {clusterProfileSpec: {helmCharts: [&dns {releaseName: dns, releaseNamespace: edge, chartVersion: 1.3.0}]}}}
    expect: {status: InProgress, messageContains: release dns is not at 1.3.0}
  - {patch: {spec: {clusterProfileSpec: {helmCharts: [{<<: *dns, chartVersion: v1.2.0}]}}}, expect: {status: Current}}
  - {patch: {spec: {clusterProfileSpec: {helmCharts: [{<<: *dns, chartVersion: 1.x}]}}}, expect: {status: Current}}
  - {patch: {spec: {clusterProfileSpec: {helmCharts: [{<<: *dns, chartVersion: '{{ .Cluster.spec.version }}'}]}}}, expect: {status: Current}}
  - {patch: {spec: {clusterProfileSpec: {helmCharts: [{<<: *dns, helmChartAction: Uninstall}]}}}, expect: {status: Current}}

- name: a retry with no error is a failure, unless it awaits a dependency or polls a URL
  object: *summary
  patch: {status: {dependencies: no dependencies, nextReconcileTime: '2026-01-01T00:00:10Z'}}
  steps:
  - expect: {status: InProgress, reason: Grace, messageContains: log of addon-controller}
  - {at: 10m, expect: {status: Failed}}
  - {patch: {status: {dependencies: Profile cni is a dependency}}, expect: {status: InProgress, reason: NoMatch}}
  - patch:
      spec: {clusterProfileSpec: {helmCharts: null, policyRefs: null, kustomizationRefs: [{remoteURL: {url: 'https://example.com/a.tgz'}}]}}
      status: {dependencies: no dependencies, featureSummaries: [{featureID: Kustomize, status: Provisioned}]}
    expect: {status: Current}
  - patch: {spec: {clusterProfileSpec: {syncMode: DryRun, kustomizationRefs: null}}, status: {featureSummaries: null}}
    expect: {status: InProgress, reason: NoMatch}

- name: a reference that stays missing fails
  object: *summary
  patch: {status: {featureSummaries: [{featureID: Resources, status: FailedNonRetriable, failureMessage: 'Referenced resource: ConfigMap fleet/quotas does not exist'}]}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: fleet/quotas}}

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
  - expect: {status: InProgress}
  - {patch: {metadata: {finalizers: [profilefinalizer.projectsveltos.io]}}, expect: {status: Current, messageContains: no ready cluster}}
  - {patch: {spec: {clusterRefs: [{name: east}]}}, expect: {status: InProgress}}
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
  - patch: {metadata: {finalizers: [clusterprofilefinalizer.projectsveltos.io]}, spec: null, status: null}
    related: [{<<: *deployed, status: {}}]
    expect: {status: InProgress, reason: Held}
  - {related: [], expect: {status: Current, messageContains: no ready cluster}}
- name: a Profile is held by its ClusterSummaries
  object: {<<: *fleet, kind: Profile, metadata: {name: p, namespace: fleet, uid: p}}
  steps: *held

- name: a ClusterProfile is held until its edit has reached a ClusterSummary
  object: {<<: *fleet, spec: {policyRefs: [{name: quotas, path: ''}]}}
  steps:
  - related:
    - &given
      <<: *deployed
      spec: {clusterNamespace: fleet, clusterName: east, clusterProfileSpec: {policyRefs: [{name: quotas}]}}
      status: {featureSummaries: [{featureID: Resources, status: Provisioned}]}
    expect: {status: Current}
  - {patch: {spec: {policyRefs: [{name: limits}]}}, expect: {status: InProgress, messageContains: fleet/east has not been given this spec}}
  - {at: 1h, expect: {status: Failed}}
  - {related: [{<<: *given, status: {reconciliationSuspended: true}}], expect: {status: InProgress, messageContains: paused}}
  - {related: [*given], patch: {spec: {syncMode: OneTime}}, expect: {status: Current}}

# Recorded from the controller. Repeats are left out, as are fields that the rules do not read.
- name: installed, upgraded, given a version that does not exist, mended, left without a ready cluster and deleted
  recording: life.jsonl
  spans:
  # The first deployment failed once, on a conflict between two of the controller's own writes.
  - {object: &edge ClusterSummary/fleet/gateway-sveltos-edge, from: event 3, before: event 12, always: InProgress, eventually: {reason: Grace}}
  - {object: *edge, from: event 12, before: event 14, always: Current}
  - {object: *edge, from: event 14, before: event 18, always: InProgress}
  - {object: *edge, from: event 20, before: event 28, always: InProgress, eventually: {reason: Grace, messageContains: 9.9.9 not found}}
  - {object: *edge, from: event 28, before: event 29, always: Current}
  - {object: *edge, from: event 29, before: event 41, never: [Current, Failed]}
  - {object: *edge, from: event 43, always: [Terminating, NotFound]}
  - {object: &gateway ClusterProfile/gateway, before: event 2, always: InProgress}
  - {object: *gateway, from: event 3, before: event 12, always: InProgress}
  - {object: *gateway, from: event 12, before: event 13, always: Current}
  - {object: *gateway, from: event 13, before: event 18, always: InProgress}
  - {object: *gateway, from: event 18, before: event 19, always: Current}
  - {object: *gateway, from: event 19, before: event 28, always: InProgress}
  - {object: *gateway, from: event 32, before: event 41, always: InProgress}
  - {object: *gateway, from: event 41, before: event 42, always: Current}
  - {object: *gateway, from: event 42, always: [Terminating, NotFound]}

- name: applied before the ConfigMaps that they name
  recording: references.jsonl
  spans:
  - {object: Profile/fleet/quotas, from: event 3, before: event 17, always: InProgress, eventually: {messageContains: fleet/quotas does not exist}}
  - {object: Profile/fleet/quotas, from: event 17, always: Current}
  - {object: ClusterProfile/sized, from: event 9, before: event 19, always: InProgress, eventually: {messageContains: fleet/size does not exist}}
  - {object: ClusterProfile/sized, from: event 19, always: Current}

- name: edited while its cluster is paused
  recording: paused.jsonl
  spans:
  - {object: ClusterProfile/typo, from: event 2, before: event 7, always: InProgress, eventually: {messageContains: Cluster is paused}}
  - {object: ClusterProfile/typo, from: event 7, always: Current}

- name: a dependency, a contested release, a dry run, a remote URL and an edit of a OneTime profile
  recording: modes.jsonl
  spans:
  - {object: ClusterSummary/fleet/after-sveltos-lab, from: event 3, before: event 4, always: {reason: NoMatch, messageContains: is a dependency}}
  - {object: ClusterSummary/fleet/after-sveltos-lab, from: event 5, always: Current}
  - {object: ClusterSummary/fleet/rival-sveltos-lab, from: event 24, before: event 29, always: {status: Failed, messageContains: managing it}}
  - {object: ClusterSummary/fleet/rival-sveltos-lab, from: event 33, always: Current}
  - {object: ClusterSummary/fleet/dry-sveltos-lab, from: event 25, before: 2h, always: {status: InProgress, messageContains: Helm was tried}}
  - {object: ClusterSummary/fleet/remote-sveltos-lab, from: event 26, before: 2h, always: Current}
  - {object: ClusterProfile/once, from: event 27, before: 2h, always: Current}

# The cluster's certificate was untrusted. For 18 minutes the log said so every ten seconds, and the status never did.
- name: a silent stall fails at the deadline, although each retry changes the object
  recording: silent-stall.jsonl
  spans:
  - {object: &south ClusterSummary/fleet/addons-sveltos-south, from: event 6, before: 1h, always: {reason: NoMatch, messageContains: Resources is Provisioning}}
  - {object: *south, from: 61m, before: 2h, always: {reason: DeadlineExceeded}}
  - {object: ClusterProfile/addons, from: 61m, before: 2h, always: {reason: CauseFailed}}

- name: an untrusted chart repository is reported, and fails until it is replaced
  recording: untrusted-repository.jsonl
  spans:
  - {object: ClusterProfile/repo, from: event 8, before: 10m, always: {status: InProgress, messageContains: x509}}
  - {object: ClusterProfile/repo, from: 11m, before: event 9, always: {status: Failed, messageContains: x509}}
  - {object: ClusterProfile/repo, from: event 10, before: event 13, always: InProgress}
  - {object: ClusterProfile/repo, from: event 13, always: Current}

# The edit asked for 2 replicas through a template with a typo. The status said Provisioned throughout.
- name: values that are never applied fail
  recording: unapplied-edit.jsonl
  spans:
  - {object: ClusterProfile/ingress, from: event 9, before: event 10, always: Current}
  - {object: ClusterProfile/ingress, from: event 12, before: 10m, always: {status: InProgress, messageContains: log of addon-controller}}
  - {object: ClusterProfile/ingress, from: 11m, before: event 13, always: Failed}
  - {object: ClusterProfile/ingress, from: event 14, before: event 18, always: InProgress}
  - {object: ClusterProfile/ingress, from: event 18, always: Current}
