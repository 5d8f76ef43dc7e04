rules: [rules.yaml]
tests:
- name: LeaderWorkerSet needs all its groups
  object: {apiVersion: leaderworkerset.x-k8s.io/v1, kind: LeaderWorkerSet, metadata: {name: a, generation: 1}, spec: {replicas: 2}}
  steps:
  - patch: {status: {readyReplicas: 1, conditions: [{type: Progressing, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '1 of 2'}
  - {patch: {status: {readyReplicas: 2, conditions: [{type: Available, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: UpdateInProgress, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: update}
