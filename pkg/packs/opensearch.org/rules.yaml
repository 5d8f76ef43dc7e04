# OpenSearch operator: github.com/opensearch-project/opensearch-k8s-operator at ef6502ab, its API types.
# Basis: source

# The phase is RUNNING from the first pass, so health decides. Yellow lacks only replicas, as one node always does.
# Older releases report no health.
- apiVersion: opensearch.org/v1
  kind: OpenSearchCluster
  lifecycle: true
  variables:
  - {name: health, expression: "valueOr(status.health, '')"}
  failed: variables.health == 'red'
  grace: {period: 5m}
  current: >-
    valueOr(status.phase, '') == 'RUNNING' && valueOr(status.initialized, false)
    && variables.health in ['', 'green', 'yellow']
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    [valueOr(status.phase, ''), 'PENDING'].filter(s, s != '')[0] + (valueOr(status.initialized, false) ? ''
    : ', not initialized') + (variables.health == '' ? '' : ', health is ' + variables.health)

# IGNORED means that the thing already existed, and the spec was not applied.
- &declared
  apiVersion: opensearch.org/v1
  kind: OpensearchUser
  lifecycle: true
  variables:
  - {name: state, expression: "[valueOr(status.state, ''), 'PENDING'].filter(s, s != '')[0]"}
  failed: variables.state in ['ERROR', 'IGNORED']
  grace: {period: 3m}
  current: variables.state == 'CREATED'
  causes:
  - {apiVersion: opensearch.org/v1, kind: OpenSearchCluster, refs: spec.opensearchCluster}
  message: "[variables.state, valueOr(status.reason, '')].filter(s, s != '').join(': ')"
- {<<: *declared, kind: OpensearchRole}
- {<<: *declared, kind: OpensearchUserRoleBinding}
- {<<: *declared, kind: OpensearchTenant}
- {<<: *declared, kind: OpensearchActionGroup}
- {<<: *declared, kind: OpensearchIndexTemplate}
- {<<: *declared, kind: OpensearchComponentTemplate}
- {<<: *declared, kind: OpenSearchISMPolicy}
- {<<: *declared, kind: OpensearchSnapshotPolicy}
