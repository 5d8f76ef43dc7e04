# Kubernetes NMState: github.com/nmstate/kubernetes-nmstate at c97527555 (after v0.86.0), api/shared,
# pkg/policyconditions/conditions.go and controllers/operator/nmstate_controller.go.
# Basis: source
#
# Conditions carry no generation, so a short window lets the handlers pick up a corrected policy.

- apiVersion: nmstate.io/v1
  kind: NodeNetworkConfigurationPolicy
  lifecycle: true
  variables: &active
  - name: active
    expression: >-
      valueOr(status.conditions, []).map(c, valueOr(c.type, '')).filter(t, t != '' && isTrue(t))
      .map(t, [messageOf(t), reasonOf(t), t].filter(s, s != '')[0]).join('; ')
  # With no node selected, the network that dependants expect does not exist.
  suspended:
    when: isTrue('Ignored') || reasonOf('Available') == 'NoMatchingNode'
    status: InProgress
  inProgress: isTrue('Progressing')
  failed: isTrue('Degraded')
  grace: {period: 1m, since: sinceOf('Degraded')}
  # The nodes may take turns.
  deadline: {after: 12h}
  current: isTrue('Available')
  causes:
  - {apiVersion: nmstate.io/v1beta1, kind: NodeNetworkConfigurationEnactment, selector: "{'nmstate.io/policy': metadata.name}"}
  message: >-
    variables.active != '' ? variables.active
    : reasonOf('Available') == 'NoMatchingNode' ? 'the policy matches no node' : 'no node has reported yet'

# Audit old-error: SetSuccess makes Failing False in the write that makes Available True
- apiVersion: nmstate.io/v1beta1
  kind: NodeNetworkConfigurationEnactment
  lifecycle: true
  variables: *active
  inProgress: isTrue('Progressing') || isTrue('Pending')
  failed: isTrue('Failing') || isTrue('Aborted')
  grace: {period: 1m, since: "sinceOf(isTrue('Failing') ? 'Failing' : 'Aborted')"}
  deadline: {after: 12h}
  current: isTrue('Available')
  message: "variables.active != '' ? variables.active : 'the node has not reported yet'"

# The operator wrote no status before v0.85.0, so none is Current. Degraded beside Available is only a warning that
# the cluster's TLS profile is not fully honoured.
- apiVersion: nmstate.io/v1
  kind: NMState
  lifecycle: true
  variables: *active
  failed: isTrue('Degraded') && !isTrue('Available')
  grace: {period: 2m, since: sinceOf('Degraded')}
  deadline: {after: 3h}
  current: isTrue('Available') && !isTrue('Progressing') || size(valueOr(status.conditions, [])) == 0
  causes:
  - {apiVersion: apps/v1, kind: DaemonSet, owned: true, effect: Hold}
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Hold}
  message: >-
    variables.active != '' ? variables.active
    : size(valueOr(status.conditions, [])) == 0 ? 'the operator has not reported, and older ones never do' : 'not available'
