rules: [rules.yaml]
packs: [apps, core]
tests:
- name: LeaderWorkerSet needs all its groups
  object: {apiVersion: leaderworkerset.x-k8s.io/v1, kind: LeaderWorkerSet, metadata: {name: a, generation: 1}, spec: {replicas: 2}}
  steps:
  - patch: {status: {readyReplicas: 1, conditions: [{type: Progressing, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '1 of 2'}
  - {patch: {status: {readyReplicas: 2, conditions: [{type: Available, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: UpdateInProgress, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: update}
- name: the first status has no Available condition
  object: &set {apiVersion: leaderworkerset.x-k8s.io/v1, kind: LeaderWorkerSet, metadata: {name: a, generation: 1}}
  patch: {status: {observedGeneration: 1, conditions: [&progressing {type: Progressing, status: 'True', lastTransitionTime: '2025-12-31T20:00:00Z'}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: with every Pod down, it has failed since it stopped being available
  object: *set
  patch: {status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, conditions: [*progressing,
    {type: Available, status: 'False', lastTransitionTime: '2025-12-31T20:00:00Z'}]}}
  expect: {status: Failed, reason: GraceExpired, messageContains: 0 of 1}
- name: a Pod that cannot start fails it inside the window
  object: *set
  patch: {metadata: {namespace: ml}, status: {conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
  related:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: a, namespace: ml, uid: s, generation: 1, labels: {leaderworkerset.sigs.k8s.io/name: a}}
    spec: {replicas: 1, selector: {matchLabels: {app: a}}}
    status: {observedGeneration: 1, replicas: 1, updateRevision: a-1}
  - apiVersion: v1
    kind: Pod
    metadata: {name: a-0, namespace: ml, labels: {app: a, controller-revision-hash: a-1},
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: a, uid: s}]}
    status: {phase: Pending, containerStatuses: [{name: model, state: {waiting: {reason: InvalidImageName}}}]}
  expect: {status: Failed, reason: CauseFailed}
