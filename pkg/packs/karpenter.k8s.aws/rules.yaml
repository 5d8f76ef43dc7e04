# Karpenter's AWS provider: github.com/aws/karpenter-provider-aws at 1d927085d (after v1.14.0), pkg/controllers/nodeclass.
# Basis: source

# Subnets, security groups and images may be created alongside the class, and are looked up again each minute.
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  lifecycle: true
  variables:
  # Ready only lists the others.
  - name: problems
    expression: valueOr(status.conditions, []).map(c, valueOr(c.type, '')).filter(t, t != 'Ready' && isFalse(t))
  failed: isFalse('Ready')
  grace: {period: 3m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: >-
    isTrue('Ready') ? 'ready'
    : size(variables.problems) == 0 ? (messageOf('Ready') != '' ? messageOf('Ready') : 'not ready yet')
    : variables.problems.map(t, t + ': ' + (messageOf(t) != '' ? messageOf(t) : reasonOf(t))).join('; ')
