# Elastic Cloud on Kubernetes: github.com/elastic/cloud-on-k8s at 7b93383d8, KibanaStatus in pkg/apis,
# pkg/controller/common/status.go and pkg/controller/kibana.
# Basis: source

# Red says only that the Deployment is not available, as in every start, so it is not a failure.
# status.version is the lowest version that runs, and lags until an upgrade is over. The status has no times.
- apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  lifecycle: true
  variables:
  - {name: association, expression: "valueOr(status.elasticsearchAssociationStatus, valueOr(status.associationStatus, ''))"}
  - {name: available, expression: "valueOr(status.availableNodes, 0)"}
  - {name: wanted, expression: "valueOr(spec.count, 0)"}
  failed: variables.association == 'Failed'
  grace: {period: 3m}
  current: >-
    valueOr(status.health, '') == 'green' && variables.available >= variables.wanted &&
    valueOr(status.version, '') in ['', valueOr(spec.version, '')] && variables.association != 'Pending'
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  - apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    refs: spec.elasticsearchRef
    when: valueOr(spec.elasticsearchRef.name, '') != ''
  message: >-
    'health is ' + valueOr(status.health, 'not reported') + ', ' + string(variables.available) + ' of ' +
    string(variables.wanted) + ' pods available at version ' + valueOr(status.version, 'unknown') +
    (variables.association in ['Pending', 'Failed'] ? ', the association with Elasticsearch is ' + variables.association : '')
