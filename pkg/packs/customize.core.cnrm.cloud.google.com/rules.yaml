# Customisations of Config Connector's own controllers. From GoogleCloudPlatform/k8s-config-connector
# operator/pkg/apis/core/customize/v1beta1/controllerresource_types.go and the operator's status updates.

- apiVersion: customize.core.cnrm.cloud.google.com/v1beta1
  lifecycle: true
  # Some releases never set observedGeneration, so zero does not mean stale.
  ignoreObservedGeneration: true
  inProgress: valueOr(status.observedGeneration, 0) > 0 && status.observedGeneration < valueOr(metadata.generation, 0)
  failed: size(valueOr(status.errors, [])) > 0
  grace: {period: 5m}
  current: valueOr(status.healthy, false)
  message: >-
    valueOr(status.observedGeneration, 0) > 0 && status.observedGeneration < valueOr(metadata.generation, 0)
    ? 'generation ' + string(metadata.generation) + ' is not reconciled yet' : valueOr(status.errors, []).join('; ')
