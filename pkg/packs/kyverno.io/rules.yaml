# Kyverno. kyverno/kyverno: api/kyverno/v1/policy_status.go.

# The reason is Failed whenever a policy is not ready, even briefly. Old releases have only the ready field.
- &policy
  apiVersion: kyverno.io/v1
  kind: Policy
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 2m, since: sinceOf('Ready')}
  current: isTrue('Ready') || size(valueOr(status.conditions, [])) == 0 && valueOr(status.ready, false)
  message: messageOf('Ready')
- <<: *policy
  kind: ClusterPolicy
