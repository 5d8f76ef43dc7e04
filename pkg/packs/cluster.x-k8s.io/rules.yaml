# Cluster API v1.14.0, API versions v1alpha3 to v1beta2: github.com/kubernetes-sigs/cluster-api, api/core/v1beta2,
# core/reconcilers and util/paused.
# Basis: recording (Cluster API v1.14.0)
#
# Up to v1beta1, conditions have a severity and failureMessage is terminal. v1beta2 has neither, but mirrors both under
# status.deprecated.v1beta1, often the only place that tells an error from a wait. v1beta1 in turn has the newer
# conditions under status.v1beta2.
# observedGeneration advances only on success, so Flux's check would hide every error.
# No retry hides an error, so resetAfter is short: the passing errors of one machine after another must not add up.
# A paused controller stops observing generations, so a pause is judged on the status last written.

# Audit edit: up to v1beta1, failureMessage and the phase Failed are terminal, and no edit clears them
# Audit old-error: every reconcile rewrites these conditions, and a topology that cannot be applied matters while Available
- &capi
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - &conditions
    name: conditions
    expression: >-
      valueOr(status.conditions, []) + valueOr(status.v1beta2.conditions, [])
      + valueOr(status.deprecated.v1beta1.conditions, [])
  - &observed
    name: observed
    expression: "!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation"
  # A reconcile that ends in an error still puts its generation on the conditions, where they have one.
  # Paused gets it without a reconcile.
  - &generations
    name: generations
    expression: >-
      variables.conditions.filter(c, valueOr(c.observedGeneration, 0) > 0 && valueOr(c.type, '') != 'Paused')
      .map(c, c.observedGeneration)
  - &attempted
    name: attempted
    expression: variables.observed || variables.generations == [] || metadata.generation in variables.generations
  - &paused
    name: paused
    expression: >-
      valueOr(spec.paused, false) || 'cluster.x-k8s.io/paused' in valueOr(metadata.annotations, {})
      || anyGeneration(isTrue('Paused') || isTrue(status.v1beta2.conditions, 'Paused'))
  - &phase {name: phase, expression: "valueOr(status.phase, '')"}
  # Read as v1beta1, an object of a newer controller shows the mirrored failure, which outlives its recovery.
  - &terminal
    name: terminal
    expression: >-
      variables.phase == 'Failed' || valueOr(status.failureMessage, valueOr(status.failureReason, '')) != ''
      && !anyGeneration(isTrue(status.v1beta2.conditions, 'Ready') || isTrue(status.v1beta2.conditions, 'Available'))
  # A failed preflight check is a wait for the control plane, and a topology's objects may wait for a hook.
  # Without a controlPlaneRef, ControlPlaneAvailable reports an InternalError for ever.
  # A group of machines is down when none is available and a kubelet has gone silent.
  # A missing template shows only in the words of ScalingUp. It counts if it blocks scaling or an edit.
  - &errors
    name: errors
    expression: >-
      variables.conditions.filter(c,
      valueOr(c.type, '') == 'ControlPlaneAvailable' && !has(spec.controlPlaneRef) ? false
      : valueOr(c.severity, '') == 'Error' ? !valueOr(c.reason, '').startsWith('PreflightCheckFailed')
      : valueOr(c.reason, '') in ['InternalError', 'InvalidConditionReported', 'ObjectDeleted', 'ReconcileFailed',
        'ClusterClassNotReconciled', 'NodeDeleted', 'InPlaceUpdateFailed']
      || valueOr(c.reason, '') == 'ObjectDoesNotExist' && !valueOr(c.message, '').startsWith('Waiting')
      || valueOr(c.type, '') == 'ScalingUp' && valueOr(c.message, '').contains(' not exist')
        && (valueOr(c.status, '') == 'True' || !variables.observed)
      || valueOr(c.reason, '') == 'NodeReadyUnknown' && valueOr(c.message, '').contains('stopped posting')
      || valueOr(c.type, '') == 'MachinesReady' && valueOr(c.message, '').contains('stopped posting')
        && valueOr(status.availableReplicas, 0) == 0
      || valueOr(c.type, '') == 'HealthCheckSucceeded' && valueOr(c.status, '') == 'False')
  # The time moves only with the status, so it does not date an error that left the status as it was: ScalingUp
  # staying False, or a node condition that has been Unknown all through the boot.
  - &errorTimes
    name: errorTimes
    expression: >-
      variables.errors.filter(c, valueOr(c.lastTransitionTime, '') != ''
      && valueOr(c.reason, '') != 'NotScalingUp'
      && !(valueOr(c.reason, '') == 'InternalError' && valueOr(c.type, '').startsWith('Node'))).map(c, c.lastTransitionTime)
  - &firstError
    name: firstError
    expression: variables.errorTimes.filter(t, variables.errorTimes.all(u, t <= u))[?0].orValue('')
  # One error is often repeated under several types.
  - &distinctErrors
    name: distinctErrors
    expression: >-
      variables.errors.filter(c, valueOr(c.message, '') == ''
      || variables.errors.filter(d, valueOr(d.message, '') == c.message)[0] == c)
  # A summary that is not True already quotes its parts.
  - &unmet
    name: unmet
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True' && valueOr(c.type, '') in (
      isTrue('Ready') || isTrue('Available') ? ['MachinesReady', 'NodeHealthy', 'TopologyReconciled']
      : kind == 'Machine' ? ['Ready'] : ['Ready', 'Available', 'MachinesReady']))
  - &underWay
    name: underWay
    expression: >-
      variables.conditions.filter(c, valueOr(c.status, '') == 'True'
      && valueOr(c.type, '') in ['RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Updating'])
  - &details
    name: details
    expression: >-
      [valueOr(status.failureMessage, valueOr(status.deprecated.v1beta1.failureMessage, ''))]
      + (variables.errors != [] ? variables.distinctErrors : variables.unmet + variables.underWay)
      .map(c, valueOr(c.type, '') + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'no reason given')))
      + [variables.paused ? 'paused' : variables.observed ? '' : 'this generation has not been reconciled yet']
  # ControlPlaneInitialized is never rewritten once it is True.
  - name: unreachable
    expression: anyGeneration(isTrue('ControlPlaneInitialized') && isFalse('RemoteConnectionProbe'))
  # v1beta2's Available needs ready nodes, and so a CNI: do not make the CNI wait for it.
  # Without a controlPlaneRef it is never True, and its other parts decide.
  - name: available
    expression: >-
      isTrue('Available') || isTrue('Ready') || !has(spec.controlPlaneRef) && !has(spec.topology)
      && isTrue('InfrastructureReady') && isTrue('RemoteConnectionProbe') && isTrue('WorkersAvailable')
  # Another controller writes TopologyReconciled, so observedGeneration can be ahead of it. Only its newer form shows that.
  - name: newer
    expression: >-
      anyGeneration(reasonOf(status.v1beta2.conditions, 'TopologyReconciled')) != ''
      ? status.v1beta2.conditions : valueOr(status.conditions, [])
  - name: topologyReconciled
    expression: >-
      isTrue(variables.newer, 'TopologyReconciled') || reasonOf(variables.newer, 'TopologyReconciled').endsWith('UpgradeDeferred')
  # Setting spec.paused adds one generation that is never observed. Any other is an edit.
  - name: availableWhilePaused
    expression: >-
      variables.paused && variables.phase == 'Provisioned' && anyGeneration(isTrue('Available') || isTrue('Ready'))
      && variables.underWay == []
      && (variables.observed || valueOr(spec.paused, false) && status.observedGeneration + 1 == metadata.generation)
  suspended: &pause {when: variables.paused, status: Keep}
  inProgress: "!variables.attempted && !variables.availableWhilePaused"
  failed: variables.terminal || variables.errors != [] || variables.unreachable
  # Machines take minutes to boot or be replaced, and report errors meanwhile.
  # The probe is False from the start, but fails only once there is a control plane.
  grace:
    period: 15m
    resetAfter: 1m
    since: >-
      !variables.unreachable ? variables.firstError
      : anyGeneration(sinceOf('RemoteConnectionProbe') > sinceOf('ControlPlaneInitialized')
        ? sinceOf('RemoteConnectionProbe') : sinceOf('ControlPlaneInitialized'))
    unless: variables.terminal
  deadline: {after: 12h}
  current: >-
    variables.availableWhilePaused
    || variables.observed && variables.phase == 'Provisioned' && variables.available && variables.underWay == []
    && (!has(spec.topology) || variables.topologyReconciled)
  message: >-
    ([variables.phase != '' ? variables.phase : 'no phase yet', variables.unreachable ? 'its API server does not answer' : '']
    + variables.details).filter(s, s != '').join('; ')
  causes:
  - refs: "[valueOr(spec.infrastructureRef, ''), valueOr(spec.controlPlaneRef, '')]"
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, selector: &ofCluster "{'cluster.x-k8s.io/cluster-name': metadata.name}"}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, selector: *ofCluster}
  # The Cluster owns only the MachineSets and Machines that have no other owner.
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, owned: true}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, owned: true}
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    refs: >-
      valueOr(spec.topology.classRef, {'name': valueOr(spec.topology.class, ''),
      'namespace': valueOr(spec.topology.classNamespace, '')})
    when: has(spec.topology)

