# KubeVirt. From kubevirt/api core/v1/types.go.

# observedGeneration is that of the running instance, and lags until the next restart.
# A machine that is stopped because its spec says so is Current, like a workload with no replicas.
- apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  lifecycle: true
  ignoreObservedGeneration: true
  suspended: {when: "isTrue('Paused')", status: InProgress}
  failed: >-
    isTrue('Failure') || valueOr(status.printableStatus, '').matches('^Err|Error$|BackOff$') ||
    reasonOf('PodScheduled') == 'Unschedulable'
  grace: {period: 5m}
  current: >-
    !valueOr(spec.running, true) || valueOr(spec.runStrategy, '') == 'Halted'
    ? valueOr(status.printableStatus, '') == 'Stopped'
    : valueOr(status.ready, false) ||
    valueOr(spec.runStrategy, '') == 'Manual' && valueOr(status.printableStatus, '') == 'Stopped'
  message: >-
    [valueOr(status.printableStatus, valueOr(status.ready, false) ? 'ready' : 'no status reported yet'),
    messageOf('Failure'), messageOf('PodScheduled'), messageOf('RestartRequired')]
    .filter(s, s != '').join(': ')

# Succeeded means that the guest shut down: no fault, but nothing is being served.
- apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  lifecycle: true
  suspended:
    when: isTrue('Paused') || valueOr(status.phase, '') == 'Succeeded'
    status: InProgress
  failed: valueOr(status.phase, '') == 'Failed' || isFalse('Synchronized') || reasonOf('PodScheduled') == 'Unschedulable'
  grace:
    period: 5m
    unless: valueOr(status.phase, '') == 'Failed'
  current: valueOr(status.phase, '') == 'Running' && isTrue('Ready')
  message: >-
    [valueOr(status.phase, ''), messageOf('Paused'), messageOf('Synchronized'), messageOf('PodScheduled'), messageOf('Ready')]
    .filter(s, s != '').join(': ')

- apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstanceReplicaSet
  lifecycle: true
  failed: isTrue('ReplicaFailure')
  grace: {period: 5m, since: "sinceOf('ReplicaFailure')"}
  current: >-
    valueOr(status.replicas, 0) == valueOr(spec.replicas, 1) && valueOr(status.readyReplicas, 0) == valueOr(spec.replicas, 1)
  message: >-
    isTrue('ReplicaFailure') ? messageOf('ReplicaFailure')
    : string(valueOr(status.readyReplicas, 0)) + ' of ' + string(valueOr(spec.replicas, 1)) + ' instances ready'

- apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstanceMigration
  lifecycle: true
  failed: valueOr(status.phase, '') == 'Failed'
  current: valueOr(status.phase, '') == 'Succeeded'
  message: "[valueOr(status.phase, ''), valueOr(status.migrationState.failureReason, '')].filter(s, s != '').join(': ')"

# Degraded is also True during an ordinary install or update.
- apiVersion: kubevirt.io/v1
  kind: KubeVirt
  lifecycle: true
  failed: isFalse('Synchronized') || isTrue('Degraded') && !isTrue('Progressing')
  grace: {period: 5m}
  current: >-
    valueOr(status.phase, '') == 'Deployed' && isTrue('Available') && !isTrue('Progressing') &&
    valueOr(status.observedDeploymentID, '') == valueOr(status.targetDeploymentID, '')
  message: "isFalse('Synchronized') ? messageOf('Synchronized') : messageOf('Degraded')"
