rules: [rules.yaml]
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
