# Kyverno: github.com/kyverno/kyverno at 111e07bbec, api/kyverno/v1/policy_status.go and pkg/controllers/webhook.
# Basis: source

# Ready says whether the webhook covers the policy. The reason is Failed whenever it does not, even briefly.
# Old releases have only the ready field.
- &policy
  apiVersion: kyverno.io/v1
  kind: Policy
  lifecycle: true
  variables:
  - {name: ready, expression: "isTrue('Ready') || size(valueOr(status.conditions, [])) == 0 && valueOr(status.ready, false)"}
  failed: isFalse('Ready')
  grace: {period: 2m, since: sinceOf('Ready')}
  current: variables.ready
  message: >-
    variables.ready ? 'ready' : messageOf('Ready') in ['', 'Not Ready'] ? 'not ready: the webhook does not cover the policy' : messageOf('Ready')
- {<<: *policy, kind: ClusterPolicy}
