# Percona Operator for MySQL (XtraDB Cluster): github.com/percona/percona-xtradb-cluster-operator at b3b0b10a7 (after
# v1.19.0), the state constants and ClusterStatus in pkg/apis/pxc/v1, and pkg/controller/pxc/status.go.
# Basis: source

# Argo CD calls stopping degraded. The operator writes it only on the way to a requested pause or deletion.
# An error is written without observedGeneration, so the built-in check would hide a failed update: `current` checks
# it instead. A paused cluster has no pods.
# Audit undated: the state error has no time without its entry in the history, which the operator writes with it
- apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - &state {name: state, expression: "valueOr(status.state, '') == '' ? 'no state yet' : status.state"}
  - {name: stale, expression: "valueOr(status.observedGeneration, 0) < valueOr(metadata.generation, 0)"}
  # The conditions are a history, with one entry for each change of state, and one for TLS.
  - {name: history, expression: "valueOr(status.conditions, []).filter(c, valueOr(c.type, '') != 'tls')"}
  - {name: latest, expression: "size(variables.history) > 0 ? variables.history[size(variables.history) - 1] : {}"}
  - {name: previous, expression: "size(variables.history) > 1 ? variables.history[size(variables.history) - 2] : {}"}
  # A cluster that has lost its Pods is initializing too, but was ready just before.
  - name: down
    expression: >-
      variables.state == 'initializing' && valueOr(variables.previous.type, '') == 'ready' &&
      valueOr(status.pxc.size, 0) > 0 && valueOr(status.pxc.ready, 0) == 0
  suspended: {when: "variables.state == 'paused'", status: InProgress}
  failed: variables.state == 'error' || variables.down
  # The window allows for the recovery from a crash of the whole cluster.
  grace:
    period: 10m
    since: "valueOr(variables.latest.type, '') == variables.state ? valueOr(variables.latest.lastTransitionTime, '') : ''"
  deadline: {after: 12h}
  current: variables.state == 'ready' && !variables.stale
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    size(valueOr(status.message, [])) > 0 ? status.message.join('; ')
    : variables.stale ? 'generation ' + string(metadata.generation) + ' is not reconciled yet'
    : variables.state + ', ' + string(valueOr(status.ready, 0)) + ' of ' + string(valueOr(status.size, 0)) + ' pods ready'

# Audit lasts: a backup or a restore takes as long as its data needs
- &operation
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBClusterBackup
  lifecycle: true
  variables: [*state]
  failed: variables.state == 'Failed'
  current: variables.state == 'Succeeded'
  message: "[variables.state, valueOr(status.error, ''), valueOr(status.comments, '')].filter(s, s != '').join(': ')"
- {<<: *operation, kind: PerconaXtraDBClusterRestore}
