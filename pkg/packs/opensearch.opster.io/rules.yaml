# OpenSearch operator, under its earlier group: github.com/opensearch-project/opensearch-k8s-operator at ef6502ab, its API types
# and pkg/reconcilers.
# Basis: source

# The phase is RUNNING from the first pass, so health decides. Yellow lacks only replicas, as one node always does.
# Older releases report no health.
- apiVersion: opensearch.opster.io/v1
  kind: OpenSearchCluster
  lifecycle: true
  variables:
  - {name: health, expression: "valueOr(status.health, '')"}
  - {name: phase, expression: "[valueOr(status.phase, ''), 'PENDING'].filter(s, s != '')[0]"}
  - {name: initialized, expression: "valueOr(status.initialized, false)"}
  # status.version moves when an upgrade ends.
  - {name: version, expression: "valueOr(spec.general.version, '')"}
  - {name: upgrading, expression: "variables.version != '' && !(valueOr(status.version, '') in ['', variables.version])"}
  - name: restarting
    expression: >-
      valueOr(status.componentsStatus, []).exists(c, valueOr(c.component, '') == 'RollingRestart' && valueOr(c.status, '') == 'InProgress')
  - {name: settled, expression: "variables.phase == 'RUNNING' && variables.initialized && !variables.upgrading && !variables.restarting"}
  # The health is unknown when the operator gets no answer.
  - {name: down, expression: "variables.settled && variables.health == 'unknown' && valueOr(status.availableNodes, 0) == 0"}
  failed: variables.health == 'red' || variables.down
  grace: {period: 5m}
  deadline: {after: 12h}
  current: variables.settled && variables.health in ['', 'green', 'yellow']
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    [variables.phase, variables.initialized ? '' : 'not initialized', variables.health == '' ? '' : 'health is ' + variables.health,
    variables.down ? 'no node is available' : '', variables.upgrading ? 'not at version ' + variables.version + ' yet' : '',
    variables.restarting ? 'restarting its nodes' : ''].filter(s, s != '').join(', ')

# IGNORED means that the thing already existed, and the spec was not applied.
- &declared
  apiVersion: opensearch.opster.io/v1
  kind: OpensearchUser
  lifecycle: true
  variables:
  - {name: state, expression: "[valueOr(status.state, ''), 'PENDING'].filter(s, s != '')[0]"}
  failed: variables.state in ['ERROR', 'IGNORED']
  grace: {period: 3m}
  # These wait while their cluster is made or upgraded.
  deadline: {after: 12h}
  current: variables.state == 'CREATED'
  causes:
  - {apiVersion: opensearch.opster.io/v1, kind: OpenSearchCluster, refs: spec.opensearchCluster}
  message: "[variables.state, valueOr(status.reason, '')].filter(s, s != '').join(': ')"
- {<<: *declared, kind: OpensearchRole}
- {<<: *declared, kind: OpensearchUserRoleBinding}
- {<<: *declared, kind: OpensearchTenant}
- {<<: *declared, kind: OpensearchActionGroup}
- {<<: *declared, kind: OpensearchIndexTemplate}
- {<<: *declared, kind: OpensearchComponentTemplate}
- {<<: *declared, kind: OpenSearchISMPolicy}
- {<<: *declared, kind: OpensearchSnapshotPolicy}
