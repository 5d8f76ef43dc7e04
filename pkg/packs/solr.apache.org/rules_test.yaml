rules: [rules.yaml]
tests:
- name: "SolrCloud: starts, is upgraded and shrinks"
  object:
    apiVersion: solr.apache.org/v1beta1
    kind: SolrCloud
    metadata: {name: demo, generation: 1}
    spec: {replicas: 2}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {replicas: 2, readyReplicas: 1, upToDateNodes: 2}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 1 of 2}
  - {patch: {status: {readyReplicas: 2}}, expect: {status: Current}}
  - patch: {status: {upToDateNodes: 1, targetVersion: '9.8'}}
    expect: {status: InProgress, reason: NoMatch, messageContains: moving to 9.8}
  - {patch: {status: {upToDateNodes: 2, targetVersion: null}}, expect: {status: Current}}
  - {patch: {spec: {replicas: 1}}, expect: {status: InProgress, reason: NoMatch}}
- name: "SolrCloud: the first status counts no Pod"
  object: &cloud
    apiVersion: solr.apache.org/v1beta1
    kind: SolrCloud
    metadata: {name: demo}
    spec: {replicas: 2, solrImage: {tag: '9.7'}}
    status: {replicas: 2, readyReplicas: 2, upToDateNodes: 2, version: '9.7'}
  patch: {status: {replicas: 0, readyReplicas: 0, upToDateNodes: 0}}
  expect: {status: InProgress, reason: NoMatch}
- name: "SolrCloud: every Pod down"
  object: *cloud
  steps:
  - {patch: {status: {readyReplicas: 0}}, expect: {status: InProgress, reason: Grace}}
  - {at: 15m, expect: {status: Failed, messageContains: 0 of 2}}
- name: "SolrCloud: a new tag shows before the operator sees it, and a manual update has no deadline"
  object: *cloud
  steps:
  - expect: {status: Current}
  - {patch: {spec: {solrImage: {tag: '9.8'}}}, expect: {status: InProgress, messageContains: moving to 9.8}}
  - at: 24h
    patch: {spec: {updateStrategy: {method: Manual}}, status: {upToDateNodes: 0, targetVersion: '9.8'}}
    expect: {status: InProgress, reason: Suspended}
- name: "SolrPrometheusExporter: becomes ready, and then has every Pod down"
  object: {apiVersion: solr.apache.org/v1beta1, kind: SolrPrometheusExporter, metadata: {name: demo, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {ready: true}}, expect: {status: Current}}
  - {patch: {status: {ready: false}}, expect: {status: InProgress, reason: Grace}}
  - {at: 5m, expect: {status: Failed, messageContains: not ready}}
