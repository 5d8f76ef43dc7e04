# MySQL Operator: github.com/mysql/mysql-operator at aec777a, mysqloperator/controller.
# Basis: source

# A cluster is offline or without a quorum for a while when its Pods restart. UNKNOWN means that no member
# answers, and INVALID is about the spec. The operator probes on Pod events only, so ONLINE can outlive the Pods, and
# a state is at least as old as the last probe.
- apiVersion: mysql.oracle.com/v2
  kind: InnoDBCluster
  lifecycle: true
  variables:
  - {name: state, expression: "[valueOr(status.cluster.status, ''), 'PENDING'].filter(s, s != '')[0]"}
  - {name: online, expression: "valueOr(status.cluster.onlineInstances, 0)"}
  failed: variables.state.matches('^(INVALID|OFFLINE|NO_QUORUM|SPLIT_BRAIN|UNKNOWN)')
  grace: {period: 5m, since: "valueOr(status.cluster.lastProbeTime, '')", unless: variables.state == 'INVALID'}
  deadline: {after: 12h}
  current: variables.state == 'ONLINE' && variables.online >= valueOr(spec.instances, 1)
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}
  message: >-
    variables.state + ': ' + string(variables.online) + ' of ' + string(valueOr(spec.instances, 1)) +
    ' instances are online'

# Audit lasts: a backup takes as long as its data needs
- apiVersion: mysql.oracle.com/v2
  kind: MySQLBackup
  lifecycle: true
  variables:
  - {name: state, expression: "[valueOr(status.status, ''), 'Pending'].filter(s, s != '')[0]"}
  failed: variables.state == 'Error'
  current: variables.state == 'Completed'
  message: "[variables.state, valueOr(status.message, '')].filter(s, s != '').join(': ')"
