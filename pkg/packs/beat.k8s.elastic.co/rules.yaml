# Elastic Cloud on Kubernetes: github.com/elastic/cloud-on-k8s, BeatStatus in pkg/apis and
# pkg/controller/beat/common/health.go.

# Red is no ready pod or a broken association, yellow is some ready pods. Every start is red at first, hence the long
# grace, which does not run while Elasticsearch or Kibana is awaited.
- apiVersion: beat.k8s.elastic.co/v1beta1
  kind: Beat
  lifecycle: true
  inProgress: >-
    'Pending' in [valueOr(status.elasticsearchAssociationStatus, ''), valueOr(status.kibanaAssociationStatus, '')]
  failed: valueOr(status.health, '') == 'red'
  grace: {period: 10m}
  current: valueOr(status.health, '') == 'green'
  message: >-
    'health is ' + valueOr(status.health, 'not reported') + ', ' + string(valueOr(status.availableNodes, 0)) + ' of ' +
    string(valueOr(status.expectedNodes, 0)) + ' pods available' +
    [valueOr(status.elasticsearchAssociationStatus, ''), valueOr(status.kibanaAssociationStatus, '')]
    .filter(s, s in ['Pending', 'Failed']).map(s, ', an association is ' + s)[?0].orValue('')
