# Cluster API control planes: github.com/kubernetes-sigs/cluster-api v1.14.0, api/controlplane/kubeadm/v1beta2 and
# controlplane/kubeadm; github.com/rancher/cluster-api-provider-rke2 at c8a3286, controlplane; and
# github.com/kubernetes-sigs/cluster-api-provider-aws at 2cf09d7, controlplane/eks and pkg/cloud/services/eks.
# Basis: source
#
# The cluster.x-k8s.io pack explains how the API versions report errors and generations.

# Basis: recording (Cluster API v1.14.0)
# Audit old-error: every reconcile rewrites the health of etcd and the static pods; failureMessage is terminal
- &machines
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - name: conditions
    expression: >-
      valueOr(status.conditions, []) + valueOr(status.v1beta2.conditions, [])
      + valueOr(status.deprecated.v1beta1.conditions, [])
  - &observed
    name: observed
    expression: "!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation"
  - name: generations
    expression: >-
      variables.conditions.filter(c, valueOr(c.observedGeneration, 0) > 0 && valueOr(c.type, '') != 'Paused')
      .map(c, c.observedGeneration)
  - name: attempted
    expression: variables.observed || variables.generations == [] || metadata.generation in variables.generations
  - &paused
    name: paused
    expression: >-
      'cluster.x-k8s.io/paused' in valueOr(metadata.annotations, {})
      || anyGeneration(isTrue('Paused') || isTrue(status.v1beta2.conditions, 'Paused'))
  - &failure {name: failure, expression: "valueOr(status.failureMessage, '')"}
  - {name: wanted, expression: "valueOr(spec.replicas, 1)"}
  - {name: existing, expression: "valueOr(status.replicas, 0)"}
  - {name: ready, expression: "valueOr(status.readyReplicas, 0)"}
  - name: changing
    expression: "['RollingOut', 'ScalingUp', 'ScalingDown'].exists(t, isTrue(t) || isTrue(status.v1beta2.conditions, t))"
  # Static pods and etcd members are reported missing while a machine joins or leaves. A machine that is joining also
  # shows that an error in creating machines is over: that error stays until the count is reached.
  - name: errors
    expression: >-
      variables.conditions.filter(c,
      valueOr(c.severity, '') == 'Error' ? !valueOr(c.reason, '').startsWith('PreflightCheckFailed')
        && !(valueOr(c.reason, '').matches('^(.*TemplateCloning|MachineGeneration)Failed') && variables.ready < variables.existing)
      : valueOr(c.reason, '') == 'InternalError'
      || valueOr(c.reason, '') == 'NotHealthy' && !variables.changing
      || valueOr(c.reason, '') == 'ScalingUp' && valueOr(c.message, '').contains(' not exist')
      || valueOr(c.type, '') == 'CertificatesAvailable' && valueOr(c.status, '') == 'False')
  - name: errorTimes
    expression: variables.errors.filter(c, valueOr(c.lastTransitionTime, '') != '').map(c, c.lastTransitionTime)
  - name: firstError
    expression: variables.errorTimes.filter(t, variables.errorTimes.all(u, t <= u))[?0].orValue('')
  # One error is often repeated under several types.
  - name: distinctErrors
    expression: >-
      variables.errors.filter(c, valueOr(c.message, '') == ''
      || variables.errors.filter(d, valueOr(d.message, '') == c.message)[0] == c)
  # Available is False from the start, so it means an outage only once the control plane is initialized.
  - name: newer
    expression: valueOr(status.v1beta2.conditions, valueOr(status.conditions, []))
  - name: down
    expression: anyGeneration(isTrue(variables.newer, 'Initialized')) && isFalse(variables.newer, 'Available')
  - name: downSince
    expression: >-
      anyGeneration(sinceOf(variables.newer, 'Available') > sinceOf(variables.newer, 'Initialized')
      ? sinceOf(variables.newer, 'Available') : sinceOf(variables.newer, 'Initialized'))
  suspended: &pause {when: variables.paused, status: Keep}
  inProgress: "!variables.attempted"
  failed: variables.failure != '' || variables.errors != [] || variables.down
  grace:
    period: 15m
    resetAfter: 1m
    since: "variables.down ? variables.downSince : variables.firstError"
    unless: variables.failure != ''
  deadline: {after: 12h}
  # Available holds all through an upgrade. status.version is that of the oldest machine.
  current: >-
    variables.observed && isTrue('Available') && !isFalse('Ready') && !variables.changing
    && valueOr(status.version, valueOr(spec.version, '')).split('+')[0] == valueOr(spec.version, '').split('+')[0]
    && variables.existing == variables.wanted && variables.ready == variables.wanted
    && valueOr(status.upToDateReplicas, valueOr(status.updatedReplicas, 0)) == variables.wanted
  message: >-
    ([string(variables.ready) + ' of ' + string(variables.wanted) + ' machines ready',
    valueOr(status.failureMessage, valueOr(status.deprecated.v1beta1.failureMessage, ''))]
    + (variables.errors != [] ? variables.distinctErrors
      : valueOr(status.conditions, []).filter(c, valueOr(c.status, '') == 'True'
        ? valueOr(c.type, '') in ['RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Deleting']
        : valueOr(c.type, '') in ['Ready', 'Available', 'MachinesReady']))
    .map(c, valueOr(c.type, '') + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'no reason given')))
    + [variables.paused ? 'paused' : variables.observed ? '' : 'this generation has not been reconciled yet'])
    .filter(s, s != '').join('; ')
  # An edit to a template that does not exist stops the controller before it writes anything: only the cause shows it.
  causes:
  - refs: >-
      valueOr(spec.machineTemplate.spec.infrastructureRef,
      valueOr(spec.machineTemplate.infrastructureRef, valueOr(spec.infrastructureRef, '')))
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, owned: true}

