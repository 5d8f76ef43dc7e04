# Elastic Cloud on Kubernetes: github.com/elastic/cloud-on-k8s at 7b93383d8, LogstashStatus in pkg/apis and
# pkg/controller/logstash/health.go.
# Basis: source

# Red is no ready pod or a broken association, yellow is some ready pods. Every start is red at first, and so is a
# count of zero. The window does not run while Elasticsearch is awaited. The status has no times.
- apiVersion: logstash.k8s.elastic.co/v1alpha1
  kind: Logstash
  lifecycle: true
  variables:
  - {name: health, expression: "valueOr(status.health, 'not reported')"}
  - {name: associations, expression: "valueOr(status.elasticsearchAssociationsStatus, {})"}
  - {name: unmet, expression: "variables.associations.filter(k, variables.associations[k] in ['Pending', 'Failed'])"}
  - {name: scaledToZero, expression: "variables.health == 'red' && valueOr(spec.count, 1) == 0"}
  inProgress: variables.unmet.exists(k, variables.associations[k] == 'Pending')
  failed: variables.health == 'red' && !variables.scaledToZero
  grace: {period: 5m}
  current: variables.health == 'green' || variables.scaledToZero
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  # It names the first association by name: a map has no order, and a message that changes makes hosts emit events.
  message: >-
    variables.scaledToZero ? 'scaled to zero'
    : 'health is ' + variables.health + ', ' + string(valueOr(status.availableNodes, 0)) + ' of ' +
      string(valueOr(status.expectedNodes, 0)) + ' pods available' +
      variables.unmet.filter(k, variables.unmet.all(other, k <= other))
      .map(k, ', the association with ' + k + ' is ' + variables.associations[k]).join('')
