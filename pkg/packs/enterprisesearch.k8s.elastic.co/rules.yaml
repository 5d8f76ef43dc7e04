# Elastic Cloud on Kubernetes: github.com/elastic/cloud-on-k8s at 7b93383d8, pkg/apis/enterprisesearch and pkg/apis/common.
# Basis: source

# Health is red until a Pod is available, and green from the first, so the Pods are counted.
- apiVersion: enterprisesearch.k8s.elastic.co/v1
  kind: EnterpriseSearch
  lifecycle: true
  variables:
  - {name: association, expression: "valueOr(status.associationStatus, '')"}
  - {name: available, expression: "valueOr(status.availableNodes, 0)"}
  # Old Pods keep the health green during a rollout. status.count includes the new ones.
  - {name: rolling, expression: "valueOr(status.count, 0) > valueOr(spec.count, 0)"}
  # A paused operator reports the new generation without applying it.
  suspended: {when: "isTrue('OrchestrationPaused') && messageOf('OrchestrationPaused').contains('changes are pending')", status: InProgress}
  failed: variables.association == 'Failed'
  grace: {period: 3m}
  deadline: {after: 3h}
  current: >-
    valueOr(status.health, '') == 'green' && variables.available >= valueOr(spec.count, 0) && !variables.rolling
    && valueOr(status.version, '') in ['', valueOr(spec.version, '')] && variables.association != 'Pending'
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Hold}
  message: >-
    variables.association in ['Pending', 'Failed'] ? 'the association with Elasticsearch is ' + variables.association
    : string(variables.available) + ' of ' + string(valueOr(spec.count, 0)) + ' pods available at version ' +
    valueOr(status.version, 'unknown') + (variables.rolling ? ', some to be removed' : '')
