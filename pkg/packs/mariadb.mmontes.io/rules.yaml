# The MariaDB operator's former API group: github.com/mariadb-operator/mariadb-operator, pkg/condition/ready.go, read
# at a release that uses k8s.mariadb.com. That the old group has the same reasons rests on example objects.

- apiVersion: mariadb.mmontes.io/v1alpha1
  kind: MariaDB
  lifecycle: true
  failed: isFalse('Ready') && reasonOf('Ready') == 'Failed'
  grace: {period: 5m}
  current: isTrue('Ready')
  message: messageOf('Ready')
