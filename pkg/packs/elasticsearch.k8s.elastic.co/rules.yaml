# Elastic Cloud on Kubernetes: github.com/elastic/cloud-on-k8s, the Elasticsearch types in pkg/apis,
# pkg/controller/elasticsearch/elasticsearch_controller.go and reconcile/state.go.

# Red is normal while changes are applied, so it fails only in phase Ready. Yellow serves all data but has unassigned
# replicas: a wait, except on a single node, which has nowhere to put them.
# Health can be green with a node missing, hence the count. CEL has no sum, so it adds up the first six node sets:
# with more it is only a lower bound, which never holds back a whole cluster but may miss a lost node.
- apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  lifecycle: true
  failed: >-
    valueOr(status.phase, '') in ['Invalid', 'Stalled'] ||
    (valueOr(status.phase, '') == 'Ready' && valueOr(status.health, '') == 'red')
  grace: {period: 5m, unless: "valueOr(status.phase, '') == 'Invalid'"}
  current: >-
    valueOr(status.phase, '') == 'Ready' &&
    (valueOr(status.health, '') == 'green' ||
    (valueOr(status.health, '') == 'yellow' && valueOr(status.availableNodes, 0) == 1)) &&
    valueOr(status.availableNodes, 0) >=
    valueOr(spec.nodeSets[0].count, 0) + valueOr(spec.nodeSets[1].count, 0) + valueOr(spec.nodeSets[2].count, 0) +
    valueOr(spec.nodeSets[3].count, 0) + valueOr(spec.nodeSets[4].count, 0) + valueOr(spec.nodeSets[5].count, 0)
  message: >-
    'phase is ' + valueOr(status.phase, 'not reported') + ', health is ' + valueOr(status.health, 'not reported') +
    ', available nodes: ' + string(valueOr(status.availableNodes, 0)) +
    (isFalse('ReconciliationComplete') ? '; ' + messageOf('ReconciliationComplete') : '')
