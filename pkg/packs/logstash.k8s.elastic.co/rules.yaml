# Elastic Cloud on Kubernetes: github.com/elastic/cloud-on-k8s, LogstashStatus in pkg/apis and
# pkg/controller/logstash/health.go.

# Red is no ready pod or a broken association, yellow is some ready pods. Every start is red at first, hence the long
# grace, which does not run while Elasticsearch is awaited.
- apiVersion: logstash.k8s.elastic.co/v1alpha1
  kind: Logstash
  lifecycle: true
  inProgress: >-
    valueOr(status.elasticsearchAssociationsStatus, {}).exists(k, status.elasticsearchAssociationsStatus[k] == 'Pending')
  failed: valueOr(status.health, '') == 'red'
  grace: {period: 10m}
  current: valueOr(status.health, '') == 'green'
  message: >-
    'health is ' + valueOr(status.health, 'not reported') + ', ' + string(valueOr(status.availableNodes, 0)) + ' of ' +
    string(valueOr(status.expectedNodes, 0)) + ' pods available' +
    valueOr(status.elasticsearchAssociationsStatus, {})
    .filter(k, status.elasticsearchAssociationsStatus[k] != 'Established')
    .map(k, ', the association with ' + k + ' is ' + status.elasticsearchAssociationsStatus[k]).join('')
