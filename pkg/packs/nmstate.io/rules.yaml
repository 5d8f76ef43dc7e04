# Kubernetes NMState. From nmstate/kubernetes-nmstate api/shared and pkg/policyconditions/conditions.go.
# Conditions carry no generation, so a short window lets the handlers pick up a corrected policy.

- apiVersion: nmstate.io/v1
  kind: NodeNetworkConfigurationPolicy
  lifecycle: true
  # With no node selected, the network that dependants expect does not exist.
  suspended:
    when: isTrue('Ignored') || reasonOf('Available') == 'NoMatchingNode'
    status: InProgress
  inProgress: isTrue('Progressing')
  failed: isTrue('Degraded')
  grace: {period: 1m}
  current: isTrue('Available')
  message: &active >-
    valueOr(status.conditions, []).filter(c, c.status == 'True').map(c, valueOr(c.message, valueOr(c.reason, c.type))).join('; ')

- apiVersion: nmstate.io/v1beta1
  kind: NodeNetworkConfigurationEnactment
  lifecycle: true
  inProgress: isTrue('Progressing') || isTrue('Pending')
  failed: isTrue('Failing') || isTrue('Aborted')
  grace: {period: 1m}
  current: isTrue('Available')
  message: *active
