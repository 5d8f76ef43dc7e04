# Solr operator: github.com/apache/solr-operator at ed5c5c7d, the status types in api/v1beta1 and controllers/.
# Neither status can express an error, so neither rule has `failed`.
# Basis: source

# The status has no generation: after an edit it stays Current until the operator recounts upToDateNodes.
- apiVersion: solr.apache.org/v1beta1
  kind: SolrCloud
  lifecycle: true
  variables:
  - {name: wanted, expression: "valueOr(spec.replicas, 3)"}
  - {name: ready, expression: "valueOr(status.readyReplicas, 0)"}
  - {name: upToDate, expression: "valueOr(status.upToDateNodes, 0)"}
  - {name: nextVersion, expression: "valueOr(status.targetVersion, '')"}
  current: >-
    valueOr(status.replicas, -1) == variables.wanted && variables.ready == variables.wanted &&
    variables.upToDate == variables.wanted && variables.nextVersion == ''
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    string(variables.ready) + ' of ' + string(variables.wanted) + ' nodes ready, ' + string(variables.upToDate) + ' up to date' +
    (variables.nextVersion == '' ? '' : ', moving to ' + variables.nextVersion)

- apiVersion: solr.apache.org/v1beta1
  kind: SolrPrometheusExporter
  lifecycle: true
  current: valueOr(status.ready, false)
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: "valueOr(status.ready, false) ? 'the exporter is ready' : 'the exporter is not ready'"
