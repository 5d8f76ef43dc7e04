# Humio (LogScale) operator: github.com/humio/humio-operator, api/v1alpha1/*_types.go and, in internal/controller, the
# alert, repository, external cluster, package registry and PDF render service controllers.

# Every kind has status.state. NotFound is written after a reconcile, so it means that creation failed. Unknown is
# also a first state, so it is no evidence of failure. Disabled and ScaledDown are what the spec asked for.
- apiVersion: core.humio.com/v1alpha1
  lifecycle: true
  failed: valueOr(status.state, '') in ['ConfigError', 'NotFound', 'Error', 'FailedInstall', 'PartialInstall']
  grace: {period: 5m}
  current: >-
    valueOr(status.state, '') in ['Exists', 'Ready', 'Running', 'Installed', 'Active', 'Enabled', 'Collecting',
    'Exporting', 'Disabled', 'ScaledDown']
  message: "[valueOr(status.state, ''), valueOr(status.message, '')].filter(s, s != '').join(': ')"

# observedGeneration is a string here, which the built-in generation check skips.
- apiVersion: core.humio.com/v1alpha1
  kind: HumioCluster
  lifecycle: true
  inProgress: >-
    has(metadata.generation) && !(string(valueOr(status.observedGeneration, '')) in ['', string(metadata.generation)])
  failed: >-
    valueOr(status.state, '') == 'ConfigError' ||
    valueOr(status.nodePoolStatus, []).exists(p, valueOr(p.state, '') == 'ConfigError')
  grace: {period: 3m}
  current: >-
    valueOr(status.state, '') == 'Running' &&
    !valueOr(status.nodePoolStatus, []).exists(p, valueOr(p.state, 'Running') != 'Running')
  message: >-
    has(metadata.generation) && !(string(valueOr(status.observedGeneration, '')) in ['', string(metadata.generation)]) ?
    'the operator has not seen generation ' + string(metadata.generation) :
    ([valueOr(status.state, ''), valueOr(status.message, '')].filter(s, s != '') +
    valueOr(status.nodePoolStatus, []).filter(p, valueOr(p.state, 'Running') != 'Running')
    .map(p, 'node pool ' + p.name + ' is ' + p.state)).join(': ')
