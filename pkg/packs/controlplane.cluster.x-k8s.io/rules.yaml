# Cluster API control planes. From kubernetes-sigs/cluster-api api/controlplane/kubeadm/v1beta2 and its CRDs,
# the CRDs of rancher/cluster-api-provider-rke2, and kubernetes-sigs/cluster-api-provider-aws pkg/cloud/services/eks/cluster.go.
# The cluster.x-k8s.io pack explains how the API versions report errors.

- &machines
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  lifecycle: true
  suspended:
    when: >-
      ('cluster.x-k8s.io/paused' in valueOr(metadata.annotations, {}) ||
      isTrue('Paused') || isTrue(status.v1beta2.conditions, 'Paused')) &&
      valueOr(status.readyReplicas, 0) >= valueOr(spec.replicas, 1)
    status: Current
  failed: >-
    valueOr(status.failureMessage, '') != '' ||
    ['EtcdClusterHealthy', 'ControlPlaneComponentsHealthy'].exists(t, isFalse(t) && reasonOf(t) == 'NotHealthy') &&
    !['RollingOut', 'ScalingUp', 'ScalingDown'].exists(t, isTrue(t)) ||
    (valueOr(status.conditions, []) + valueOr(status.deprecated.v1beta1.conditions, [])).exists(c,
    valueOr(c.reason, '') == 'InternalError' ||
    valueOr(c.severity, '') == 'Error' && valueOr(c.reason, '') != 'PreflightCheckFailed')
  # Static pods and etcd members are reported missing while a machine joins or leaves.
  grace:
    period: 15m
    unless: valueOr(status.failureMessage, '') != ''
  # Available holds all through an upgrade. status.version is that of the oldest machine.
  current: >-
    isTrue('Available') && !isFalse('Ready') && !isTrue('RollingOut') &&
    valueOr(status.version, valueOr(spec.version, '')).split('+')[0] == valueOr(spec.version, '').split('+')[0] &&
    [valueOr(status.replicas, 0), valueOr(status.readyReplicas, 0),
    valueOr(status.upToDateReplicas, valueOr(status.updatedReplicas, 0))].all(n, n == valueOr(spec.replicas, 1))
  message: >-
    ([string(valueOr(status.readyReplicas, 0)) + ' of ' + string(valueOr(spec.replicas, 1)) + ' machines ready',
    valueOr(status.failureMessage, valueOr(status.deprecated.v1beta1.failureMessage, ''))] +
    (valueOr(status.conditions, []) + valueOr(status.deprecated.v1beta1.conditions, []).filter(c, valueOr(c.severity, '') == 'Error'))
    .filter(c, c.type in ['Paused', 'Deleting', 'RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Updating']
    ? c.status == 'True' : c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))))
    .filter(s, s != '').join('; ')

- <<: *machines
  kind: RKE2ControlPlane

# status.ready stays true while EKS updates the cluster.
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  lifecycle: true
  failed: >-
    valueOr(status.failureMessage, '') != '' ||
    valueOr(status.conditions, []).exists(c, valueOr(c.status, '') == 'False' && valueOr(c.severity, '') == 'Error')
  grace:
    period: 10m
    unless: valueOr(status.failureMessage, '') != ''
  current: >-
    valueOr(status.ready, false) && isTrue('Ready') && !isTrue('EKSControlPlaneCreating') && !isTrue('EKSControlPlaneUpdating')
  message: >-
    valueOr(status.failureMessage, '') != '' ? status.failureMessage
    : isTrue('EKSControlPlaneCreating') ? 'EKS is creating the control plane'
    : isTrue('EKSControlPlaneUpdating') ? 'EKS is updating the control plane'
    : valueOr(status.conditions, []).filter(c, valueOr(c.severity, '') in ['Error', 'Warning'])
    .map(c, c.type + ': ' + valueOr(c.message, valueOr(c.reason, ''))).join('; ')
