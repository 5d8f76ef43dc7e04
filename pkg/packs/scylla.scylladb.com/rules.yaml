# Scylla Operator: github.com/scylladb/scylla-operator at adefed4ef, pkg/api/scylla/v1 and pkg/controller/scyllacluster.
# Basis: source

# These three sum up the many conditions of its controllers. Any error in a pass is Degraded, and is retried.
- apiVersion: scylla.scylladb.com/v1
  kind: ScyllaCluster
  lifecycle: true
  variables:
  - {name: topic, expression: "isTrue('Degraded') ? 'Degraded' : isTrue('Progressing') ? 'Progressing' : 'Available'"}
  - {name: available, expression: "variables.topic == 'Available' && isTrue('Available')"}
  # A first start has no ready member either, but has been unavailable since the cluster was created.
  - name: down
    expression: >-
      isFalse('Available') && messageOf('Available').matches('Only 0 out of [0-9]+ member.s. are ready') && sinceOf('Available') != '' &&
      timestamp(sinceOf('Available')) - duration('10m') > timestamp(valueOr(metadata.creationTimestamp, sinceOf('Available')))
  failed: isTrue('Degraded') || variables.down
  # The window allows for the restart of a single member, and the deadline for members that join one at a time.
  grace: {period: 10m, since: "sinceOf(isTrue('Degraded') ? 'Degraded' : 'Available')"}
  deadline: {after: 24h}
  current: variables.available
  message: >-
    variables.available ? 'available'
    : variables.down && !isTrue('Degraded') ? messageOf('Available')
    : [messageOf(variables.topic), reasonOf(variables.topic), 'not available yet'].filter(s, s != '')[0]
