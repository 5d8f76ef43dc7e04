rules: [rules.yaml]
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
