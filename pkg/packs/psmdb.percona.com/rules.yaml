# Percona Operator for MongoDB: github.com/percona/percona-server-mongodb-operator, the state constants in
# pkg/apis/psmdb/v1 and pkg/controller/perconaservermongodb/status.go.

# An error is written without observedGeneration, so the built-in check would hide a failed update: `current` checks
# it instead. A paused cluster has no pods.
- apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  lifecycle: true
  ignoreObservedGeneration: true
  suspended: {when: "valueOr(status.state, '') == 'paused'", status: InProgress}
  failed: valueOr(status.state, '') == 'error'
  grace: {period: 5m}
  current: >-
    valueOr(status.state, '') == 'ready' && valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 0)
  message: >-
    valueOr(status.message, '') != '' ? status.message :
    valueOr(status.observedGeneration, 0) < valueOr(metadata.generation, 0) ?
    'generation ' + string(metadata.generation) + ' is not reconciled yet' :
    valueOr(status.state, 'no state yet') + ', ' + string(valueOr(status.ready, 0)) + ' of ' +
    string(valueOr(status.size, 0)) + ' pods ready'

- &operation
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBBackup
  lifecycle: true
  failed: valueOr(status.state, '') in ['error', 'rejected']
  current: valueOr(status.state, '') == 'ready'
  message: "[valueOr(status.state, ''), valueOr(status.error, '')].filter(s, s != '').join(': ')"
- {<<: *operation, kind: PerconaServerMongoDBRestore}
