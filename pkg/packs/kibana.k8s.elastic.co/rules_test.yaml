rules: [rules.yaml]
packs: [apps]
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
- name: a pending association names the Elasticsearch that does not exist
  object:
    apiVersion: kibana.k8s.elastic.co/v1
    kind: Kibana
    metadata: {name: a, namespace: apps}
    spec: {count: 1, elasticsearchRef: {name: typo}}
    status: {elasticsearchAssociationStatus: Pending}
  related: [{apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, metadata: {name: logs, namespace: apps}}]
  steps:
  - expect: {status: InProgress, messageContains: typo}
  - {patch: {spec: {elasticsearchRef: {name: null, secretName: external}}}, expect: {status: InProgress}}
- name: an edit that a pause holds back is not Current
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, metadata: {name: a, generation: 2}, spec: {count: 1}}
  patch: {status: {observedGeneration: 2, health: green, availableNodes: 1}}
  steps:
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: no pending spec changes detected}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: OrchestrationPaused, status: 'True', message: spec changes are pending}]}}
    expect: {status: InProgress, reason: Suspended}
- name: from the first status, through a rollout, to every Pod down
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, metadata: {name: a, uid: u, generation: 1}, spec: {count: 1}}
  steps:
  - {patch: {status: {observedGeneration: 1, health: red}}, expect: {status: InProgress}}
  - {patch: {status: {health: green, count: 1, availableNodes: 1}}, expect: {status: Current}}
  - patch: {metadata: {generation: 2}, status: {observedGeneration: 2, count: 2}}
    expect: {status: InProgress, messageContains: some to be removed}
  - {patch: {status: {health: red, count: 1, availableNodes: null}}, expect: {status: InProgress}}
  - related:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: a, generation: 1, ownerReferences: [{kind: Kibana, name: a, uid: u}]}
      status: {observedGeneration: 1, replicas: 1, conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}
    expect: {status: Failed, reason: CauseFailed}
