rules: [rules.yaml]
tests:
- name: "Elasticsearch: forms, then loses shards"
  object:
    apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: demo, generation: 1}
    spec: {nodeSets: [{count: 3}, {count: 2}]}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {phase: ApplyingChanges, health: red, availableNodes: 1}}
    expect: {status: InProgress, reason: NoMatch}
  - at: 1m
    patch: {status: {phase: Ready, health: green, availableNodes: 4}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 'available nodes: 4'}
  - {at: 2m, patch: {status: {availableNodes: 5}}, expect: {status: Current}}
  - {at: 3m, patch: {status: {phase: MigratingData}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 4m, patch: {status: {phase: Ready, health: yellow}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 5m, patch: {status: {health: red}}, expect: {status: InProgress, reason: Grace}}
  - {at: 15m, expect: {status: Failed, messageContains: health is red}}
- name: "Elasticsearch: a single node may be yellow"
  object:
    apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: demo, generation: 1}
    spec: {nodeSets: [{count: 1}]}
  steps:
  - {patch: {status: {phase: Ready, health: yellow, availableNodes: 1}}, expect: {status: Current}}
- name: "Elasticsearch: a stalled shutdown is given time, an invalid spec is not"
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {phase: Stalled, health: green}}, expect: {status: InProgress, reason: Grace}}
  - at: 1m
    patch: {status: {phase: Invalid, conditions: [{type: ReconciliationComplete, status: 'False', message: no master nodes}]}}
    expect: {status: Failed, messageContains: no master nodes}
- name: an Elasticsearch is explained by its pods
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: v1
    kind: Pod
    metadata: {name: culprit, namespace: shop, labels: {elasticsearch.k8s.elastic.co/cluster-name: a}}
    status: {phase: Pending}
  expect: {status: InProgress, messageContains: Pod/shop/culprit}
- name: an edit that a pause holds back is not Current
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, metadata: {name: a, generation: 2}}
  patch: {status: {observedGeneration: 2, phase: Ready, health: green}}
  steps:
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: no pending spec changes detected}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: spec changes are pending}]}}
    expect: {status: InProgress, reason: Suspended}
- name: the first status is unreachable, and gets a window
  object: &unreachable
    apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: a, generation: 1}
    status:
      observedGeneration: 1
      phase: ApplyingChanges
      health: unknown
      conditions: [{type: ElasticsearchIsReachable, status: 'False', message: no endpoint, lastTransitionTime: '2026-01-01T00:00:00Z'}]
  expect: {status: InProgress, reason: Grace, requeueAfter: 10m}
- name: one look at a cluster with every Pod down for hours fails it
  object: *unreachable
  start: '2026-01-01T04:00:00Z'
  expect: {status: Failed, reason: GraceExpired, messageContains: no endpoint}
