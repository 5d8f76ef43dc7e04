# Tempo Operator: github.com/grafana/tempo-operator at 049c8f24, api/tempo/v1alpha1 and internal/status.
# Basis: source

# Conditions carry no generation, and a configuration error may be a Secret that is applied a moment later.
- &tempo
  apiVersion: tempo.grafana.com/v1alpha1
  kind: TempoStack
  lifecycle: true
  variables:
  - {name: topic, expression: "(['ConfigurationError', 'Failed', 'Pending'].filter(t, isTrue(t)) + ['Ready'])[0]"}
  failed: variables.topic in ['ConfigurationError', 'Failed']
  grace: {period: 3m, since: sinceOf(variables.topic)}
  current: variables.topic == 'Ready' && isTrue('Ready')
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  message: >-
    isTrue(variables.topic)
    ? [messageOf(variables.topic), reasonOf(variables.topic), variables.topic].filter(s, s != '')[0]
    : 'not ready yet'
- {<<: *tempo, kind: TempoMonolithic}
