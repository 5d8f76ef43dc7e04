# Percona Operator for MySQL (XtraDB Cluster): github.com/percona/percona-xtradb-cluster-operator, the state constants
# and ClusterStatus in pkg/apis/pxc/v1, and pkg/controller/pxc/status.go.

# Argo CD calls stopping degraded. The operator writes it only on the way to a requested pause or deletion.
# An error is written without observedGeneration, so the built-in check would hide a failed update: `current` checks
# it instead. A paused cluster has no pods.
- apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  lifecycle: true
  ignoreObservedGeneration: true
  suspended: {when: "valueOr(status.state, '') == 'paused'", status: InProgress}
  failed: valueOr(status.state, '') == 'error'
  grace: {period: 5m}
  current: >-
    valueOr(status.state, '') == 'ready' && valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 0)
  message: >-
    valueOr(status.message, []).size() > 0 ? status.message.join('; ') :
    valueOr(status.observedGeneration, 0) < valueOr(metadata.generation, 0) ?
    'generation ' + string(metadata.generation) + ' is not reconciled yet' :
    valueOr(status.state, 'no state yet') + ', ' + string(valueOr(status.ready, 0)) + ' of ' +
    string(valueOr(status.size, 0)) + ' pods ready'

- &operation
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBClusterBackup
  lifecycle: true
  failed: valueOr(status.state, '') == 'Failed'
  current: valueOr(status.state, '') == 'Succeeded'
  message: >-
    [valueOr(status.state, ''), valueOr(status.error, ''), valueOr(status.comments, '')].filter(s, s != '').join(': ')
- {<<: *operation, kind: PerconaXtraDBClusterRestore}
