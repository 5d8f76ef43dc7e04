# Percona Operator for MySQL (XtraDB Cluster): github.com/percona/percona-xtradb-cluster-operator at b3b0b10a7 (after
# v1.19.0), the state constants and ClusterStatus in pkg/apis/pxc/v1, and pkg/controller/pxc/status.go.
# Basis: source

# Argo CD calls stopping degraded. The operator writes it only on the way to a requested pause or deletion.
# An error is written without observedGeneration, so the built-in check would hide a failed update: `current` checks
# it instead. A paused cluster has no pods.
- apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - &state {name: state, expression: "valueOr(status.state, '') == '' ? 'no state yet' : status.state"}
  - {name: stale, expression: "valueOr(status.observedGeneration, 0) < valueOr(metadata.generation, 0)"}
  # The conditions are a history, with one entry for each change of state.
  - {name: history, expression: "valueOr(status.conditions, [])"}
  - {name: latest, expression: "size(variables.history) > 0 ? variables.history[size(variables.history) - 1] : {}"}
  suspended: {when: "variables.state == 'paused'", status: InProgress}
  failed: variables.state == 'error'
  grace:
    period: 5m
    since: "valueOr(variables.latest.type, '') == 'error' ? valueOr(variables.latest.lastTransitionTime, '') : ''"
  current: variables.state == 'ready' && !variables.stale
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    size(valueOr(status.message, [])) > 0 ? status.message.join('; ')
    : variables.stale ? 'generation ' + string(metadata.generation) + ' is not reconciled yet'
    : variables.state + ', ' + string(valueOr(status.ready, 0)) + ' of ' + string(valueOr(status.size, 0)) + ' pods ready'

- &operation
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBClusterBackup
  lifecycle: true
  variables: [*state]
  failed: variables.state == 'Failed'
  current: variables.state == 'Succeeded'
  message: "[variables.state, valueOr(status.error, ''), valueOr(status.comments, '')].filter(s, s != '').join(': ')"
- {<<: *operation, kind: PerconaXtraDBClusterRestore}
