rules: [rules.yaml]
tests:
- name: a Subscription waits for its catalog and for approval, installs, and fails an upgrade
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: etcd}, status: {lastUpdated: '2026-01-01T00:00:00Z'}}
  steps:
  - patch: {status: {conditions: &catalog [{type: CatalogSourcesUnhealthy, status: 'True', message: catalog is missing}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: catalog is missing}}
  - patch: {status: {state: UpgradePending, conditions: &approval [{type: InstallPlanPending, status: 'True', reason: RequiresApproval}]}}
    expect: {status: InProgress, messageContains: RequiresApproval}
  - {patch: {status: {state: AtLatestKnown, installedCSV: etcd.v1, conditions: null}}, expect: {status: Current, messageContains: etcd.v1}}
  - {patch: {status: {conditions: *catalog}}, expect: {status: Current}}
  - {patch: {status: {state: UpgradePending, conditions: *approval}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: InstallPlanPending, status: 'True', reason: Installing}]}}, expect: {status: InProgress}}
  - {at: 1h, patch: {status: {conditions: [{type: InstallPlanFailed, status: 'True'}]}}, expect: {status: Failed}}
- name: a ClusterServiceVersion installs and breaks
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: etcd.v1}}
  patch: {status: {phase: Installing, lastTransitionTime: '2026-01-01T00:00:00Z'}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Succeeded}}, expect: {status: Current}}
  - {patch: {status: {phase: Failed, message: install timeout}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: install timeout}}

- name: an unhealthy catalog is dated by its condition
  object: &etcd
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata: {name: etcd, namespace: apps, generation: 1}
    spec: {name: etcd, source: community, sourceNamespace: olm}
    status: {lastUpdated: '2026-01-01T00:00:00Z'}
  patch: {status: {conditions: [{type: CatalogSourcesUnhealthy, status: 'True', lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
- name: a Subscription names its catalog
  object: *etcd
  related:
  - &community
    apiVersion: operators.coreos.com/v1alpha1
    kind: CatalogSource
    metadata: {name: community, namespace: olm, generation: 1}
    status: {connectionState: {lastObservedState: TRANSIENT_FAILURE, lastConnect: '2025-12-31T23:59:00Z'}}
  expect: {status: InProgress, messageContains: the connection to the catalog is TRANSIENT_FAILURE}
- name: a Subscription names another's catalog that stops its resolution
  object: *etcd
  patch:
    spec: {source: null}
    status: {catalogHealth: [{healthy: false, catalogSourceRef: {name: community, namespace: olm}}]}
  related: [*community]
  expect: {status: InProgress, messageContains: TRANSIENT_FAILURE}
- name: a Subscription says what its InstallPlan waits for
  object: *etcd
  patch: {spec: {source: null}, status: {state: UpgradePending, installPlanRef: {name: install-1}}}
  related:
  - &plan
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    metadata: {name: install-1, namespace: apps}
    status: {phase: Installing, message: no operator group found that is managing this namespace}
  steps:
  - expect: {status: InProgress, messageContains: no operator group found}
  - {at: 1h, expect: {status: Failed, reason: CauseFailed}}
- name: InstallPlan
  object: *plan
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  - {patch: {status: {phase: RequiresApproval, message: null}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {phase: Complete}}, expect: {status: Current}}
  - patch: {status: {phase: Failed, conditions: [{type: Installed, status: 'False', message: the CRD is invalid}]}}
    expect: {status: Failed, messageContains: the CRD is invalid}
- name: a reinstall does not hide a failed ClusterServiceVersion
  object:
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    metadata: {name: etcd.v1}
    status:
      phase: Installing
      lastTransitionTime: '2025-12-31T23:59:01Z'
      conditions:
      - &old {phase: Failed, lastTransitionTime: '2025-12-30T00:00:00Z'}
      - &mended {phase: Succeeded, lastTransitionTime: '2025-12-30T00:01:00Z'}
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [*old, *mended, {phase: Failed, lastTransitionTime: '2025-12-31T23:59:00Z'},
      {phase: Installing, lastTransitionTime: '2025-12-31T23:59:01Z'}]}}
    restart: true
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed}}
  - {patch: {status: {phase: Succeeded}}, expect: {status: Current}}
