# Cluster API, v1alpha3 to v1beta2. From kubernetes-sigs/cluster-api api/core/v1beta2, core/config/crd/bases and the
# status files under core/reconcilers.
#
# Up to v1beta1, conditions have a severity and failureMessage is terminal. v1beta2 has neither, but mirrors both under
# status.deprecated.v1beta1, often the only place that tells an error from a wait.
# A paused controller stops observing generations, so a pause is judged on the status last written.

- &capi
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  lifecycle: true
  suspended:
    when: >-
      (valueOr(spec.paused, false) || 'cluster.x-k8s.io/paused' in valueOr(metadata.annotations, {})) &&
      valueOr(status.phase, '') == 'Provisioned' &&
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') in ['Available', 'Ready'] && valueOr(c.status, '') == 'True')
    status: Current
  failed: >-
    valueOr(status.phase, '') == 'Failed' || valueOr(status.failureMessage, valueOr(status.failureReason, '')) != '' ||
    reasonOf('TopologyReconciled') == 'ReconcileFailed' ||
    isTrue('ControlPlaneInitialized') && isFalse('RemoteConnectionProbe') ||
    (valueOr(status.conditions, []) + valueOr(status.deprecated.v1beta1.conditions, [])).exists(c,
    valueOr(c.reason, '') == 'InternalError' ||
    valueOr(c.severity, '') == 'Error' && valueOr(c.reason, '') != 'PreflightCheckFailed')
  # Machines take minutes to boot or be replaced, and report errors meanwhile.
  grace:
    period: 15m
    unless: >-
      valueOr(status.phase, '') == 'Failed' || valueOr(status.failureMessage, valueOr(status.failureReason, '')) != ''
  # v1beta2's Available needs ready nodes, and so a CNI: do not make the CNI wait for it.
  current: >-
    valueOr(status.phase, '') == 'Provisioned' && (isTrue('Available') || isTrue('Ready')) &&
    !['RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating'].exists(t, isTrue(t) || isTrue(status.v1beta2.conditions, t)) &&
    (!has(spec.topology) || isTrue('TopologyReconciled') || reasonOf('TopologyReconciled').endsWith('UpgradeDeferred'))
  message: >-
    ([valueOr(status.phase, ''), valueOr(status.failureMessage, valueOr(status.deprecated.v1beta1.failureMessage, ''))] +
    (valueOr(status.conditions, []) + valueOr(status.deprecated.v1beta1.conditions, []).filter(c, valueOr(c.severity, '') == 'Error'))
    .filter(c, c.type in ['Paused', 'Deleting', 'RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Updating']
    ? c.status == 'True' : c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))))
    .filter(s, s != '').join('; ')

- <<: *capi
  kind: Machine
  suspended: &runningWhilePaused
    when: >-
      ('cluster.x-k8s.io/paused' in valueOr(metadata.annotations, {}) ||
      isTrue('Paused') || isTrue(status.v1beta2.conditions, 'Paused')) &&
      valueOr(status.phase, '') == 'Running' &&
      !(valueOr(status.conditions, []) + valueOr(status.deprecated.v1beta1.conditions, []))
      .exists(c, valueOr(c.type, '') in ['Ready', 'NodeHealthy'] && valueOr(c.status, '') != 'True')
    status: Current
  failed: >-
    valueOr(status.phase, '') == 'Failed' || valueOr(status.failureMessage, valueOr(status.failureReason, '')) != '' ||
    isFalse('HealthCheckSucceeded') || reasonOf('NodeReady') == 'NodeDeleted' || reasonOf('Updating') == 'InPlaceUpdateFailed' ||
    !isTrue('Ready') && valueOr(status.deprecated.v1beta1.failureMessage, '') != '' ||
    (valueOr(status.conditions, []) + valueOr(status.deprecated.v1beta1.conditions, [])).exists(c,
    valueOr(c.reason, '') == 'InternalError' ||
    valueOr(c.severity, '') == 'Error' && valueOr(c.reason, '') != 'PreflightCheckFailed')
  # Before v1beta2, Ready leaves the node out.
  current: >-
    valueOr(status.phase, '') == 'Running' && isTrue('Ready') &&
    !valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'NodeHealthy' && valueOr(c.status, '') != 'True')

