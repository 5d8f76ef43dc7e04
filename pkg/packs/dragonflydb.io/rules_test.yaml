rules: [rules.yaml]
packs: [apps]
tests:
- name: Dragonfly
  object: {apiVersion: dragonflydb.io/v1alpha1, kind: Dragonfly, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {phase: ResourcesCreated}}, expect: {status: InProgress, messageContains: ResourcesCreated}}
  - {patch: {status: {phase: Ready}}, expect: {status: Current}}
  - {patch: {status: {phase: RollingUpdate}}, expect: {status: InProgress}}
  - {patch: {status: {phase: ready}}, expect: {status: Current}}
  - {patch: {status: {isRollingUpdate: true}}, expect: {status: InProgress, messageContains: rolling update}}
- name: a Dragonfly is explained by its StatefulSet
  object: {apiVersion: dragonflydb.io/v1alpha1, kind: Dragonfly, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: culprit, namespace: shop, ownerReferences: [{apiVersion: dragonflydb.io/v1alpha1, kind: Dragonfly, name: a}]}
    spec: {replicas: 1}
  expect: {status: InProgress, messageContains: StatefulSet/shop/culprit}
- name: the first status comes before any Pod
  object: &dragonfly {apiVersion: dragonflydb.io/v1alpha1, kind: Dragonfly, metadata: {name: a}, status: {phase: ResourcesCreated}}
  expect: {status: InProgress}
- name: with every Pod down the phase stays Ready
  object: {<<: *dragonfly, status: {phase: Ready}}
  steps:
  - related:
    - &set
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: a, generation: 1, ownerReferences: [{kind: Dragonfly, name: a}]}
      spec: {replicas: 2, updateStrategy: {type: OnDelete}}
      status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}
    expect: {status: Current}
  - related: [{<<: *set, status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2}}]
    expect: {status: InProgress, reason: Held}
