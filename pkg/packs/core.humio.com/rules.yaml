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
  deadline: {after: 1h}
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
  # Running is written before any Pod exists, and stays when they fail. nodeCount counts the Pods of every pool, and
  # only a pass that finds them all ready clears the message. CEL has no sum, so each pool is counted alone.
  - {name: pods, expression: "valueOr(status.nodeCount, 0)"}
  - name: podsMissing
    expression: >-
      ([0] + valueOr(spec.nodePools, []).map(p, valueOr(p.spec.nodeCount, 0))).exists(n, variables.pods < valueOr(spec.nodeCount, 0) + n)
  - {name: serving, expression: "!variables.podsMissing && valueOr(status.message, '') == ''"}
  inProgress: variables.edited
  failed: variables.state == 'ConfigError' || variables.unreadyPools.exists(p, p.state == 'ConfigError')
  grace: {period: 3m}
  deadline: {after: 12h}
  current: variables.state == 'Running' && size(variables.unreadyPools) == 0 && variables.serving
  message: >-
    variables.edited ? 'the operator has not seen generation ' + string(metadata.generation)
    : variables.report + variables.unreadyPools.map(p, ': node pool ' + valueOr(p.name, '') + ' is ' + p.state).join('') +
      (variables.podsMissing ? ': only ' + string(variables.pods) + ' Pods exist' : '')
  causes:
  - {apiVersion: v1, kind: Pod, owned: true, effect: Hold}
