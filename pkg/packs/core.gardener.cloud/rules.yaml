# Gardener. gardener/gardener b312835d: pkg/apis/core/v1beta1, docs/usage/shoot/shoot_status.md, pkg/gardenlet/controller
# and pkg/controllermanager/controller/project.
# Basis: source

# The status label is Gardener's own summary. It can veto but not grant: it says healthy all through creation.
# An operation in Error is retried, and one in Failed is not.
# Audit old-error: a task that succeeds drops its error, and an operation that succeeds empties lastErrors
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  lifecycle: true
  variables:
  - &state {name: state, expression: "valueOr(status.lastOperation.state, '')"}
  - &unmet {name: unmet, expression: "valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True')"}
  - {name: broken, expression: "variables.unmet.filter(c, valueOr(c.status, '') == 'False')"}
  - &operated {name: operated, expression: "valueOr(status.lastOperation.lastUpdateTime, '')"}
  - &brokenSince
    name: brokenSince
    expression: >-
      (variables.broken.map(c, valueOr(c.lastTransitionTime, '')).filter(t, t > variables.operated) + [variables.operated])[0]
  - &report
    name: report
    expression: >-
      ([valueOr(status.lastOperation.description, '')] + valueOr(status.lastErrors, []).map(e, valueOr(e.description, '')) +
      variables.unmet.map(c, valueOr(c.type, 'a condition') + ': ' + valueOr(c.message, valueOr(c.reason, 'not true'))))
      .filter(s, s != '').join('; ')
  - {name: label, expression: "valueOr(metadata.labels['shoot.gardener.cloud/status'], 'healthy')"}
  # A gardenlet that restarts marks its operations Aborted, and takes them up again. Meanwhile the label says unhealthy.
  - {name: underway, expression: "variables.state in ['Pending', 'Processing', 'Aborted']"}
  - {name: errors, expression: "valueOr(status.lastErrors, [])"}
  # The label lags behind the status, so with no False condition it is dated by the latest change.
  - {name: changes, expression: "valueOr(status.conditions, []).map(c, valueOr(c.lastTransitionTime, '')) + [variables.operated]"}
  # A hibernated cluster has no API server for dependants to use.
  suspended:
    when: valueOr(spec.hibernation.enabled, false) && valueOr(status.hibernated, false)
    status: InProgress
  failed: >-
    variables.state in ['Error', 'Failed'] || size(variables.errors) > 0 ||
    !variables.underway && variables.label == 'unhealthy'
  # Machines take minutes to join, and a condition can be False all through the operation that mends it.
  grace:
    period: 10m
    since: >-
      variables.state == 'Error' ? variables.operated
      : size(variables.errors) > 0 ? valueOr(variables.errors[0].lastUpdateTime, variables.operated)
      : size(variables.broken) > 0 ? variables.brokenSince
      : variables.changes.filter(a, variables.changes.all(b, b <= a))[0]
    unless: variables.state == 'Failed'
  deadline: {after: 12h}
  current: variables.state == 'Succeeded' && isTrue('APIServerAvailable') && size(variables.unmet) == 0 && variables.label == 'healthy'
  message: >-
    valueOr(status.hibernated, false) ? 'hibernated'
    : (variables.label == 'healthy' ? '' : 'labelled ' + variables.label + '; ') +
      (variables.report != '' ? variables.report : 'the last operation is ' + valueOr(status.lastOperation.state, 'not reported'))

- apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  lifecycle: true
  variables:
  - *state
  - *unmet
  # GardenletReady turns Unknown, not False, when the gardenlet's lease runs out.
  - name: broken
    expression: variables.unmet.filter(c, valueOr(c.status, '') == 'False' || valueOr(c.type, '') == 'GardenletReady')
  - *operated
  - *brokenSince
  - *report
  # celhealth:ignore failed-not-current because Unknown means that the gardenlet has gone silent
  failed: variables.state in ['Error', 'Failed'] || size(variables.broken) > 0
  grace: {period: 10m, since: "variables.state == 'Error' ? variables.operated : variables.brokenSince"}
  deadline: {after: 3h}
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
  deadline: {after: 1h}
  current: variables.phase == 'Ready'
  message: variables.phase