# Audit undated: a node condition's InternalError keeps the time of the boot, through which it was Unknown already
# Audit old-error: every reconcile or health check rewrites these conditions, and the mirrored failure is ignored once Ready
- <<: *capi
  kind: Machine
  variables: &machine [*conditions, *observed, *generations, *attempted, *paused, *phase, *terminal, *errors, *errorTimes,
    *firstError, *distinctErrors, *unmet, *underWay, *details]
  inProgress: &unattempted "!variables.attempted"
  # v1beta2 never clears the failure that it mirrors.
  failed: >-
    variables.terminal || variables.errors != []
    || !isTrue('Ready') && valueOr(status.deprecated.v1beta1.failureMessage, '') != ''
  grace: &grace {period: 15m, resetAfter: 1m, since: variables.firstError, unless: variables.terminal}
  # Before v1beta2, Ready leaves the node out.
  current: >-
    variables.observed && variables.phase == 'Running' && isTrue('Ready')
    && !valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'NodeHealthy' && valueOr(c.status, '') != 'True')
  message: &phaseAndDetails >-
    ([variables.phase != '' ? variables.phase : 'no phase yet'] + variables.details).filter(s, s != '').join('; ')
  causes:
  - refs: "[valueOr(spec.bootstrap.configRef, ''), valueOr(spec.infrastructureRef, '')]"

