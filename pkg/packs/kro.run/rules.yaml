# kro: github.com/kubernetes-sigs/kro at 0302e659, api/v1alpha1 and pkg/controller.
# Basis: source

# Active outlasts an edit, and a refused one too. Older releases have no Ready.
- apiVersion: kro.run/v1alpha1
  kind: ResourceGraphDefinition
  lifecycle: true
  variables:
  - {name: errors, expression: "valueOr(status.conditions, []).map(c, valueOr(c.type, '')).filter(t, t != '' && isFalse(t))"}
  - &ready
    name: ready
    expression: >-
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready') ? isTrue('Ready')
      : valueOr(status.state, '') in ['Active', 'ACTIVE']
  failed: size(variables.errors) > 0
  # A graph is invalid until the CRDs that it uses exist.
  grace: {period: 2m, since: "sinceOf(variables.errors[0])"}
  deadline: {after: 1h}
  current: variables.ready
  message: >-
    size(variables.errors) > 0
    ? [messageOf(variables.errors[0]), reasonOf(variables.errors[0]), 'refused'].filter(s, s != '')[0]
    : variables.ready ? 'active'
    : [messageOf('Ready'), 'not active yet'].filter(s, s != '')[0]

# The kinds that definitions make, unless they name another group. Ready is False from the start.
- apiVersion: kro.run/v1alpha1
  lifecycle: true
  variables:
  - *ready
  - {name: state, expression: "valueOr(status.state, '')"}
  # The state has no generation, and a definition may give its instances conditions other than Ready.
  - name: generations
    expression: valueOr(status.conditions, []).map(c, valueOr(c.observedGeneration, 0)).filter(g, g > 0)
  - {name: stale, expression: "variables.generations != [] && variables.generations.all(g, g < valueOr(metadata.generation, 0))"}
  suspended: {when: "reasonOf('ResourcesReady') == 'ReconciliationSuspended'", status: InProgress}
  inProgress: variables.stale
  failed: variables.state in ['ERROR', 'FAILED'] || isFalse('GraphResolved') || isFalse('InstanceManaged')
  grace: {period: 3m}
  deadline: {after: 12h}
  current: variables.ready
  message: >-
    variables.stale ? 'this generation has not been reconciled yet'
    : [messageOf('Ready'), messageOf('InstanceSynced'), variables.ready ? 'ready'
    : '', variables.state in ['ERROR', 'FAILED'] ? 'failed' : 'not ready yet'].filter(s, s != '')[0]
