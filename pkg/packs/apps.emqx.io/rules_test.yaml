rules: [rules.yaml]
packs: [apps]
tests:
- name: EMQX
  object: {apiVersion: apps.emqx.io/v2beta1, kind: EMQX, metadata: {name: a, namespace: apps, generation: 1},
      spec: {coreTemplate: {spec: {replicas: 2}}}}
  steps:
  - patch: {status: {conditions: [{type: CoreNodesProgressing, status: 'True'}, {type: Initialized, status: 'True'}]}}
    expect: {status: InProgress, messageContains: CoreNodesProgressing}
  - patch: {status: {coreNodesStatus: {readyReplicas: 2}, conditions: [{type: Available, status: 'True'}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Available, status: 'True'}]}}
    expect: {status: Current, messageContains: '2 core'}
  - {patch: {spec: {replicantTemplate: {spec: {replicas: 3}}}}, expect: {status: InProgress}}
- name: Rebalance
  object: {apiVersion: apps.emqx.io/v2beta1, kind: Rebalance, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - {patch: {status: {phase: Processing}}, expect: {status: InProgress}}
  - {patch: {status: {phase: Completed}}, expect: {status: Current}}
  - patch: {status: {phase: Failed, conditions: [{type: Failed, status: 'True', message: nothing to balance}]}}
    expect: {status: Failed, messageContains: nothing to balance}
- name: an EMQX is explained by its pods
  object: {apiVersion: apps.emqx.io/v2beta1, kind: EMQX, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: culprit, namespace: shop, labels: {apps.emqx.io/instance: a}}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/culprit}
- name: the first status has no ready node
  object: &emqx {apiVersion: apps.emqx.io/v2beta1, kind: EMQX, metadata: {name: a}, spec: {coreTemplate: {spec: {replicas: 2}}}}
  patch: {status: {conditions: [{type: CoreNodesProgressing, status: 'True'}]}}
  expect: {status: InProgress}
- name: a scale-down waits for the operator
  object: *emqx
  patch: &ready {status: {coreNodesStatus: {replicas: 2, readyReplicas: 2}, conditions: [{type: Ready, status: 'True'}]}}
  steps:
  - expect: {status: Current}
  - {patch: {spec: {coreTemplate: {spec: {replicas: 1}}}}, expect: {status: InProgress}}
- name: with every Pod down the status stays Ready
  object: *emqx
  patch: *ready
  steps:
  - related:
    - &cores
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: &owned {name: a-core-new, generation: 1, ownerReferences: [{kind: EMQX, name: a}]}
      spec: {replicas: 2}
      status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}
    - {<<: *cores, metadata: {<<: *owned, name: a-core-old}, spec: {replicas: 0}, status: {observedGeneration: 1, replicas: 0}}
    expect: {status: Current}
  - related: [{<<: *cores, status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2}}]
    expect: {status: InProgress, reason: Held}