- <<: *machines
  kind: RKE2ControlPlane

# status.ready stays true while EKS updates the cluster.
# Audit old-error: failureMessage is removed when EKS reports the cluster as active
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - *observed
  - *paused
  - *failure
  - name: errors
    expression: valueOr(status.conditions, []).filter(c, valueOr(c.status, '') == 'False' && valueOr(c.severity, '') == 'Error')
  - {name: ready, expression: "valueOr(status.ready, false) && isTrue('Ready')"}
  # EKS ignores the patch version, and may itself have moved a cluster past its spec.
  - name: versions
    expression: "[valueOr(spec.version, ''), valueOr(status.version, '')].map(v, v.replace('v', '').split('.')).filter(v, size(v) > 1)"
  - name: upgrading
    expression: size(variables.versions) == 2 && int(variables.versions[0][1]) > int(variables.versions[1][1])
  suspended: *pause
  failed: variables.failure != '' || variables.errors != []
  grace:
    period: 10m
    resetAfter: 1m
    since: "variables.errors != [] ? valueOr(variables.errors[0].lastTransitionTime, '') : ''"
    unless: variables.failure != ''
  deadline: {after: 12h}
  current: >-
    variables.observed && variables.ready && !variables.upgrading
    && !isTrue('EKSControlPlaneCreating') && !isTrue('EKSControlPlaneUpdating')
  message: >-
    ([variables.failure != '' ? variables.failure
      : isTrue('EKSControlPlaneCreating') ? 'EKS is creating the control plane'
      : isTrue('EKSControlPlaneUpdating') ? 'EKS is updating the control plane'
      : variables.upgrading ? 'the control plane is still at ' + status.version
      : variables.ready ? 'the control plane is ready' : 'the control plane is not ready']
    + valueOr(status.conditions, []).filter(c, valueOr(c.severity, '') in ['Error', 'Warning'])
    .map(c, valueOr(c.type, '') + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'no reason given')))
    + [variables.observed ? '' : 'this generation has not been reconciled yet']).filter(s, s != '').join('; ')
