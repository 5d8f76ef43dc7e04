rules: [rules.yaml]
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
