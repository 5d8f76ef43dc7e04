# Percona Operator for PostgreSQL: github.com/percona/percona-postgresql-operator at adafb34ff, pkg/apis and
# percona/controller/pgcluster.
# Basis: source

# It has no state for a failure. A paused cluster is shut down. The state comes from the PostgresCluster, which
# may not have seen the generation that the status names.
- apiVersion: pgv2.percona.com/v2
  kind: PerconaPGCluster
  lifecycle: true
  variables:
  - {name: state, expression: "[valueOr(status.state, ''), 'initializing'].filter(s, s != '')[0]"}
  - {name: wanted, expression: "valueOr(spec.instances, [])"}
  - {name: sets, expression: "valueOr(status.postgres.instances, [])"}
  - name: resizing
    expression: >-
      size(variables.sets) > 0 && (size(variables.sets) != size(variables.wanted) || variables.wanted.exists(w,
      variables.sets.exists(s, valueOr(s.name, '') == valueOr(w.name, '') && valueOr(s.size, 0) != valueOr(w.replicas, 1))))
  suspended: {when: "variables.state in ['stopping', 'paused']", status: InProgress}
  deadline: {after: 12h}
  current: variables.state == 'ready' && !variables.resizing
  causes:
  - {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, owned: true}
  message: >-
    variables.state + ': ' + string(valueOr(status.postgres.ready, 0)) + ' of ' +
    string(valueOr(status.postgres.size, 0)) + ' instances are ready' +
    (variables.resizing ? ', and the spec asks for another number' : '')

# Audit lasts: a backup or a restore takes as long as its data needs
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
