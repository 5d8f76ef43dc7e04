rules: [rules.yaml]
tests:
- name: "Kibana: starts, is upgraded and loses Elasticsearch"
  object:
    apiVersion: kibana.k8s.elastic.co/v1
    kind: Kibana
    metadata: {name: demo, generation: 1}
    spec: {count: 2, version: 8.1.0}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {health: red, elasticsearchAssociationStatus: Pending}}
    expect: {status: InProgress, reason: NoMatch, messageContains: Elasticsearch is Pending}
  - at: 20m
    patch: {status: {health: green, availableNodes: 1, version: 8.1.0, elasticsearchAssociationStatus: Established}}
    expect: {status: InProgress, reason: NoMatch}
  - {at: 21m, patch: {status: {availableNodes: 2}}, expect: {status: Current}}
  - at: 22m
    patch: {spec: {version: 8.2.0}}
    expect: {status: InProgress, reason: NoMatch, messageContains: version 8.1.0}
  - at: 23m
    patch: {status: {version: 8.2.0, elasticsearchAssociationStatus: Failed}}
    expect: {status: InProgress, reason: Grace}
  - {at: 28m, expect: {status: Failed, messageContains: Elasticsearch is Failed}}
