rules: [rules.yaml]
tests:
- name: an Agent waits for its associations, starts, is upgraded and loses its pods
  object: {apiVersion: agent.k8s.elastic.co/v1alpha1, kind: Agent, metadata: {name: a, generation: 1}, spec: {version: 9.1.0}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {observedGeneration: 1, health: red, expectedNodes: 2, elasticsearchAssociationsStatus: {logs/main: Pending}}}
    expect: {status: InProgress, reason: Matched, messageContains: an association is Pending}
  - patch: {status: {health: yellow, availableNodes: 1, elasticsearchAssociationsStatus: {logs/main: Established}}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 1 of 2 pods}
  - {patch: {status: {health: green, availableNodes: 2, version: 9.1.0}}, expect: {status: Current}}
  - patch: {metadata: {generation: 2}, spec: {version: 9.2.0}, status: {observedGeneration: 2}}
    expect: {status: InProgress, messageContains: some at version 9.1.0}
  - {patch: {status: {health: red, fleetServerAssociationStatus: Failed}}, expect: {status: InProgress, reason: Grace}}
  - {at: 10m, expect: {status: Failed, messageContains: an association is Failed}}
- name: an Agent is explained by its pods
  object: {apiVersion: agent.k8s.elastic.co/v1alpha1, kind: Agent, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: culprit, namespace: shop, labels: {agent.k8s.elastic.co/name: a}}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/culprit}
- name: an edit that a pause holds back is not Current
  object: {apiVersion: agent.k8s.elastic.co/v1alpha1, kind: Agent, metadata: {name: a, generation: 2}}
  patch: {status: {observedGeneration: 2, health: green}}
  steps:
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: no pending spec changes detected}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: spec changes are pending}]}}
    expect: {status: InProgress, reason: Suspended}
- name: from the first status to every Pod down
  object: {apiVersion: agent.k8s.elastic.co/v1alpha1, kind: Agent, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {observedGeneration: 1, health: red}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {health: green, expectedNodes: 2, availableNodes: 2}}, expect: {status: Current}}
  - {at: 1h, patch: {status: {health: red, availableNodes: null}}, expect: {status: InProgress, reason: Grace}}
  - {at: 70m, expect: {status: Failed, messageContains: 0 of 2 pods}}
