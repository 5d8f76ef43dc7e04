# Karpenter: github.com/kubernetes-sigs/karpenter at 226646810 (after v1.14.0), pkg/apis/v1/{nodepool,nodeclaim}_status.go
# and pkg/controllers/{nodepool,nodeclaim/lifecycle,nodeoverlay}.
# Basis: source

# Ready is False, not Unknown, while the node class is still being resolved. It leaves out NodeRegistrationHealthy.
# Audit old-error: NodeRegistrationHealthy is False while new nodes fail to join, until they do or the pool or its class is edited
- apiVersion: karpenter.sh/v1
  kind: NodePool
  lifecycle: true
  variables:
  - name: failing
    expression: "['ValidationSucceeded', 'NodeClassReady', 'NodeRegistrationHealthy', 'Ready'].filter(t, isFalse(t))"
  failed: size(variables.failing) > 0
  grace: {period: 3m, since: "sinceOf(variables.failing[0])", unless: isFalse('ValidationSucceeded')}
  deadline: {after: 1h}
  current: isTrue('Ready')
  causes:
  - {refs: "valueOr(spec.template.spec.nodeClassRef, '')"}
  message: >-
    size(variables.failing) == 0 ? (isTrue('Ready') ? 'ready' : 'not ready yet')
    : variables.failing.map(t, t + ': ' + [messageOf(t), reasonOf(t), 'False'].filter(s, s != '')[0])[0]

# A launch error leaves Launched Unknown, with the error as its reason. Karpenter retries it for 5m.
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  lifecycle: true
  variables:
  # The first of the steps that has not succeeded.
  - {name: step, expression: "(['Launched', 'Registered', 'Initialized'].filter(t, !isTrue(t)) + ['Ready'])[0]"}
  # The node has been chosen for removal.
  inProgress: isTrue('DisruptionReason') || isTrue('InstanceTerminating')
  failed: >-
    ['Ready', 'Launched', 'Registered', 'Initialized'].exists(t, isFalse(t)) ||
    !isTrue('Launched') && !(reasonOf('Launched') in ['', 'AwaitingReconciliation'])
  grace: {period: 4m, since: sinceOf(variables.step)}
  deadline: {after: 3h}
  current: isTrue('Ready')
  causes:
  - {refs: "valueOr(spec.nodeClassRef, '')"}
  # Karpenter never looks at Initialized again, so a claim stays Ready when its node dies.
  - {apiVersion: v1, kind: Node, when: "isTrue('Ready')", refs: "valueOr(status.nodeName, '')", effect: Hold}
  message: >-
    isTrue('DisruptionReason') ? 'being disrupted: ' + reasonOf('DisruptionReason')
    : isTrue('InstanceTerminating') ? 'the instance is terminating' : isTrue('Ready') ? 'ready'
    : variables.step + ': ' + [messageOf(variables.step), reasonOf(variables.step), 'not yet'].filter(s, s != '')[0]

# Its controller runs only behind a feature gate, so an overlay without conditions is Current.
- apiVersion: karpenter.sh/v1alpha1
  kind: NodeOverlay
  lifecycle: true
  variables:
  - {name: unreported, expression: "size(valueOr(status.conditions, [])) == 0"}
  failed: isFalse('ValidationSucceeded')
  deadline: {after: 1h}
  current: isTrue('Ready') || variables.unreported
  message: >-
    isFalse('ValidationSucceeded') ? 'not valid (' + reasonOf('ValidationSucceeded') + '): ' + messageOf('ValidationSucceeded')
    : isTrue('Ready') ? 'ready'
    : variables.unreported ? 'Karpenter has not reported, and never does with the NodeOverlay feature gate off' : 'not validated yet'