# Scaling, unlike ScalingUp and ScalingDown, means that an external autoscaler owns the count.
# Basis: source
- <<: *capi
  kind: MachinePool
  variables: *machine
  inProgress: *unattempted
  failed: &failed variables.terminal || variables.errors != []
  grace: *grace
  current: >-
    variables.observed && variables.phase in ['Running', 'Scaling']
    && (isTrue('Ready') || isTrue('Available') || isTrue(status.deprecated.v1beta1.conditions, 'Ready'))
  message: *phaseAndDetails
  causes:
  - &templates
    refs: "[valueOr(spec.template.spec.bootstrap.configRef, ''), valueOr(spec.template.spec.infrastructureRef, '')]"

# The counts decide: v1beta2's phase is Running as soon as enough Machines exist, ready or not.
# Audit undated: a missing template leaves ScalingUp False, and so its time as it was
# Audit old-error: every reconcile rewrites these conditions
- &replicated
  <<: *capi
  kind: MachineDeployment
  variables: [*conditions, *observed, *generations, *attempted, *paused, *phase, *terminal, *errors, *errorTimes,
    *firstError, *distinctErrors, *unmet, *underWay, *details,
    {name: wanted, expression: "valueOr(spec.replicas, 1)"},
    {name: available, expression: "valueOr(status.availableReplicas, 0)"},
    {name: complete, expression: "valueOr(status.replicas, 0) == variables.wanted && variables.available == variables.wanted"}]
  inProgress: *unattempted
  failed: *failed
  grace: *grace
  # Each version's counts look finished for a moment as a rollout starts, but not at the same moment. So both must agree.
  # With OnDelete the controller replaces no machine, so there is no rollout to wait for.
  current: >-
    variables.observed && variables.complete && variables.phase == 'Running' && (
      valueOr(spec.rollout.strategy.type, valueOr(spec.strategy.type, '')) == 'OnDelete'
      || variables.underWay == [] && valueOr(status.unavailableReplicas, 0) == 0
      && valueOr(status.upToDateReplicas, valueOr(status.updatedReplicas, 0)) == variables.wanted
      && valueOr(status.deprecated.v1beta1.updatedReplicas, variables.wanted) == variables.wanted)
  message: >-
    ([string(variables.available) + ' of ' + string(variables.wanted) + ' machines available',
    variables.phase in ['Failed', 'Unknown'] ? 'phase ' + variables.phase : ''] + variables.details).filter(s, s != '').join('; ')
  causes:
  - *templates
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, owned: true}

