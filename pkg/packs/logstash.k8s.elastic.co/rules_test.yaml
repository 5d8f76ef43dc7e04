rules: [rules.yaml]
tests:
- name: "Logstash: waits for Elasticsearch, then for its pods"
  object: {apiVersion: logstash.k8s.elastic.co/v1alpha1, kind: Logstash, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {health: red, expectedNodes: 2, elasticsearchAssociationsStatus: {logs/es: Pending}}}
    expect: {status: InProgress, reason: Matched, messageContains: logs/es is Pending}
  - at: 20m
    patch: {status: {elasticsearchAssociationsStatus: {logs/es: Established}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30m, expect: {status: Failed, messageContains: 0 of 2 pods}}
  - {at: 31m, patch: {status: {health: yellow, availableNodes: 1}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 32m, patch: {status: {health: green, availableNodes: 2}}, expect: {status: Current}}
- name: red with a count of zero is no failure
  object: {apiVersion: logstash.k8s.elastic.co/v1alpha1, kind: Logstash, metadata: {name: a}, spec: {count: 0}, status: {health: red}}
  expect: {status: Current, messageContains: scaled to zero}