- name: an install that OLM will not retry gets no window
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: etcd.v1},
      status: {phase: Failed, reason: InstallComponentFailedNoRetry, lastTransitionTime: '2026-01-01T00:00:00Z'}}
  expect: {status: Failed}
- name: CatalogSource
  object: *community
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 1m, patch: {status: {connectionState: {lastObservedState: CONNECTING}}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 4m, patch: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}, expect: {status: Failed}}
  - {patch: {status: {connectionState: {lastObservedState: READY}}}, expect: {status: Current}}
  - patch: {status: {reason: InvalidIntervalError, message: using the default interval}}
    expect: {status: Current, messageContains: default interval}
- name: a catalog with an invalid spec gets no window
  object: *community
  patch: {status: {connectionState: null, reason: SpecInvalidError, message: image and address unset}}
  expect: {status: Failed, messageContains: image and address unset}
- name: OperatorGroup
  object: {apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current}
  - patch: {status: {conditions: [{type: OperatorGroupServiceAccount, status: 'True', message: ServiceAccount x not found}]}}
    expect: {status: InProgress, reason: Grace, messageContains: x not found}
  - at: 1m
    patch: {status: {conditions: [{type: MultipleOperatorGroup, status: 'True', message: more than one in the namespace}]}}
    expect: {status: Failed, messageContains: more than one}

- name: a Subscription is held by its ClusterServiceVersion, except while it replaces it
  object: *etcd
  patch: {spec: {source: null}, status: {state: AtLatestKnown, installedCSV: etcd.v1}}
  steps:
  - related:
    - &version {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: etcd.v1, namespace: apps}, status: {phase: Installing}}
    expect: {status: InProgress, reason: Held}
  - {related: [{<<: *version, status: {phase: Succeeded}}], expect: {status: Current}}
  - {related: [{<<: *version, status: {phase: Failed, reason: InstallComponentFailedNoRetry}}], expect: {status: Failed, reason: CauseFailed}}
  - {patch: {status: {state: UpgradePending, conditions: *approval}}, expect: {status: Failed, reason: CauseFailed}}
  - {patch: {status: {conditions: [{type: InstallPlanPending, status: 'True', reason: Installing}]}}, expect: {status: InProgress}}
- name: a failed resolution beside an installed version warns, unless its cause still shows
  object: *etcd
  patch: {spec: {source: null, channel: stabel}, status: {state: AtLatestKnown, installedCSV: etcd.v1}}
  related: [{<<: *version, status: {phase: Succeeded}}]
  steps:
  - patch: {status: {conditions: [&unresolved {type: ResolutionFailed, status: 'True', message: no operators found from catalog community}]}}
    expect: {status: Current, warns: true, messageContains: upgrades may be blocked}
  - patch: {status: {conditions: [*unresolved, {type: CatalogSourcesUnhealthy, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 5m
    restart: true
    patch: {status: {conditions: [{<<: *unresolved, message: no operators found in channel stabel of package etcd in the catalog}]}}
    expect: {status: Failed, reason: GraceExpired, messageContains: stabel}
- name: a ClusterServiceVersion from its first status to every Pod down
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: etcd.v1}}
  steps:
  - {patch: {status: {phase: Pending, reason: RequirementsUnknown, lastTransitionTime: '2026-01-01T00:00:00Z'}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Succeeded, reason: InstallSucceeded}}, expect: {status: Current}}
  - {patch: {status: {phase: Failed, reason: ComponentUnhealthy}}, expect: {status: InProgress, reason: Grace}}
- name: a CatalogSource from its first status to every Pod down
  object: *community
  steps:
  - {patch: {status: {connectionState: null, registryService: {protocol: grpc}}}, expect: {status: InProgress}}
  - {patch: {status: {connectionState: {lastObservedState: READY, lastConnect: '2026-01-01T00:00:00Z'}}}, expect: {status: Current}}
  - {patch: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}, expect: {status: InProgress, reason: Grace}}
