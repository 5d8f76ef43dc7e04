rules: [rules.yaml]
tests:
- name: "Beat: waits for Elasticsearch, then for its pods"
  object: {apiVersion: beat.k8s.elastic.co/v1beta1, kind: Beat, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {health: red, expectedNodes: 2, elasticsearchAssociationStatus: Pending}}
    expect: {status: InProgress, reason: Matched, messageContains: association is Pending}
  - at: 20m
    patch: {status: {elasticsearchAssociationStatus: Established}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30m, expect: {status: Failed, messageContains: 0 of 2 pods}}
  - {at: 31m, patch: {status: {health: yellow, availableNodes: 1}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 32m, patch: {status: {health: green, availableNodes: 2}}, expect: {status: Current}}
- name: old pods keep a Beat green during an upgrade
  object: {apiVersion: beat.k8s.elastic.co/v1beta1, kind: Beat, metadata: {name: a, generation: 2}, spec: {version: 9.2.0}}
  steps:
  - {patch: {status: {health: green, version: 9.1.0}}, expect: {status: InProgress, messageContains: some at version 9.1.0}}
  - {patch: {status: {version: 9.2.0}}, expect: {status: Current}}
- name: a Beat is explained by its pods
  object: {apiVersion: beat.k8s.elastic.co/v1beta1, kind: Beat, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: culprit, namespace: shop, labels: {beat.k8s.elastic.co/name: a}}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/culprit}
- name: an edit that a pause holds back is not Current
  object: {apiVersion: beat.k8s.elastic.co/v1beta1, kind: Beat, metadata: {name: a, generation: 2}}
  patch: {status: {observedGeneration: 2, health: green}}
  steps:
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: no pending spec changes detected}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: spec changes are pending}]}}
    expect: {status: InProgress, reason: Suspended}
- name: from the first status to every Pod down
  object: {apiVersion: beat.k8s.elastic.co/v1beta1, kind: Beat, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {observedGeneration: 1, health: red}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {health: green, expectedNodes: 2, availableNodes: 2}}, expect: {status: Current}}
  - {at: 1h, patch: {status: {health: red, availableNodes: null}}, expect: {status: InProgress, reason: Grace}}
  - {at: 70m, expect: {status: Failed, messageContains: 0 of 2 pods}}
