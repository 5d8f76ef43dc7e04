# Elastic Cloud on Kubernetes: github.com/elastic/cloud-on-k8s at 7b93383d8, pkg/apis/enterprisesearch and pkg/apis/common.
# Basis: source

# Health is red until a Pod is available, and green from the first, so the Pods are counted.
- apiVersion: enterprisesearch.k8s.elastic.co/v1
  kind: EnterpriseSearch
  lifecycle: true
  variables:
  - {name: association, expression: "valueOr(status.associationStatus, '')"}
  - {name: available, expression: "valueOr(status.availableNodes, 0)"}
  failed: variables.association == 'Failed'
  grace: {period: 3m}
  current: >-
    valueOr(status.health, '') == 'green' && variables.available >= valueOr(spec.count, 0)
    && valueOr(status.version, '') in ['', valueOr(spec.version, '')] && variables.association != 'Pending'
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: >-
    variables.association in ['Pending', 'Failed'] ? 'the association with Elasticsearch is ' + variables.association
    : string(variables.available) + ' of ' + string(valueOr(spec.count, 0)) + ' pods available at version ' +
    valueOr(status.version, 'unknown')
