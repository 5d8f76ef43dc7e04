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
  # Old pods keep the health green as an upgrade begins. status.version is the lowest that runs.
  - {name: upgrading, expression: "valueOr(status.version, '') != '' && valueOr(spec.version, status.version) != status.version"}
  # A paused operator reports the new generation without applying it.
  suspended: {when: "isTrue('OrchestrationPaused') && messageOf('OrchestrationPaused').contains('changes are pending')", status: InProgress}
  inProgress: variables.unmet.exists(k, variables.associations[k] == 'Pending')
  failed: variables.health == 'red' && !variables.scaledToZero
  grace: {period: 5m}
  deadline: {after: 3h}
  current: variables.health == 'green' && !variables.upgrading || variables.scaledToZero
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  # It names the first association by name: a map has no order, and a message that changes makes hosts emit events.
  message: >-
    variables.scaledToZero ? 'scaled to zero'
    : 'health is ' + variables.health + ', ' + string(valueOr(status.availableNodes, 0)) + ' of ' +
      string(valueOr(status.expectedNodes, 0)) + ' pods available' + (variables.upgrading ? ', some at version ' + status.version : '') +
      variables.unmet.filter(k, variables.unmet.all(other, k <= other))
      .map(k, ', the association with ' + k + ' is ' + variables.associations[k]).join('')
