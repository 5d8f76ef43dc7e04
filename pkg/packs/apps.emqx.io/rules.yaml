# EMQX Operator: github.com/emqx/emqx-operator, apis/apps/v2beta1 and controllers/apps/v2beta1/status_machine.go.

# The operator removes conditions rather than setting them False, and has no failure state. They carry
# no generation, so the node counts catch a change of scale. The newest condition comes first.
- apiVersion: apps.emqx.io/v2beta1
  kind: EMQX
  lifecycle: true
  current: >-
    isTrue('Ready')
    && valueOr(status.coreNodesStatus.readyReplicas, 0) >= valueOr(spec.coreTemplate.spec.replicas, 0)
    && valueOr(status.replicantNodesStatus.readyReplicas, 0) >= valueOr(spec.replicantTemplate.spec.replicas, 0)
  message: >-
    status.conditions[0].type + ': ' + string(valueOr(status.coreNodesStatus.readyReplicas, 0)) + ' core and '
    + string(valueOr(status.replicantNodesStatus.readyReplicas, 0)) + ' replicant nodes ready'

- apiVersion: apps.emqx.io/v2beta1
  kind: Rebalance
  lifecycle: true
  failed: valueOr(status.phase, '') == 'Failed'
  current: valueOr(status.phase, '') == 'Completed'
  message: messageOf(valueOr(status.phase, ''))
