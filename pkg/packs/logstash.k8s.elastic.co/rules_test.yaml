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
- name: an edit that a pause holds back is not Current
  object: {apiVersion: logstash.k8s.elastic.co/v1alpha1, kind: Logstash, metadata: {name: a, generation: 2}}
  patch: {status: {observedGeneration: 2, health: green}}
  steps:
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: no pending spec changes detected}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: spec changes are pending}]}}
    expect: {status: InProgress, reason: Suspended}
- name: from the first status to every Pod down
  object: {apiVersion: logstash.k8s.elastic.co/v1alpha1, kind: Logstash, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {observedGeneration: 1, health: red}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {health: green, expectedNodes: 2, availableNodes: 2}}, expect: {status: Current}}
  - {at: 1h, patch: {status: {health: red, availableNodes: null}}, expect: {status: InProgress, reason: Grace}}
  - {at: 70m, expect: {status: Failed, messageContains: 0 of 2 pods}}
- name: old pods keep a Logstash green during an upgrade
  object: {apiVersion: logstash.k8s.elastic.co/v1alpha1, kind: Logstash, metadata: {name: a, generation: 2}, spec: {version: 9.2.0}}
  steps:
  - {patch: {status: {observedGeneration: 2, health: green, version: 9.1.0}}, expect: {status: InProgress, messageContains: some at version 9.1.0}}
  - {patch: {status: {version: 9.2.0}}, expect: {status: Current}}
