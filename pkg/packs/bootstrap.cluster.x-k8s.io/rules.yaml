# Cluster API bootstrap configurations. From kubernetes-sigs/cluster-api api/bootstrap/kubeadm/v1beta2 and its CRDs,
# and the CRDs of rancher/cluster-api-provider-rke2.

- &config
  apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  lifecycle: true
  failed: >-
    valueOr(status.failureMessage, '') != '' ||
    (valueOr(status.conditions, []) + valueOr(status.deprecated.v1beta1.conditions, []))
    .exists(c, valueOr(c.reason, '').matches('(GenerationFailed|Corrupted|InternalError)$'))
  grace:
    period: 5m
    unless: valueOr(status.failureMessage, '') != ''
  current: valueOr(status.initialization.dataSecretCreated, valueOr(status.ready, false)) && !isFalse('Ready')
  message: >-
    ([valueOr(status.failureMessage, valueOr(status.deprecated.v1beta1.failureMessage, ''))] +
    (valueOr(status.conditions, []) + valueOr(status.deprecated.v1beta1.conditions, []).filter(c, valueOr(c.severity, '') == 'Error'))
    .filter(c, c.type in ['Paused', 'Deleting', 'RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Updating']
    ? c.status == 'True' : c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))))
    .filter(s, s != '').join('; ')

- <<: *config
  kind: RKE2Config
