# Elastic Cloud on Kubernetes: github.com/elastic/cloud-on-k8s at 7b93383d8, KibanaStatus in pkg/apis,
# pkg/controller/common/status.go and pkg/controller/kibana.
# Basis: source

# Red says only that the Deployment is not available, as in every start, so the Deployment decides.
# status.version is the lowest version that runs, and lags until an upgrade is over. The status has no times.
# Audit old-error: each pass of the association controller rewrites the association status
- apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  lifecycle: true
  variables:
  - {name: association, expression: "valueOr(status.elasticsearchAssociationStatus, valueOr(status.associationStatus, ''))"}
  - {name: available, expression: "valueOr(status.availableNodes, 0)"}
  # Old Pods keep the health green during a rollout. status.count includes the new ones.
  - {name: rolling, expression: "valueOr(status.count, 0) > valueOr(spec.count, 0)"}
  - {name: wanted, expression: "valueOr(spec.count, 0)"}
  # A paused operator reports the new generation without applying it.
  suspended: {when: "isTrue('OrchestrationPaused') && messageOf('OrchestrationPaused').contains('changes are pending')", status: InProgress}
  failed: variables.association == 'Failed'
  grace: {period: 3m}
  deadline: {after: 3h}
  current: >-
    valueOr(status.health, '') == 'green' && variables.available >= variables.wanted && !variables.rolling &&
    valueOr(status.version, '') in ['', valueOr(spec.version, '')] && variables.association != 'Pending'
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Hold}
  - apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    refs: spec.elasticsearchRef
    when: valueOr(spec.elasticsearchRef.name, '') != ''
  message: >-
    'health is ' + valueOr(status.health, 'not reported') + ', ' + string(variables.available) + ' of ' +
    string(variables.wanted) + ' pods available at version ' + valueOr(status.version, 'unknown') +
    (variables.rolling ? ', some to be removed' : '') +
    (variables.association in ['Pending', 'Failed'] ? ', the association with Elasticsearch is ' + variables.association : '')
