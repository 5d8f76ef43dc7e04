# Kubitus Grafana Org Operator. Rests on example objects alone.
# Basis: examples

- &ready
  apiVersion: grafana-org-operator.kubitus-project.gitlab.io/v1beta1
  kind: GrafanaInstance
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 3m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: "messageOf('Ready') != '' ? messageOf('Ready') : isTrue('Ready') ? 'ready' : 'not ready'"
- {<<: *ready, kind: GrafanaOrg}
