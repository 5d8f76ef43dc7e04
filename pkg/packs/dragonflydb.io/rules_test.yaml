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