# Audit edit: up to v1beta1, failureMessage and the phase Failed are terminal, and no edit clears them
# Audit old-error: MachinesCreated becomes True as soon as enough Machines exist
- <<: *replicated
  kind: MachineSet
  current: variables.observed && variables.complete && valueOr(status.observedGeneration, 0) > 0
  causes:
  - *templates
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, owned: true}

# A machine that is still booting does not count as healthy, and can even stop remediation. All through a rollout
# one machine or another is missing from the count, so the count is a failure only when most are.
# Audit undated: the count of healthy machines has no time
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - *observed
  - *paused
  - {name: healthy, expression: "valueOr(status.currentHealthy, 0)"}
  - {name: expected, expression: "valueOr(status.expectedMachines, 0)"}
  - name: tooManyUnhealthy
    expression: "isFalse('RemediationAllowed') && !messageOf('RemediationAllowed').contains(' unhealthy: 0,')"
  suspended: *pause
  failed: variables.tooManyUnhealthy || variables.observed && 2 * variables.healthy < variables.expected
  grace: {period: 30m, resetAfter: 1m, since: "isFalse('RemediationAllowed') ? sinceOf('RemediationAllowed') : ''"}
  deadline: {after: 12h}
  current: variables.observed && isTrue('RemediationAllowed') && variables.healthy >= variables.expected
  message: >-
    string(variables.healthy) + ' of ' + string(variables.expected) + ' machines healthy'
    + (messageOf('RemediationAllowed') != '' ? '; ' + messageOf('RemediationAllowed') : '')
    + (variables.observed ? '' : '; this generation has not been reconciled yet')
  causes:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, refs: "valueOr(status.targets, [])", effect: Fail}

# A template that cannot be read shows only as an InternalError on RefVersionsUpToDate.
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - *paused
  - {name: variablesType, expression: "apiVersion.endsWith('/v1beta2') ? 'VariablesReady' : 'VariablesReconciled'"}
  - {name: badTemplate, expression: "reasonOf('RefVersionsUpToDate') == 'InternalError'"}
  - name: reconciled
    expression: valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 1) && isTrue(variables.variablesType)
  suspended: *pause
  failed: isFalse(variables.variablesType) || variables.badTemplate
  grace: {period: 3m, since: "variables.badTemplate ? sinceOf('RefVersionsUpToDate') : sinceOf(variables.variablesType)"}
  deadline: {after: 1h}
  current: variables.reconciled
  message: >-
    variables.badTemplate ? 'a template that it refers to cannot be read'
    : isFalse(variables.variablesType) ? 'its variables cannot be discovered: ' + messageOf(variables.variablesType)
    : variables.reconciled ? 'its templates and variables are reconciled' : 'this generation has not been reconciled yet'
  causes:
  - refs: >-
      [valueOr(spec.infrastructure, {}), valueOr(spec.controlPlane, {}), valueOr(spec.controlPlane.machineInfrastructure, {})]
      .map(t, valueOr(t.templateRef, valueOr(t.ref, '')))
      + (valueOr(spec.workers.machineDeployments, []) + valueOr(spec.workers.machinePools, []))
      .map(w, valueOr(w.infrastructure.templateRef, valueOr(w.template.infrastructure.ref, '')))
      + (valueOr(spec.workers.machineDeployments, []) + valueOr(spec.workers.machinePools, []))
      .map(w, valueOr(w.bootstrap.templateRef, valueOr(w.template.bootstrap.ref, '')))
