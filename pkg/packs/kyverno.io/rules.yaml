# Kyverno: github.com/kyverno/kyverno v1.19.0, api/kyverno/v1/policy_status.go and pkg/controllers/webhook.
# In the recording the admission controller and the API server were real. Ready=False did not occur in it.
# Basis: recording (Kyverno v1.19.0)

# Ready says whether the webhook covers the policy. The reason is Failed whenever it does not, even briefly.
# While the webhook cannot be written, a new policy gets no condition and an edited one stays Ready.
# So does one that names a kind that does not exist.
# Old releases have only the ready field.
- &policy
  apiVersion: kyverno.io/v1
  kind: Policy
  lifecycle: true
  variables:
  - {name: ready, expression: "isTrue('Ready') || size(valueOr(status.conditions, [])) == 0 && valueOr(status.ready, false)"}
  failed: isFalse('Ready')
  grace: {period: 2m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: variables.ready
  message: >-
    variables.ready ? 'ready' : messageOf('Ready') in ['', 'Not Ready'] ? 'not ready: the webhook does not cover the policy' : messageOf('Ready')
- {<<: *policy, kind: ClusterPolicy}
