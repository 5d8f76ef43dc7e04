# Kubernetes StatefulSets. From kubernetes-sigs/cli-utils pkg/kstatus/status/core.go.

# Stricter than kstatus in two ways: OnDelete sets must have ready pods too, and minReadySeconds is honoured.
# A StatefulSet reports no failure of its own.
- apiVersion: apps/v1
  kind: StatefulSet
  lifecycle: true
  current: >-
    valueOr(status.observedGeneration, 0) > 0 &&
    valueOr(status.replicas, 0) == valueOr(spec.replicas, 1) &&
    valueOr(status.readyReplicas, 0) >= valueOr(spec.replicas, 1) &&
    (valueOr(spec.minReadySeconds, 0) == 0 || valueOr(status.availableReplicas, 0) >= valueOr(spec.replicas, 1)) &&
    (valueOr(spec.updateStrategy.type, '') == 'OnDelete' ||
    valueOr(status.updatedReplicas, 0) >= valueOr(spec.replicas, 1) - valueOr(spec.updateStrategy.rollingUpdate.partition, 0))
  message: >-
    'replicas: ' + string(valueOr(spec.replicas, 1)) + ' desired, ' + string(valueOr(status.replicas, 0)) + ' present, '
    + string(valueOr(status.updatedReplicas, 0)) + ' updated, ' + string(valueOr(status.readyReplicas, 0)) + ' ready, '
    + string(valueOr(status.availableReplicas, 0)) + ' available'
