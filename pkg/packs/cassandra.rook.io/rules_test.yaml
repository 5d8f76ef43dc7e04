rules: [rules.yaml]
tests:
- name: Cluster
  object: {apiVersion: cassandra.rook.io/v1alpha1, kind: Cluster, metadata: {name: a, namespace: apps, generation: 1},
      spec: {datacenter: {racks: [{name: east, members: 2}, {name: west, members: 1}]}}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {racks: {east: {members: 2, readyMembers: 2}}}}
    expect: {status: InProgress, messageContains: 'rack west: 0 of 1'}
  - {patch: {status: {racks: {west: {members: 1, readyMembers: 1}}}}, expect: {status: Current}}
  - patch: {status: {racks: {west: {conditions: [{type: MemberLeaving, status: 'True'}]}}}}
    expect: {status: InProgress}
  - patch: {status: {racks: {west: {conditions: null}, east: {members: 1, readyMembers: 1}}}}
    expect: {status: InProgress}
- name: the first status and that with every Pod down count no ready member
  object: {apiVersion: cassandra.rook.io/v1alpha1, kind: Cluster, metadata: {name: a}, spec: {datacenter: {racks: [{name: east, members: 2}]}}}
  steps:
  - {patch: {status: {racks: {east: {members: 0, readyMembers: 0}}}}, expect: {status: InProgress}}
  - {patch: {status: {racks: {east: {members: 2}}}}, expect: {status: InProgress, messageContains: 0 of 2}}
