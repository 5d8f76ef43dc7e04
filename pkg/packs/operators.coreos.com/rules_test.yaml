rules: [rules.yaml]
tests:
- name: a Subscription waits for its catalog and for approval, installs, and fails an upgrade
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: etcd}}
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
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: etcd.v1}, status: {phase: Installing}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: Succeeded}}, expect: {status: Current}}
  - {patch: {status: {phase: Failed, message: install timeout}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: install timeout}}
