# Settings of Config Connector's controllers. GoogleCloudPlatform/k8s-config-connector cdb85ecf: operator/pkg/apis/core/customize
# and operator/pkg/controllers.
# Basis: source

# Audit old-error: the write that sets healthy empties errors
- apiVersion: customize.core.cnrm.cloud.google.com/v1beta1
  lifecycle: true
  # Some releases never set observedGeneration, so zero does not mean stale.
  ignoreObservedGeneration: true
  variables:
  - name: stale
    expression: valueOr(status.observedGeneration, 0) > 0 && status.observedGeneration < valueOr(metadata.generation, 0)
  - {name: errors, expression: "valueOr(status.errors, [])"}
  inProgress: variables.stale
  failed: size(variables.errors) > 0
  grace: {period: 4m}
  deadline: {after: 1h}
  current: valueOr(status.healthy, false)
  message: >-
    variables.stale ? 'generation ' + string(metadata.generation) + ' is not reconciled yet'
    : size(variables.errors) > 0 ? variables.errors.join('; ') : valueOr(status.healthy, false) ? 'healthy' : 'not healthy yet'
