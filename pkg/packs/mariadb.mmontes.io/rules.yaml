# The MariaDB operator's former API group: github.com/mariadb-operator/mariadb-operator at v0.0.24, pkg/condition/ready.go.
# Basis: source

# Long work, such as a restore or an update, has a False condition of its own, and makes Ready's time older than an error.
- apiVersion: mariadb.mmontes.io/v1alpha1
  kind: MariaDB
  lifecycle: true
  failed: isFalse('Ready') && reasonOf('Ready') == 'Failed'
  grace:
    period: 5m
    since: >-
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') != 'Ready' && valueOr(c.status, '') == 'False') ? '' : sinceOf('Ready')
  # StatefulSetNotReady is both a rollout and an outage.
  deadline: {after: 12h}
  current: isTrue('Ready')
  message: "messageOf('Ready') != '' ? messageOf('Ready') : isTrue('Ready') ? 'ready' : 'not ready'"
