# Tempo Operator: github.com/grafana/tempo-operator at 049c8f24, api/tempo/v1alpha1 and internal/status.
# Basis: source

# Conditions carry no generation, and a configuration error may be a Secret that is applied a moment later.
- &tempo
  apiVersion: tempo.grafana.com/v1alpha1
  kind: TempoStack
  lifecycle: true
  variables:
  - {name: topic, expression: "(['ConfigurationError', 'Failed', 'Pending'].filter(t, isTrue(t)) + ['Ready'])[0]"}
  # For each component that should run, its Pods by their state.
  - name: components
    expression: >-
      (kind == 'TempoStack' ? ['distributor', 'ingester', 'querier', 'queryFrontend', 'compactor'] : ['tempo']).map(c, {
      'name': c, 'pods': valueOr(status.components[c], {}),
      'wanted': valueOr(spec.template[c].component.replicas, valueOr(spec.template[c].replicas, 1))}).filter(c, c.wanted > 0)
  # Ready means that no Pod is unready, which also holds before there is any.
  - {name: empty, expression: "variables.components.filter(c, size(c.pods) == 0).map(c, c.name)"}
  - {name: down, expression: "variables.topic == 'Pending' && variables.components.all(c, size(valueOr(c.pods.Ready, [])) == 0)"}
  # An evicted Pod keeps Failed True until it is deleted, although it has been replaced.
  - name: replaced
    expression: >-
      variables.topic == 'Failed' && reasonOf('Failed') == 'FailedComponents' &&
      variables.components.all(c, size(valueOr(c.pods.Ready, [])) >= c.wanted && c.pods.all(state, state in ['Ready', 'Failed']))
  failed: variables.topic in ['ConfigurationError', 'Failed'] && !variables.replaced || variables.down
  grace: {period: 10m, since: sinceOf(variables.topic)}
  deadline: {after: 3h}
  current: variables.topic == 'Ready' && isTrue('Ready') && size(variables.empty) == 0 || variables.replaced
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Hold}
  message: >-
    variables.replaced ? 'its failed Pods have been replaced'
    : variables.topic == 'Ready' && size(variables.empty) > 0 ? 'no Pod yet for ' + variables.empty.join(', ')
    : isTrue(variables.topic)
    ? [messageOf(variables.topic), reasonOf(variables.topic), variables.topic].filter(s, s != '')[0]
    : 'not ready yet'
- {<<: *tempo, kind: TempoMonolithic}
