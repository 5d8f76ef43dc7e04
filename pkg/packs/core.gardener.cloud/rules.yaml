# Gardener. From gardener/gardener pkg/apis/core/v1beta1, docs/usage/shoot/shoot_status.md,
# pkg/utils/gardener/shoot_status.go and pkg/utils/kubernetes/health/seed.go.

# The status label is Gardener's own summary. It can veto but not grant: it says healthy all through creation.
# An operation in Error is retried, and one in Failed is not.
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  lifecycle: true
  # A hibernated cluster has no API server for dependants to use.
  suspended:
    when: valueOr(spec.hibernation.enabled, false) && valueOr(status.hibernated, false)
    status: InProgress
  failed: >-
    valueOr(status.lastOperation.state, '') in ['Error', 'Failed'] || size(valueOr(status.lastErrors, [])) > 0 ||
    valueOr(status.lastOperation.state, '') != 'Processing' &&
    valueOr(metadata.labels['shoot.gardener.cloud/status'], '') == 'unhealthy'
  grace:
    period: 10m
    unless: valueOr(status.lastOperation.state, '') == 'Failed'
  current: >-
    valueOr(status.lastOperation.state, '') == 'Succeeded' && isTrue('APIServerAvailable') &&
    !valueOr(status.conditions, []).exists(c, valueOr(c.status, '') != 'True') &&
    valueOr(metadata.labels['shoot.gardener.cloud/status'], 'healthy') == 'healthy'
  message: >-
    valueOr(status.hibernated, false) ? 'hibernated' :
    ([valueOr(metadata.labels['shoot.gardener.cloud/status'], '') == 'unhealthy' ? 'labelled unhealthy' : '',
    valueOr(status.lastOperation.description, '')] + valueOr(status.lastErrors, []).map(e, e.description) +
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + valueOr(c.message, valueOr(c.reason, c.status)))).filter(s, s != '').join('; ')

- apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  lifecycle: true
  failed: >-
    valueOr(status.lastOperation.state, '') in ['Error', 'Failed'] ||
    valueOr(status.conditions, []).exists(c, valueOr(c.status, '') == 'False')
  grace: {period: 10m}
  current: >-
    isTrue('GardenletReady') && isTrue('SeedSystemComponentsHealthy') &&
    valueOr(status.lastOperation.state, 'Succeeded') == 'Succeeded'
  message: >-
    ([valueOr(status.lastOperation.description, '')] +
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + valueOr(c.message, valueOr(c.reason, c.status)))).filter(s, s != '').join('; ')

- apiVersion: core.gardener.cloud/v1beta1
  kind: Project
  lifecycle: true
  failed: valueOr(status.phase, '') == 'Failed'
  grace: {period: 3m}
  current: valueOr(status.phase, '') == 'Ready'
  message: valueOr(status.phase, '')
