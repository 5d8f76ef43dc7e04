# Percona Operator for PostgreSQL: github.com/percona/percona-postgresql-operator at adafb34ff, pkg/apis and
# percona/controller/pgcluster.
# Basis: source

# It has no state for a failure. A paused cluster is shut down.
- apiVersion: pgv2.percona.com/v2
  kind: PerconaPGCluster
  lifecycle: true
  variables:
  - {name: state, expression: "[valueOr(status.state, ''), 'initializing'].filter(s, s != '')[0]"}
  suspended: {when: "variables.state in ['stopping', 'paused']", status: InProgress}
  current: variables.state == 'ready'
  causes:
  - {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, owned: true}
  message: >-
    variables.state + ': ' + string(valueOr(status.postgres.ready, 0)) + ' of ' +
    string(valueOr(status.postgres.size, 0)) + ' instances are ready'

- &run
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGBackup
  lifecycle: true
  variables:
  - {name: state, expression: "[valueOr(status.state, ''), 'New'].filter(s, s != '')[0]"}
  failed: variables.state == 'Failed'
  current: variables.state == 'Succeeded'
  message: "[variables.state, valueOr(status.error, '')].filter(s, s != '').join(': ')"
- {<<: *run, kind: PerconaPGRestore}
