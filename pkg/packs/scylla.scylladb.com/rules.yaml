# Scylla Operator: github.com/scylladb/scylla-operator at adefed4ef, pkg/api/scylla/v1 and pkg/controller/scyllacluster.
# Basis: source

# These three sum up the many conditions of its controllers. Any error in a pass is Degraded, and is retried.
- apiVersion: scylla.scylladb.com/v1
  kind: ScyllaCluster
  lifecycle: true
  variables:
  - {name: topic, expression: "isTrue('Degraded') ? 'Degraded' : isTrue('Progressing') ? 'Progressing' : 'Available'"}
  - {name: available, expression: "variables.topic == 'Available' && isTrue('Available')"}
  failed: isTrue('Degraded')
  grace: {period: 3m, since: sinceOf('Degraded')}
  current: variables.available
  message: >-
    variables.available ? 'available'
    : [messageOf(variables.topic), reasonOf(variables.topic), 'not available yet'].filter(s, s != '')[0]
