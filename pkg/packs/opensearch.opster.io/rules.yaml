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
  - {name: version, expression: "valueOr(spec.general.version, '')"}
  - {name: pools, expression: "valueOr(spec.nodePools, [])"}
  # CEL has no sum, so only the first eight pools are counted.
  - {name: sizes, expression: "variables.pools.map(p, valueOr(p.replicas, 0)) + [0, 0, 0, 0, 0, 0, 0, 0]"}
  - name: wanted
    expression: "[variables.sizes].map(s, s[0] + s[1] + s[2] + s[3] + s[4] + s[5] + s[6] + s[7])[0]"
  - {name: available, expression: "valueOr(status.availableNodes, 0)"}
  - {name: lacksNodes, expression: "variables.health != '' && variables.available < variables.wanted"}
  - {name: components, expression: "valueOr(status.componentsStatus, [])"}
  # A pool's Scaler entry goes once the pool has its size.
  - name: change
    expression: >-
      variables.version != '' && !(valueOr(status.version, '') in ['', variables.version]) ? 'upgrading to ' + variables.version
      : variables.components.exists(c, valueOr(c.component, '') == 'RollingRestart' && valueOr(c.status, '') == 'InProgress')
      ? 'restarting its nodes'
      : variables.components.exists(c, valueOr(c.component, '') == 'Scaler'
      && variables.pools.exists(p, p.component == valueOr(c.description, ''))) ? 'scaling' : ''
  # Health is unknown when the operator gets no answer, as while an only node is replaced.
  - {name: unreachable, expression: "variables.initialized && variables.health == 'unknown' && variables.change == ''"}
  failed: variables.health == 'red' || variables.unreachable
  grace: {period: 5m}
  deadline: {after: 12h}
  current: >-
    variables.phase == 'RUNNING' && variables.initialized && variables.health in ['', 'green', 'yellow']
    && variables.change == '' && !variables.lacksNodes
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    [variables.phase, variables.initialized ? '' : 'not initialized', variables.change,
    variables.health == '' ? '' : 'health is ' + variables.health,
    variables.lacksNodes ? string(variables.available) + ' of ' + string(variables.wanted) + ' nodes available' : '']
    .filter(s, s != '').join(', ')

# IGNORED means that the thing already existed, and the spec was not applied.
- &declared
  apiVersion: opensearch.opster.io/v1
  kind: OpensearchUser
  lifecycle: true
  variables:
  - {name: state, expression: "[valueOr(status.state, ''), 'PENDING'].filter(s, s != '')[0]"}
  failed: variables.state in ['ERROR', 'IGNORED']
  grace: {period: 3m}
  deadline: {after: 3h}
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