# Scaling, unlike ScalingUp and ScalingDown, means that an external autoscaler owns the count.
- <<: *capi
  kind: MachinePool
  suspended: *runningWhilePaused
  failed: &failed >-
    valueOr(status.phase, '') == 'Failed' || valueOr(status.failureMessage, valueOr(status.failureReason, '')) != '' ||
    (valueOr(status.conditions, []) + valueOr(status.deprecated.v1beta1.conditions, [])).exists(c,
    valueOr(c.reason, '') == 'InternalError' ||
    valueOr(c.severity, '') == 'Error' && valueOr(c.reason, '') != 'PreflightCheckFailed')
  current: >-
    valueOr(status.phase, '') in ['Running', 'Scaling'] &&
    (isTrue('Ready') || isTrue('Available') || isTrue(status.deprecated.v1beta1.conditions, 'Ready'))

# The counts decide: v1beta2's phase is Running as soon as enough Machines exist, ready or not.
- &replicated
  <<: *capi
  kind: MachineDeployment
  suspended:
    when: >-
      (valueOr(spec.paused, false) || 'cluster.x-k8s.io/paused' in valueOr(metadata.annotations, {}) ||
      isTrue('Paused') || isTrue(status.v1beta2.conditions, 'Paused')) &&
      valueOr(status.availableReplicas, -1) >= valueOr(spec.replicas, 1)
    status: Current
  failed: *failed
  current: >-
    valueOr(status.phase, '') == 'Running' && !isTrue('RollingOut') &&
    [valueOr(status.replicas, 0), valueOr(status.availableReplicas, 0),
    valueOr(status.upToDateReplicas, valueOr(status.updatedReplicas, 0))].all(n, n == valueOr(spec.replicas, 1))
  message: >-
    ([string(valueOr(status.availableReplicas, 0)) + ' of ' + string(valueOr(spec.replicas, 1)) + ' machines available',
    valueOr(status.phase, ''), valueOr(status.failureMessage, valueOr(status.deprecated.v1beta1.failureMessage, ''))] +
    (valueOr(status.conditions, []) + valueOr(status.deprecated.v1beta1.conditions, []).filter(c, valueOr(c.severity, '') == 'Error'))
    .filter(c, c.type in ['Paused', 'Deleting', 'RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Updating']
    ? c.status == 'True' : c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))))
    .filter(s, s != '').join('; ')

- <<: *replicated
  kind: MachineSet
  current: >-
    valueOr(status.observedGeneration, 0) > 0 &&
    valueOr(status.replicas, 0) == valueOr(spec.replicas, 1) && valueOr(status.availableReplicas, 0) == valueOr(spec.replicas, 1)

# Machines that are still booting count as unhealthy, hence the long window.
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  lifecycle: true
  failed: isFalse('RemediationAllowed') || valueOr(status.currentHealthy, 0) < valueOr(status.expectedMachines, 0)
  grace: {period: 30m}
  current: isTrue('RemediationAllowed')
  message: >-
    string(valueOr(status.currentHealthy, 0)) + ' of ' + string(valueOr(status.expectedMachines, 0)) + ' machines healthy'
    + (isFalse('RemediationAllowed') ? '; ' + messageOf('RemediationAllowed') : '')

# observedGeneration advances only on success, so Flux's check would hide every error.
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  lifecycle: true
  ignoreObservedGeneration: true
  failed: isFalse('VariablesReady') || isFalse('VariablesReconciled')
  grace: {period: 3m}
  current: >-
    valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 1) &&
    (isTrue('VariablesReady') || isTrue('VariablesReconciled'))
  message: messageOf('VariablesReady') + messageOf('VariablesReconciled')
