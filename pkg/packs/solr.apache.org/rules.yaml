# Solr operator: github.com/apache/solr-operator at ed5c5c7d, the status types in api/v1beta1 and controllers/.
# Neither status has an error or a time.
# Basis: source

# The status has no generation: an edit of anything but the replicas or the tag shows once the operator recounts upToDateNodes.
- apiVersion: solr.apache.org/v1beta1
  kind: SolrCloud
  lifecycle: true
  variables:
  - {name: wanted, expression: "valueOr(spec.replicas, 3)"}
  - {name: ready, expression: "valueOr(status.readyReplicas, 0)"}
  - {name: upToDate, expression: "valueOr(status.upToDateNodes, 0)"}
  - {name: tag, expression: "valueOr(spec.solrImage.tag, '')"}
  - name: nextVersion
    expression: >-
      variables.tag != '' && !(valueOr(status.version, '') in ['', variables.tag]) ? variables.tag : valueOr(status.targetVersion, '')
  - {name: scaled, expression: "valueOr(status.replicas, -1) == variables.wanted"}
  # The Manual method leaves it to a person to delete outdated Pods.
  suspended:
    when: >-
      valueOr(spec.updateStrategy.method, '') == 'Manual' && variables.ready == variables.wanted && variables.upToDate < variables.wanted
  # A single node is down at every restart.
  failed: variables.wanted > 1 && variables.scaled && variables.ready == 0
  grace: {period: 15m}
  deadline: {after: 12h}
  current: >-
    variables.scaled && variables.ready == variables.wanted && variables.upToDate == variables.wanted && variables.nextVersion == ''
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    string(variables.ready) + ' of ' + string(variables.wanted) + ' nodes ready, ' + string(variables.upToDate) + ' up to date' +
    (variables.nextVersion == '' ? '' : ', moving to ' + variables.nextVersion)

# The status is written only when readiness changes, so `ready: false` means that it was ready before.
# Audit serving: it has no status at all until a Pod is ready
- apiVersion: solr.apache.org/v1beta1
  kind: SolrPrometheusExporter
  lifecycle: true
  failed: valueOr(status.ready, true) == false
  grace: {period: 5m}
  deadline: {after: 3h}
  current: valueOr(status.ready, false)
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: "valueOr(status.ready, false) ? 'the exporter is ready' : 'the exporter is not ready'"
