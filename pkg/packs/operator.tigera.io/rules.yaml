# Calico's operator: github.com/tigera/operator at 40788b9b6, api/v1/tigerastatus_types.go and pkg/controller/status.
# Basis: source
#
# Degraded with the reason ResourceNotReady is a wait for something else. A rollout of calico-node takes one node at a time.

# The generation in its conditions is that of the object it reports on, not its own.
- apiVersion: operator.tigera.io/v1
  kind: TigeraStatus
  lifecycle: true
  variables:
  - name: topic
    expression: "anyGeneration(isTrue('Degraded') ? 'Degraded' : isTrue('Progressing') ? 'Progressing' : 'Available')"
  - {name: available, expression: "variables.topic == 'Available' && anyGeneration(isTrue('Available'))"}
  failed: variables.topic == 'Degraded' && anyGeneration(reasonOf('Degraded')) != 'ResourceNotReady'
  grace: {period: 5m, since: anyGeneration(sinceOf('Degraded'))}
  deadline: {after: 12h}
  current: variables.available
  message: >-
    variables.available ? 'available'
    : anyGeneration([messageOf(variables.topic), reasonOf(variables.topic), 'not available'].filter(s, s != '')[0])

# The conditions are copied from its TigeraStatus, with a new time at each copy.
- &component
  apiVersion: operator.tigera.io/v1
  kind: Installation
  lifecycle: true
  variables:
  - {name: topic, expression: "isTrue('Degraded') ? 'Degraded' : isTrue('Progressing') ? 'Progressing' : 'Ready'"}
  - {name: ready, expression: "variables.topic == 'Ready' && isTrue('Ready')"}
  failed: isTrue('Degraded') && reasonOf('Degraded') != 'ResourceNotReady'
  grace: {period: 5m}
  deadline: {after: 12h}
  current: variables.ready
  message: >-
    variables.ready ? 'ready'
    : [messageOf(variables.topic), reasonOf(variables.topic), 'not ready yet'].filter(s, s != '')[0]
- {<<: *component, kind: APIServer}
