rules: [rules.yaml]
packs: [apps]
tests:
- name: "Jaeger: runs after a failure"
  object: {apiVersion: jaegertracing.io/v1, kind: Jaeger, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - {patch: {status: {phase: Failed}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: operator log}}
  - {at: 4m, patch: {status: {phase: Running}}, expect: {status: Current}}
- name: a Jaeger is explained by its Deployment
  object: {apiVersion: jaegertracing.io/v1, kind: Jaeger, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: culprit, namespace: shop, ownerReferences: [{apiVersion: jaegertracing.io/v1, kind: Jaeger, name: a}]}
    spec: {replicas: 1}
  expect: {status: InProgress, messageContains: Deployment/shop/culprit}
- name: the first status can be Running before any Pod
  object: &running {apiVersion: jaegertracing.io/v1, kind: Jaeger, metadata: {name: a}, status: {phase: Running}}
  related:
  - &deployment
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a, generation: 1, ownerReferences: [{kind: Jaeger, name: a}]}
    spec: {replicas: 1}
  expect: {status: InProgress, reason: Held}
- name: with every Pod down the phase stays Running
  object: *running
  steps:
  - related: [{<<: *deployment, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}}]
    expect: {status: Current}
  - related: [{<<: *deployment, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}}]
    expect: {status: InProgress, reason: Held}
