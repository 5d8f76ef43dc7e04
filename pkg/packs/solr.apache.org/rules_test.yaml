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
- name: "SolrPrometheusExporter: becomes ready"
  object: {apiVersion: solr.apache.org/v1beta1, kind: SolrPrometheusExporter, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {ready: false}}, expect: {status: InProgress, reason: NoMatch, messageContains: not ready}}
  - {patch: {status: {ready: true}}, expect: {status: Current}}
