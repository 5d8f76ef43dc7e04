# Elastic Cloud on Kubernetes. elastic/cloud-on-k8s 7b93383d: the Elasticsearch types in pkg/apis, and
# pkg/controller/elasticsearch/{elasticsearch_controller.go,reconcile/state.go}.
# Basis: source

# Red is normal while changes are applied, so it fails only in phase Ready. Yellow serves all data but has unassigned
# replicas: a wait, except on a single node, which has nowhere to put them. Nothing dates a change of health.
# Audit undated: neither red health nor a stalled shutdown has a condition of its own
- apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'not reported')"}
  - {name: health, expression: "valueOr(status.health, 'not reported')"}
  - {name: nodes, expression: "valueOr(status.availableNodes, 0)"}
  # Health can be green with a node missing. CEL has no sum, so this adds up the first six node sets: with more it is
  # only a lower bound, which never holds back a whole cluster but may miss a lost node.
  - name: wanted
    expression: >-
      valueOr(spec.nodeSets[0].count, 0) + valueOr(spec.nodeSets[1].count, 0) + valueOr(spec.nodeSets[2].count, 0) +
      valueOr(spec.nodeSets[3].count, 0) + valueOr(spec.nodeSets[4].count, 0) + valueOr(spec.nodeSets[5].count, 0)
  # With every node down the phase is ApplyingChanges and the health unknown, never red. So it is during a first start.
  - {name: unreachable, expression: "isFalse('ElasticsearchIsReachable') && !(variables.health in ['green', 'yellow'])"}
  # A paused operator reports the new generation without applying it.
  suspended: {when: "isTrue('OrchestrationPaused') && messageOf('OrchestrationPaused').contains('changes are pending')", status: InProgress}
  failed: variables.phase in ['Invalid', 'Stalled'] || variables.phase == 'Ready' && variables.health == 'red' || variables.unreachable
  grace:
    period: 10m
    since: "variables.unreachable ? sinceOf('ElasticsearchIsReachable') : ''"
    unless: variables.phase == 'Invalid'
  deadline: {after: 12h}
  current: >-
    variables.phase == 'Ready' && variables.nodes >= variables.wanted &&
    (variables.health == 'green' || variables.health == 'yellow' && variables.nodes == 1)
  message: >-
    'phase is ' + variables.phase + ', health is ' + variables.health + ', available nodes: ' + string(variables.nodes) +
    (variables.unreachable ? '; unreachable: ' + messageOf('ElasticsearchIsReachable') : '') +
    (isFalse('ReconciliationComplete') ? '; ' + messageOf('ReconciliationComplete') : '')
  causes:
  - {apiVersion: v1, kind: Pod, selector: "{'elasticsearch.k8s.elastic.co/cluster-name': metadata.name}"}
