# Cluster API provider Metal3. From metal3-io/cluster-api-provider-metal3 api/v1beta2, config/crd/bases,
# controllers/metal3machine_controller.go and the managers under baremetal.
# Other providers share this group, so it has no group rule.

- &infrastructure
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: Metal3Cluster
  lifecycle: true
  suspended:
    when: >-
      ('cluster.x-k8s.io/paused' in valueOr(metadata.annotations, {}) ||
      isTrue('Paused') || isTrue(status.v1beta2.conditions, 'Paused')) &&
      valueOr(status.initialization.provisioned, valueOr(status.ready, false))
    status: Current
  # CreateError and UpdateError are left out: they are also written while the node boots.
  failed: >-
    valueOr(status.failureMessage, '') != '' ||
    !isTrue('Ready') && valueOr(status.deprecated.v1beta1.failureMessage, '') != '' ||
    valueOr(status.conditions, []).exists(c, valueOr(c.status, '') == 'False' &&
    (valueOr(c.severity, '') == 'Error' || valueOr(c.reason, '').matches('Failed|^InvalidConfiguration$')))
  grace:
    period: 5m
    unless: &invalid >-
      valueOr(status.failureReason, valueOr(status.deprecated.v1beta1.failureReason, '')) == 'InvalidConfiguration'
  # Ready sums up the preparatory steps, and is True before the host is provisioned.
  current: >-
    valueOr(status.initialization.provisioned, valueOr(status.ready, false)) &&
    !valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' && valueOr(c.status, '') == 'False')
  message: >-
    ([valueOr(status.initialization.provisioned, valueOr(status.ready, false)) ? 'provisioned' : 'not provisioned',
    valueOr(status.failureMessage, valueOr(status.deprecated.v1beta1.failureMessage, ''))] +
    (valueOr(status.conditions, []) + valueOr(status.deprecated.v1beta1.conditions, []).filter(c, valueOr(c.severity, '') == 'Error'))
    .filter(c, c.type in ['Paused', 'Deleting', 'RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Updating']
    ? c.status == 'True' : c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))))
    .filter(s, s != '').join('; ')

# Finding no available host is reported as an error, and lasts as long as hosts are inspected or cleaned.
- <<: *infrastructure
  kind: Metal3Machine
  grace: {period: 30m, unless: *invalid}

- &data
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: Metal3Data
  lifecycle: true
  failed: valueOr(status.errorMessage, '') != ''
  grace: {period: 5m}
  current: valueOr(status.ready, false)
  message: valueOr(status.errorMessage, '')

- <<: *data
  kind: Metal3DataClaim
  current: valueOr(status.renderedData.name, '') != ''

# The object is deleted once its machine has recovered, so it is never Current.
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: Metal3Remediation
  lifecycle: true
  failed: valueOr(status.phase, '') in ['Failed', 'Deleting machine']
  current: 'false'
  message: "'remediation: ' + valueOr(status.phase, 'not started') + ', retries: ' + string(valueOr(status.retryCount, 0))"
