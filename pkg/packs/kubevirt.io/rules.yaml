# KubeVirt: github.com/kubevirt/kubevirt at d923fdb815 (after v1.9.0-beta.0), staging/src/kubevirt.io/api/core/v1,
# pkg/virt-controller/watch/vm/vm.go, pkg/virt-operator/kubevirt.go and pkg/virt-operator/util/client.go.
# Basis: source

# observedGeneration is that of the running instance, and lags until the next restart. desiredGeneration is
# the last that the controller saw while there was an instance.
# A machine that is stopped because its spec says so is Current, like a workload with no replicas.
# Audit undated: DataVolumeError has no time, and a crash loop has only that of the next attempt
# Audit old-error: each successful sync removes Failure, and ManualRecoveryRequired bars the next start until it is removed
# Audit edit: the controller records no generation while a machine has no instance
- apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: state, expression: "valueOr(status.printableStatus, '')"}
  - {name: strategy, expression: "valueOr(spec.runStrategy, valueOr(spec.running, true) ? 'Always' : 'Halted')"}
  - {name: ready, expression: "valueOr(status.ready, false)"}
  - name: failing
    expression: >-
      isTrue('Failure') ? 'Failure' : isTrue('ManualRecoveryRequired') ? 'ManualRecoveryRequired'
      : reasonOf('PodScheduled') == 'Unschedulable' ? 'PodScheduled' : ''
  - {name: broken, expression: "variables.state.matches('^Err|Error$|BackOff$')"}
  - {name: seen, expression: "valueOr(status.desiredGeneration, valueOr(metadata.generation, 0)) >= valueOr(metadata.generation, 0)"}
  # These strategies leave a guest that has shut down as it is, or wait for a migration from elsewhere.
  - name: resting
    expression: >-
      variables.failing == '' &&
      (variables.strategy in ['Once', 'RerunOnFailure'] && variables.state == 'Stopped' || variables.state == 'WaitingForReceiver')
  suspended: {when: "isTrue('Paused') || variables.resting", status: InProgress}
  # startFailure stays through each new attempt, until an instance has run.
  failed: >-
    variables.failing != '' || variables.broken ||
    variables.state == 'Starting' && valueOr(status.startFailure.consecutiveFailCount, 0) > 0
  # A missing claim or image shows in the instance's Synchronized condition, which the machine copies.
  grace:
    period: 5m
    since: "sinceOf(variables.failing == '' && isFalse('Synchronized') ? 'Synchronized' : variables.failing)"
  deadline: {after: 12h}
  current: >-
    variables.strategy == 'Halted' ? variables.state == 'Stopped'
    : variables.ready && variables.seen || variables.strategy == 'Manual' && variables.state == 'Stopped'
  causes:
  - {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, owned: true}
  - {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, owned: true}
  message: >-
    [variables.state != '' ? variables.state : variables.ready ? 'ready' : 'no status reported yet',
    variables.ready && !variables.seen ? 'the controller has not seen this generation' : '',
    messageOf(variables.failing), messageOf('RestartRequired')].filter(s, s != '').join(': ')

# Succeeded means that the guest shut down: no fault, but nothing is being served.
# Audit old-error: a successful sync removes Synchronized, and PodScheduled goes once the Pod has a node
- apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  lifecycle: true
  variables:
  - &phase {name: phase, expression: "valueOr(status.phase, '') == '' ? 'not started' : status.phase"}
  - name: failing
    expression: "isFalse('Synchronized') ? 'Synchronized' : reasonOf('PodScheduled') == 'Unschedulable' ? 'PodScheduled' : ''"
  suspended: {when: "isTrue('Paused') || variables.phase == 'Succeeded'", status: InProgress}
  failed: variables.phase == 'Failed' || variables.failing != ''
  grace: {period: 5m, since: sinceOf(variables.failing), unless: "variables.phase == 'Failed'"}
  deadline: {after: 12h}
  current: variables.phase == 'Running' && isTrue('Ready')
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}
  message: >-
    [variables.phase, messageOf('Paused'), messageOf(variables.failing), messageOf('Ready')].filter(s, s != '').join(': ')

# Audit old-error: each sync without an error removes ReplicaFailure
- apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstanceReplicaSet
  lifecycle: true
  variables:
  - {name: wanted, expression: "valueOr(spec.replicas, 1)"}
  - {name: ready, expression: "valueOr(status.readyReplicas, 0)"}
  - {name: filled, expression: "valueOr(status.replicas, 0) == variables.wanted && variables.ready == variables.wanted"}
  suspended: {when: "valueOr(spec.paused, false) && !variables.filled", status: InProgress}
  failed: isTrue('ReplicaFailure')
  grace: {period: 3m, since: "sinceOf('ReplicaFailure')"}
  deadline: {after: 3h}
  current: variables.filled
  causes:
  - {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, owned: true}
  message: >-
    isTrue('ReplicaFailure') && messageOf('ReplicaFailure') != '' ? messageOf('ReplicaFailure')
    : string(variables.ready) + ' of ' + string(variables.wanted) + ' instances ready'

- apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstanceMigration
  lifecycle: true
  variables: [*phase]
  failed: variables.phase == 'Failed'
  deadline: {after: 12h}
  current: variables.phase == 'Succeeded'
  message: "[variables.phase, valueOr(status.migrationState.failureReason, '')].filter(s, s != '').join(': ')"

# observedGeneration advances only on success, so Flux's check would hide a failing update.
# Degraded is also True during an ordinary install or update, so its time does not date an error.
# Audit old-error: each sync starts by removing Synchronized, and a successful one sets Degraded to False
- apiVersion: kubevirt.io/v1
  kind: KubeVirt
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - *phase
  - {name: stale, expression: "valueOr(status.observedGeneration, valueOr(metadata.generation, 0)) < valueOr(metadata.generation, 0)"}
  failed: isFalse('Synchronized') || isTrue('Degraded') && !isTrue('Progressing')
  grace: {period: 3m, since: "isFalse('Synchronized') ? sinceOf('Synchronized') : ''"}
  deadline: {after: 3h}
  current: >-
    variables.phase == 'Deployed' && isTrue('Available') && !isTrue('Progressing') && !variables.stale &&
    valueOr(status.observedDeploymentID, '') == valueOr(status.targetDeploymentID, '')
  message: >-
    [isFalse('Synchronized') ? messageOf('Synchronized') : '',
    variables.stale && !isTrue('Degraded') ? 'generation ' + string(metadata.generation) + ' is not deployed yet' : '',
    messageOf('Degraded'), variables.phase].filter(s, s != '')[0]
