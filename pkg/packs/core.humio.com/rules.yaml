# Humio (LogScale) operator. humio/humio-operator 8e81f0e1: api/v1alpha1/*_types.go, config/crd and, in
# internal/controller, the cluster, alert, repository, external cluster, package registry and PDF render controllers.
# Basis: source

# Every kind has status.state, and none a time for it. NotFound is written after a reconcile, so it means that creation
# failed. Unknown is also a first state, so it is no evidence of failure. Disabled and ScaledDown are what the spec
# asked for.
- apiVersion: core.humio.com/v1alpha1
  lifecycle: true
  variables:
  - &state {name: state, expression: "valueOr(status.state, 'no state reported')"}
  - &report {name: report, expression: "[variables.state, valueOr(status.message, '')].filter(s, s != '').join(': ')"}
  failed: variables.state in ['ConfigError', 'NotFound', 'Error', 'FailedInstall', 'PartialInstall']
  grace: {period: 4m}
  current: >-
    variables.state in ['Exists', 'Ready', 'Running', 'Installed', 'Active', 'Enabled', 'Collecting', 'Exporting',
    'Disabled', 'ScaledDown']
  message: variables.report

- apiVersion: core.humio.com/v1alpha1
  kind: HumioCluster
  lifecycle: true
  variables:
  - *state
  - *report
  # observedGeneration is a string here, which the built-in generation check skips.
  - name: edited
    expression: has(metadata.generation) && !(string(valueOr(status.observedGeneration, '')) in ['', string(metadata.generation)])
  - {name: unreadyPools, expression: "valueOr(status.nodePoolStatus, []).filter(p, valueOr(p.state, 'Running') != 'Running')"}
  inProgress: variables.edited
  failed: variables.state == 'ConfigError' || variables.unreadyPools.exists(p, p.state == 'ConfigError')
  grace: {period: 3m}
  current: variables.state == 'Running' && size(variables.unreadyPools) == 0
  message: >-
    variables.edited ? 'the operator has not seen generation ' + string(metadata.generation)
    : variables.report + variables.unreadyPools.map(p, ': node pool ' + valueOr(p.name, '') + ' is ' + p.state).join('')
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}
