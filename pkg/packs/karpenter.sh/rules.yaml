# Karpenter. From kubernetes-sigs/karpenter pkg/apis/v1/{nodepool,nodeclaim}_status.go and
# pkg/controllers/{nodepool,nodeclaim/lifecycle,nodeoverlay}.

# Ready is False, not Unknown, while the node class is still being resolved. It leaves out NodeRegistrationHealthy.
- apiVersion: karpenter.sh/v1
  kind: NodePool
  lifecycle: true
  failed: >-
    ['Ready', 'NodeClassReady', 'ValidationSucceeded', 'NodeRegistrationHealthy'].exists(t, isFalse(t))
  grace:
    period: 3m
    unless: isFalse('ValidationSucceeded')
  current: isTrue('Ready')
  message: &problems >-
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))).join('; ')

# A launch error leaves Launched Unknown, with the error as its reason. Karpenter retries it for 5m.
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  lifecycle: true
  # The node has been chosen for removal.
  inProgress: isTrue('DisruptionReason') || isTrue('InstanceTerminating')
  failed: >-
    ['Ready', 'Launched', 'Registered', 'Initialized'].exists(t, isFalse(t)) ||
    !isTrue('Launched') && !(reasonOf('Launched') in ['', 'AwaitingReconciliation'])
  grace: {period: 4m}
  current: isTrue('Ready')
  message: >-
    isTrue('DisruptionReason') ? 'being disrupted: ' + reasonOf('DisruptionReason') :
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))).join('; ')

- apiVersion: karpenter.sh/v1alpha1
  kind: NodeOverlay
  lifecycle: true
  failed: isFalse('ValidationSucceeded')
  current: isTrue('Ready')
  message: *problems
