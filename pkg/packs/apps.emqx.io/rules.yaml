# EMQX Operator. emqx/emqx-operator 2ca6a10d: apis/apps/v2beta1 and controllers/apps/v2beta1.
# Basis: source

# The operator removes conditions rather than setting them False, and has no failure state. They carry
# no generation, so the node counts catch a change of scale. The newest condition comes first.
- apiVersion: apps.emqx.io/v2beta1
  kind: EMQX
  lifecycle: true
  variables:
  - {name: cores, expression: "valueOr(status.coreNodesStatus.readyReplicas, 0)"}
  - {name: replicants, expression: "valueOr(status.replicantNodesStatus.readyReplicas, 0)"}
  - name: resized
    expression: >-
      [[valueOr(spec.coreTemplate.spec.replicas, -1), valueOr(status.coreNodesStatus.replicas, -1)],
       [valueOr(spec.replicantTemplate.spec.replicas, -1), valueOr(status.replicantNodesStatus.replicas, -1)]]
      .exists(counts, !(-1 in counts) && counts[0] != counts[1])
  deadline: {after: 3h}
  current: >-
    isTrue('Ready') && !variables.resized && variables.cores >= valueOr(spec.coreTemplate.spec.replicas, 0) &&
    variables.replicants >= valueOr(spec.replicantTemplate.spec.replicas, 0)
  message: >-
    valueOr(status.conditions[0].type, 'not started') + ': ' + string(variables.cores) + ' core and ' +
    string(variables.replicants) + ' replicant nodes ready'
  causes:
  - {apiVersion: v1, kind: Pod, selector: "{'apps.emqx.io/instance': metadata.name}"}
  # The operator asks a core Pod for the state of the nodes. With none ready, it leaves the status as it was.
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}

# Audit lasts: connections move at the rate that the spec sets, however many there are
- apiVersion: apps.emqx.io/v2beta1
  kind: Rebalance
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'not started')"}
  failed: variables.phase == 'Failed'
  current: variables.phase == 'Completed'
  message: "variables.phase + (messageOf(variables.phase) != '' ? ': ' + messageOf(variables.phase) : '')"
