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
  - {at: 10m, expect: {status: Failed, messageContains: health is red}}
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
