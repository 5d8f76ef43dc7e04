# Percona Operator for MongoDB: github.com/percona/percona-server-mongodb-operator at b15af5003 (after v1.22.0), the
# state constants in pkg/apis/psmdb/v1 and pkg/controller/perconaservermongodb/status.go.
# Basis: source

# An error is written without observedGeneration, so the built-in check would hide a failed update: `current` checks
# it instead. The error condition is never cleared, and keeps the time of the first error that the cluster ever had.
# A paused cluster has no pods.
- apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - &state {name: state, expression: "valueOr(status.state, '') == '' ? 'no state yet' : status.state"}
  - {name: stale, expression: "valueOr(status.observedGeneration, 0) < valueOr(metadata.generation, 0)"}
  suspended: {when: "variables.state == 'paused'", status: InProgress}
  failed: variables.state == 'error'
  grace: {period: 5m}
  deadline: {after: 12h}
  current: variables.state == 'ready' && !variables.stale && !isTrue('pendingSmartUpdate')
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    valueOr(status.message, '') != '' ? status.message
    : variables.stale ? 'generation ' + string(metadata.generation) + ' is not reconciled yet'
    : variables.state + ', ' + string(valueOr(status.ready, 0)) + ' of ' + string(valueOr(status.size, 0)) + ' pods ready'
      + (isTrue('pendingSmartUpdate') ? ', and their update has not started' : '')

# Audit lasts: a backup or a restore takes as long as its data needs
- &operation
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBBackup
  lifecycle: true
  variables: [*state]
  failed: variables.state in ['error', 'rejected']
  current: variables.state == 'ready'
  message: "[variables.state, valueOr(status.error, '')].filter(s, s != '').join(': ')"
- {<<: *operation, kind: PerconaServerMongoDBRestore}
