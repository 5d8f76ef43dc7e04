# EMQX Operator. emqx/emqx-operator 2ca6a10d: apis/apps/v2beta1 and controllers/apps/v2beta1/status_machine.go.
# Basis: source

# The operator removes conditions rather than setting them False, and has no failure state. They carry
# no generation, so the node counts catch a change of scale. The newest condition comes first.
- apiVersion: apps.emqx.io/v2beta1
  kind: EMQX
  lifecycle: true
  variables:
  - {name: cores, expression: "valueOr(status.coreNodesStatus.readyReplicas, 0)"}
  - {name: replicants, expression: "valueOr(status.replicantNodesStatus.readyReplicas, 0)"}
  current: >-
    isTrue('Ready') && variables.cores >= valueOr(spec.coreTemplate.spec.replicas, 0) &&
    variables.replicants >= valueOr(spec.replicantTemplate.spec.replicas, 0)
  message: >-
    valueOr(status.conditions[0].type, 'not started') + ': ' + string(variables.cores) + ' core and ' +
    string(variables.replicants) + ' replicant nodes ready'
  causes:
  - {apiVersion: v1, kind: Pod, selector: "{'apps.emqx.io/instance': metadata.name}"}

- apiVersion: apps.emqx.io/v2beta1
  kind: Rebalance
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'not started')"}
  failed: variables.phase == 'Failed'
  current: variables.phase == 'Completed'
  message: "variables.phase + (messageOf(variables.phase) != '' ? ': ' + messageOf(variables.phase) : '')"
