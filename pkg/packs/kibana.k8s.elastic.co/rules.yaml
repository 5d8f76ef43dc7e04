# Elastic Cloud on Kubernetes: github.com/elastic/cloud-on-k8s, KibanaStatus in pkg/apis, pkg/controller/common/status.go
# and pkg/controller/association/reconciler.go.

# Red says only that the Deployment is not available, as in every start, so it is not a failure.
# status.version is the lowest version that runs, and lags until an upgrade is over.
- apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  lifecycle: true
  failed: valueOr(status.elasticsearchAssociationStatus, valueOr(status.associationStatus, '')) == 'Failed'
  grace: {period: 5m}
  current: >-
    valueOr(status.health, '') == 'green' && valueOr(status.availableNodes, 0) >= valueOr(spec.count, 0) &&
    valueOr(status.version, '') in ['', valueOr(spec.version, '')] &&
    valueOr(status.elasticsearchAssociationStatus, valueOr(status.associationStatus, '')) != 'Pending'
  message: >-
    'health is ' + valueOr(status.health, 'not reported') + ', ' + string(valueOr(status.availableNodes, 0)) + ' of ' +
    string(valueOr(spec.count, 0)) + ' pods available at version ' + valueOr(status.version, 'unknown') +
    [valueOr(status.elasticsearchAssociationStatus, valueOr(status.associationStatus, ''))]
    .filter(s, s in ['Pending', 'Failed']).map(s, ', the association with Elasticsearch is ' + s).join('')
