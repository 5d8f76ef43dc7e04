rules: [rules.yaml]
packs: [apps]
tests:
- name: EnterpriseSearch needs its Pods and Elasticsearch
  object: {apiVersion: enterprisesearch.k8s.elastic.co/v1, kind: EnterpriseSearch, metadata: {name: a, generation: 1}, spec: {count: 2, version: 8.1.0}}
  steps:
  - patch: {status: {health: green, availableNodes: 1}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '1 of 2'}
  - {patch: {status: {availableNodes: 2, version: 8.1.0}}, expect: {status: Current}}
  - {patch: {spec: {version: 8.2.0}}, expect: {status: InProgress, reason: NoMatch, messageContains: '8.1.0'}}
  - {patch: {status: {associationStatus: Failed}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed, messageContains: association}}
- name: an edit that a pause holds back is not Current
  object: {apiVersion: enterprisesearch.k8s.elastic.co/v1, kind: EnterpriseSearch, metadata: {name: a, generation: 2}, spec: {count: 1}}
  patch: {status: {observedGeneration: 2, health: green, availableNodes: 1}}
  steps:
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: no pending spec changes detected}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: spec changes are pending}]}}
    expect: {status: InProgress, reason: Suspended}
- name: from the first status, through a rollout, to every Pod down
  object: {apiVersion: enterprisesearch.k8s.elastic.co/v1, kind: EnterpriseSearch, metadata: {name: a, uid: u, generation: 1}, spec: {count: 1}}
  steps:
  - {patch: {status: {observedGeneration: 1, health: red}}, expect: {status: InProgress}}
  - {patch: {status: {health: green, count: 1, availableNodes: 1}}, expect: {status: Current}}
  - patch: {metadata: {generation: 2}, status: {observedGeneration: 2, count: 2}}
    expect: {status: InProgress, messageContains: some to be removed}
  - {patch: {status: {health: red, count: 1, availableNodes: null}}, expect: {status: InProgress}}
  - related:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: a, generation: 1, ownerReferences: [{kind: EnterpriseSearch, name: a, uid: u}]}
      status: {observedGeneration: 1, replicas: 1, conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}
    expect: {status: Failed, reason: CauseFailed}
