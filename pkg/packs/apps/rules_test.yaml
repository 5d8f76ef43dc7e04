rules: [rules.yaml]
tests:
- name: a StatefulSet rolls out
  object: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: a, generation: 1}, spec: {replicas: 2}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {observedGeneration: 1, replicas: 2, readyReplicas: 2, updatedReplicas: 1}}
    expect: {status: InProgress, messageContains: '1 updated'}
  - {patch: {spec: {updateStrategy: {rollingUpdate: {partition: 1}}}}, expect: {status: Current}}
  - {patch: {spec: {minReadySeconds: 30}}, expect: {status: InProgress}}
  - {patch: {status: {availableReplicas: 2}}, expect: {status: Current}}
  - {patch: {status: {replicas: 3}}, expect: {status: InProgress}}

- name: OnDelete needs ready pods but not updated ones
  object: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: a, generation: 1}, spec: {updateStrategy: {type: OnDelete}}}
  steps:
  - {patch: {status: {observedGeneration: 1, replicas: 1}}, expect: {status: InProgress}}
  - {patch: {status: {readyReplicas: 1}}, expect: {status: Current}}
