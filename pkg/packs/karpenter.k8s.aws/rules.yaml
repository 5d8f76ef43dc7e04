# Karpenter's AWS provider. From aws/karpenter-provider-aws, the node class controllers under pkg/controllers.

# Subnets, security groups and roles may be created alongside the class, and are looked up again.
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 5m, since: "sinceOf('Ready')"}
  current: isTrue('Ready')
  message: >-
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))).join('; ')
