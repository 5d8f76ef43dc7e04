rules: [rules.yaml]
tests:
- name: 'ManagedCluster joins, and is lost'
  object: {apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: HubAcceptedManagedCluster, status: 'True'}, {type: ManagedClusterConditionAvailable, status: Unknown, reason: ManagedClusterLeaseUpdateStopped}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: not joined}
  - patch: {status: {conditions: [{type: ManagedClusterJoined, status: 'True'}, {type: ManagedClusterConditionAvailable, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: ManagedClusterJoined, status: 'True'}, {type: ManagedClusterConditionAvailable, status: Unknown, reason: ManagedClusterLeaseUpdateStopped}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: LeaseUpdateStopped}}
