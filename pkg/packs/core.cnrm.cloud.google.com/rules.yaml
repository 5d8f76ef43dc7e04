# The Config Connector operator. GoogleCloudPlatform/k8s-config-connector cdb85ecf: operator/pkg/apis/core/v1beta1
# and operator/pkg/controllers.
# Basis: source

# Audit old-error: the write that sets healthy empties errors
- apiVersion: core.cnrm.cloud.google.com/v1beta1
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
  # healthy says only that the manifests were applied.
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Hold}
  message: >-
    variables.stale ? 'generation ' + string(metadata.generation) + ' is not reconciled yet'
    : size(variables.errors) > 0 ? variables.errors.join('; ') : valueOr(status.healthy, false) ? 'healthy' : 'not healthy yet'
