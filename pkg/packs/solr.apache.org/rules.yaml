# Solr operator: github.com/apache/solr-operator, the status types in api/v1beta1 and the SolrCloud controller.
# Neither status can express an error, so neither rule has `failed`.

# The status has no generation: after an edit it stays Current until the operator recounts upToDateNodes.
- apiVersion: solr.apache.org/v1beta1
  kind: SolrCloud
  lifecycle: true
  current: >-
    valueOr(status.replicas, -1) == valueOr(spec.replicas, 3) &&
    valueOr(status.readyReplicas, 0) == valueOr(spec.replicas, 3) &&
    valueOr(status.upToDateNodes, 0) == valueOr(spec.replicas, 3) && valueOr(status.targetVersion, '') == ''
  message: >-
    string(valueOr(status.readyReplicas, 0)) + ' of ' + string(valueOr(spec.replicas, 3)) + ' nodes ready, ' +
    string(valueOr(status.upToDateNodes, 0)) + ' up to date' +
    (valueOr(status.targetVersion, '') == '' ? '' : ', moving to ' + status.targetVersion)

- apiVersion: solr.apache.org/v1beta1
  kind: SolrPrometheusExporter
  lifecycle: true
  current: valueOr(status.ready, false)
  message: "valueOr(status.ready, false) ? 'the exporter is ready' : 'the exporter is not ready'"
