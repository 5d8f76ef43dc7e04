# Gardener. gardener/gardener b312835d: pkg/apis/core/v1beta1, docs/usage/shoot/shoot_status.md, pkg/gardenlet/controller
# and pkg/controllermanager/controller/project.
# Basis: source

# The status label is Gardener's own summary. It can veto but not grant: it says healthy all through creation.
# An operation in Error is retried, and one in Failed is not.
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  lifecycle: true
  variables:
  - &state {name: state, expression: "valueOr(status.lastOperation.state, '')"}
  - &unmet {name: unmet, expression: "valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True')"}
  - &broken {name: broken, expression: "variables.unmet.filter(c, valueOr(c.status, '') == 'False')"}
  - &report
    name: report
    expression: >-
      ([valueOr(status.lastOperation.description, '')] + valueOr(status.lastErrors, []).map(e, valueOr(e.description, '')) +
      variables.unmet.map(c, valueOr(c.type, 'a condition') + ': ' + valueOr(c.message, valueOr(c.reason, 'not true'))))
      .filter(s, s != '').join('; ')
  - {name: label, expression: "valueOr(metadata.labels['shoot.gardener.cloud/status'], 'healthy')"}
  # A hibernated cluster has no API server for dependants to use.
  suspended:
    when: valueOr(spec.hibernation.enabled, false) && valueOr(status.hibernated, false)
    status: InProgress
  failed: >-
    variables.state in ['Error', 'Failed'] || size(valueOr(status.lastErrors, [])) > 0 ||
    variables.state != 'Processing' && variables.label == 'unhealthy'
  # Machines take minutes to join, and a condition can be False all through the operation that mends it.
  grace:
    period: 10m
    since: &since >-
      variables.state == 'Error' ? status.lastOperation.lastUpdateTime
      : variables.state == 'Processing' ? status.lastErrors[0].lastUpdateTime
      : valueOr(status.lastOperation.lastUpdateTime, '') > variables.broken[0].lastTransitionTime ? status.lastOperation.lastUpdateTime
      : variables.broken[0].lastTransitionTime
    unless: variables.state == 'Failed'
  current: variables.state == 'Succeeded' && isTrue('APIServerAvailable') && size(variables.unmet) == 0 && variables.label == 'healthy'
  message: >-
    valueOr(status.hibernated, false) ? 'hibernated'
    : (variables.label == 'healthy' ? '' : 'labelled ' + variables.label + '; ') +
      (variables.report != '' ? variables.report : 'the last operation is ' + valueOr(status.lastOperation.state, 'not reported'))

- apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  lifecycle: true
  variables: [*state, *unmet, *broken, *report]
  failed: variables.state in ['Error', 'Failed'] || size(variables.broken) > 0
  grace: {period: 10m, since: *since}
  current: isTrue('GardenletReady') && isTrue('SeedSystemComponentsHealthy') && variables.state in ['', 'Succeeded']
  message: >-
    variables.report != '' ? variables.report
    : !(variables.state in ['', 'Succeeded']) ? 'the last operation is ' + variables.state
    : isTrue('GardenletReady') && isTrue('SeedSystemComponentsHealthy') ? 'ready' : 'its health has not been reported'

- apiVersion: core.gardener.cloud/v1beta1
  kind: Project
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'no phase reported')"}
  failed: variables.phase == 'Failed'
  grace: {period: 3m}
  current: variables.phase == 'Ready'
  message: variables.phase
