# Kubernetes' core kinds. From kubernetes/api core/v1/types.go (v0.36), and the kubelet's reasons in
# kubernetes/kubernetes pkg/kubelet/{images/types.go,container/sync_result.go,kuberuntime/kuberuntime_container.go}.
# Basis: source

# A Pod without a node has a window of its own, long enough for an autoscaler to add one.
# Basis: recording (kube-scheduler 1.34)
# Audit lasts: a scheduling gate holds a Pod for as long as its queue needs
- apiVersion: v1
  kind: Pod
  lifecycle: true
  match: valueOr(status.phase, '') == 'Pending' && anyGeneration(isFalse('PodScheduled'))
  variables:
  - {name: reason, expression: "anyGeneration(reasonOf('PodScheduled'))"}
  # What the scheduler adds about claims and preemption rarely helps, and changes between its attempts.
  - name: words
    expression: "anyGeneration(messageOf('PodScheduled')).split(' preemption: ')[0].replace(' no new claims to deallocate,', '')"
  failed: variables.reason in ['Unschedulable', 'SchedulerError']
  grace: {period: 10m, since: "anyGeneration(sinceOf('PodScheduled'))"}
  current: 'false'
  message: "'not scheduled: ' + variables.reason + (variables.words == '' ? '' : ': ' + variables.words)"
  causes:
  - &claims
    apiVersion: v1
    kind: PersistentVolumeClaim
    when: valueOr(status.phase, '') == 'Pending' && size(valueOr(spec.volumes, [])) > 0
    refs: >-
      spec.volumes.map(v, has(v.ephemeral) ? metadata.name + '-' + v.name : valueOr(v.persistentVolumeClaim.claimName, ''))

# A Pod that is slow to start or not ready is only InProgress: its workload's deadline, or the host's, ends that wait.
# Audit lasts: a standby may be unready by design, and an init container may run for days
# Audit undated: a container has no time only without Ready and finishedAt, which the kubelet always writes
- apiVersion: v1
  kind: Pod
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  - {name: ready, expression: "variables.phase == 'Running' && anyGeneration(isTrue('Ready'))"}
  # A Pod that always restarts only ends when it is stopped, as by a node's shutdown. Exit code 0 then gives Succeeded.
  - {name: completed, expression: "variables.phase == 'Succeeded' && valueOr(spec.restartPolicy, '') != 'Always'"}
  - {name: stopped, expression: "variables.phase in ['Failed', 'Succeeded'] && !variables.completed"}
  - {name: policy, expression: "valueOr(spec.restartPolicy, 'Always')"}
  - {name: main, expression: "valueOr(status.containerStatuses, [])"}
  # The kubelet then stops the sidecars, whose exit codes mean nothing.
  - name: finished
    expression: >-
      (variables.stopped || variables.policy != 'Always') && size(variables.main) > 0 &&
      variables.main.all(c, size(valueOr(c.state.terminated, {})) > 0)
  # Init containers and sidecars first, since they hold up the rest.
  - {name: containers, expression: "variables.finished ? variables.main : valueOr(status.initContainerStatuses, []) + variables.main"}
  # Every reason to wait is an error but the two of a normal start. A container that keeps exiting, even with code 0,
  # shows as terminated between its back-offs.
  - name: troubled
    expression: >-
      variables.ready || variables.phase == 'Succeeded' ? [] : variables.containers.filter(c,
      !(valueOr(c.state.waiting.reason, '') in ['', 'ContainerCreating', 'PodInitializing']) ||
      valueOr(c.state.terminated.exitCode, 0) != 0 ||
      valueOr(c.state.terminated.reason, '') == 'Completed' && valueOr(c.restartCount, 0) > 0 &&
      variables.policy == 'Always' && c in variables.main)
  # An init container that fails the Pod comes after the sidecars that were stopped for it.
  - name: container
    expression: >-
      size(variables.troubled) == 0 ? {} : variables.troubled[variables.stopped && !variables.finished ? size(variables.troubled) - 1 : 0]
  - {name: waiting, expression: "valueOr(variables.container.state.waiting.reason, '')"}
  - {name: detail, expression: "valueOr(variables.container.state.waiting.message, '')"}
  - {name: exit, expression: "valueOr(variables.container.state.terminated, valueOr(variables.container.lastState.terminated, {}))"}
  - {name: crashed, expression: "size(variables.exit) > 0 && variables.waiting in ['', 'CrashLoopBackOff']"}
  - name: final
    expression: >-
      variables.crashed && variables.waiting == '' && variables.policy == 'Never' && variables.container in variables.main &&
      !valueOr(spec.containers, []).exists(c, valueOr(c.restartPolicy, 'Never') != 'Never' || has(c.restartPolicyRules))
  - name: restarted
    expression: >-
      variables.containers.filter(c,
      valueOr(c.state.running, null) != null && !valueOr(c.ready, false) && valueOr(c.lastState.terminated.exitCode, -1) >= 0)
  - {name: unreadySince, expression: "anyGeneration(sinceOf('Ready'))"}
  # The back-off doubles from 10s, so the loop is as old as the wait that the kubelet now announces.
  - name: loopingSince
    expression: >-
      timestamp(valueOr(variables.exit.finishedAt, variables.unreadySince)) -
      duration(variables.detail.matches('^back-off [0-9ms]+ ') ? variables.detail.split(' ')[1] : '0s')
  # The kubelet starts on a container once the sandbox and the containers before it are done.
  - name: steps
    expression: >-
      [variables.unreadySince] + ['Initialized', 'PodReadyToStartContainers'].map(t, anyGeneration(isTrue(t) ? sinceOf(t) : '')) +
      variables.containers.map(c, valueOr(c.restartCount, 0) == 0 && valueOr(c.state.running.startedAt, '') != '' ? c.state.running.startedAt :
      valueOr(c.state.terminated.exitCode, 1) == 0 ? valueOr(c.state.terminated.finishedAt, '') : '')
  # When a kubelet goes silent, the node controller clears Ready alone, and later has the Pod deleted.
  - name: abandoned
    expression: >-
      valueOr(spec.nodeName, '') != '' && anyGeneration(
      isFalse('Ready') && isTrue('ContainersReady') && reasonOf('Ready') != 'ReadinessGatesNotReady' ||
      isTrue('DisruptionTarget') && reasonOf('DisruptionTarget') == 'DeletionByTaintManager' ||
      variables.phase == 'Pending' && isTrue('PodScheduled') && size(variables.main) == 0)
  # The count covers the Pod's whole life, so only a short last run shows that the restarts go on. Each is news until
  # the container has outlived that run by ten minutes, after which the kubelet forgets its back-off too.
  - name: relapses
    expression: >-
      (valueOr(status.initContainerStatuses, []) + variables.main).filter(c, valueOr(c.restartCount, 0) >= 3 &&
      valueOr(c.state.running.startedAt, '') != '' && valueOr(c.lastState.terminated.finishedAt, '') != '' &&
      valueOr(c.lastState.terminated.reason, '') != 'Unknown')
      .map(c, {'name': valueOr(c.name, ''), 'exit': c.lastState.terminated, 'up': timestamp(c.state.running.startedAt), 'lasted':
      timestamp(c.lastState.terminated.finishedAt) - timestamp(valueOr(c.lastState.terminated.startedAt, c.lastState.terminated.finishedAt))})
      .filter(r, r.lasted < duration('1h')).map(r, {'name': r.name, 'exit': r.exit, 'until': r.up + r.lasted + duration('10m')})
  failed: variables.stopped || size(variables.troubled) > 0
  # 5m covers the kubelet's first four retries of a pull or a start. The kubelet does not say when a pull failed, so one
  # that fails after more than 5m gets no second try.
  grace:
    period: 5m
    unless: variables.stopped || variables.final || variables.waiting in ['InvalidImageName', 'ErrImageNeverPull', 'SecurityProfileRejected']
    retrying: size(variables.restarted) > 0
    # A first crash can follow a long start, so only repeated ones date from when the Pod was last ready. The reason
    # Unknown is no crash, but a reboot of the node.
    since: >-
      !variables.crashed ? timestamp(variables.steps.filter(a, variables.steps.all(b, b <= a))[0]) :
      valueOr(variables.container.restartCount, 0) >= 3 && valueOr(variables.exit.reason, '') != 'Unknown' && variables.unreadySince != '' &&
      timestamp(variables.unreadySince) < variables.loopingSince ? timestamp(variables.unreadySince) : variables.loopingSince
  current: variables.ready || variables.completed
  # Restart counts and back-offs are left out, so that the text stays the same while the trouble does.
  message: >-
    variables.ready ? 'running and ready' :
    variables.completed ? 'completed' :
    variables.stopped && valueOr(status.reason, '') != '' ? status.reason + ': ' + valueOr(status.message, '') :
    variables.stopped && anyGeneration(isTrue('DisruptionTarget')) ?
      anyGeneration(reasonOf('DisruptionTarget') + ': ' + messageOf('DisruptionTarget')) :
    size(variables.troubled) > 0 ?
      (variables.container in variables.main ? 'container ' : 'init container ') + valueOr(variables.container.name, '') +
      (variables.crashed ?
        ' exited with code ' + string(valueOr(variables.exit.exitCode, 0)) + ' (' + valueOr(variables.exit.reason, 'no reason given') + ')' +
        (variables.waiting == '' ? '' : ' and is in CrashLoopBackOff') +
        (valueOr(variables.exit.message, '') == '' ? '' : ': ' + (size(variables.exit.message) > 200 ?
          '...' + variables.exit.message.substring(size(variables.exit.message) - 200) : variables.exit.message).trim()) :
        (variables.waiting.contains('Image') && !variables.detail.contains(valueOr(variables.container.image, '')) ?
          ' (image ' + variables.container.image + ')' : '') +
        ': ' + variables.waiting + (variables.detail == '' ? '' : ': ' + variables.detail)) :
    variables.stopped ? (variables.phase == 'Failed' ? 'failed' : 'stopped, although it should always run') :
    variables.finished ? 'its containers have finished' :
    size(variables.containers) == 0 ? (valueOr(spec.nodeName, '') == '' ? 'waiting to be scheduled' : 'waiting for the kubelet to start it') :
    size(variables.restarted) > 0 ? 'not ready: container ' + valueOr(variables.restarted[0].name, '') + ' last exited with code ' +
      string(variables.restarted[0].lastState.terminated.exitCode) + ' (' + valueOr(variables.restarted[0].lastState.terminated.reason, 'no reason given') + ')' :
    anyGeneration(isFalse('Initialized')) ? 'initializing: ' + anyGeneration(messageOf('Initialized')) :
    variables.phase == 'Pending' ? 'its containers are being created' :
    'not ready: ' + (anyGeneration(messageOf('Ready')) != '' ? anyGeneration(messageOf('Ready')) : 'its node may have stopped reporting')
  causes:
  - *claims
  # Only the kubelet can finish a deletion. Any other Pod may yet be evicted and replaced.
  - apiVersion: v1
    kind: Node
    when: valueOr(metadata.deletionTimestamp, '') != '' && variables.abandoned
    refs: spec.nodeName
    where: "!isTrue(cause.status.conditions, 'Ready')"
    effect: Fail
  - {apiVersion: v1, kind: Node, when: "valueOr(metadata.deletionTimestamp, '') == '' && variables.abandoned", refs: spec.nodeName}
  - when: variables.relapses.exists(r, now < r.until)
    message: >-
      variables.relapses.filter(r, now < r.until).map(r, 'container ' + r.name + ' keeps restarting, and last exited with code ' +
      string(valueOr(r.exit.exitCode, 0)) + ' (' + valueOr(r.exit.reason, 'no reason given') + ')').join('; ')
    effect: Warn

# FileSystemResizePending does not block: it lasts until a Pod mounts the volume.
# Audit lasts: a claim may wait for its first consumer, which only its StorageClass tells
# Audit undated: an Infeasible resize or modification has no time unless an error condition comes with it
# Audit serving: a claim runs nothing, and looks at Pods only to say which hold up its deletion
# Audit old-error: a resize that ends removes its errors, and until then the volume is not what was asked for
- apiVersion: v1
  kind: PersistentVolumeClaim
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'Pending')"}
  - {name: resize, expression: "valueOr(status.allocatedResourceStatuses.storage, '')"}
  - {name: errors, expression: "['ControllerResizeError', 'NodeResizeError', 'ModifyVolumeError'].filter(t, isTrue(t))"}
  - {name: class, expression: "valueOr(spec.volumeAttributesClassName, '')"}
  - name: reclassing
    expression: variables.class != '' && variables.class != valueOr(status.currentVolumeAttributesClassName, '')
  # The size or the class that was refused is no longer the one that is asked for.
  - name: superseded
    expression: >-
      variables.resize == 'ControllerResizeInfeasible' && valueOr(status.allocatedResources.storage, '') != '' &&
      status.allocatedResources.storage != valueOr(spec.resources.requests.storage, status.allocatedResources.storage) ||
      valueOr(status.modifyVolumeStatus.status, '') == 'Infeasible' &&
      valueOr(status.modifyVolumeStatus.targetVolumeAttributesClassName, variables.class) != variables.class
  inProgress: variables.phase == 'Bound' && variables.superseded
  failed: >-
    variables.phase == 'Lost' || size(variables.errors) > 0 || variables.resize.endsWith('Infeasible') ||
    valueOr(status.modifyVolumeStatus.status, '') == 'Infeasible'
  grace:
    period: 3m
    since: "size(variables.errors) > 0 ? sinceOf(variables.errors[0]) : ''"
    unless: variables.phase == 'Lost'
  current: variables.phase == 'Bound' && !isTrue('Resizing') && !isTrue('ModifyingVolume') && !variables.reclassing
  message: >-
    ([variables.phase, variables.resize,
    variables.phase == 'Bound' && variables.reclassing ? 'not yet of the class ' + variables.class : ''] +
    valueOr(status.conditions, []).filter(c, valueOr(c.status, '') == 'True').map(c, valueOr(c.message, valueOr(c.type, ''))))
    .filter(s, s != '').join(': ')
  causes:
  # Such a claim is bound when a Pod first uses it. Once the scheduler has chosen a node, that wait is over.
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    when: >-
      variables.phase == 'Pending' && valueOr(spec.volumeName, '') == '' &&
      !('volume.kubernetes.io/selected-node' in valueOr(metadata.annotations, {}))
    refs: valueOr(spec.storageClassName, '')
    where: valueOr(cause.volumeBindingMode, '') == 'WaitForFirstConsumer'
    effect: Excuse
  - {apiVersion: v1, kind: PersistentVolume, when: "variables.phase != 'Bound'", refs: "valueOr(spec.volumeName, '')"}
  # Any Pod that has a node holds its claims, even one that has ended.
  - apiVersion: v1
    kind: Pod
    when: valueOr(metadata.deletionTimestamp, '') != '' && 'kubernetes.io/pvc-protection' in valueOr(metadata.finalizers, [])
    where: >-
      valueOr(cause.spec.nodeName, '') != '' && valueOr(cause.spec.volumes, []).exists(v,
      metadata.name == (has(v.ephemeral) ? cause.metadata.name + '-' + v.name : valueOr(v.persistentVolumeClaim.claimName, '')))
    message: "'in use by Pod ' + found[0].metadata.name + (size(found) > 1 ? ' and ' + string(size(found) - 1) + ' more' : '')"

# A Released volume has done its work, and awaits its reclaim policy.
- apiVersion: v1
  kind: PersistentVolume
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'Pending')"}
  failed: variables.phase == 'Failed'
  deadline: {after: 1h}
  current: variables.phase in ['Available', 'Bound', 'Released']
  message: "variables.phase + (valueOr(status.message, '') == '' ? '' : ': ' + status.message)"

# Endpoints are not waited for: the workload behind them has its own verdict, and may be scaled to zero.
# A Service with externalIPs is reached through those, and may never get another address.
# Audit undated: the error of a port in status.loadBalancer has no time
# Audit serving: a Service runs nothing, and only warns when it has no ready endpoint
# Audit old-error: a load balancer that has an address may still be unable to serve one of the ports
- apiVersion: v1
  kind: Service
  lifecycle: true
  variables:
  - {name: balanced, expression: "valueOr(spec.type, '') == 'LoadBalancer'"}
  - {name: ingress, expression: "valueOr(status.loadBalancer.ingress, [])"}
  - name: addresses
    expression: variables.ingress.map(i, valueOr(i.ip, valueOr(i.hostname, 'an address'))) + valueOr(spec.externalIPs, [])
  # An excuse would also end the wait for a load balancer, so none is sought during it.
  - name: expectsPods
    expression: >-
      size(valueOr(spec.selector, {})) > 0 && valueOr(spec.type, '') != 'ExternalName' &&
      (!variables.balanced || size(variables.addresses) > 0)
  - {name: targetPorts, expression: "valueOr(spec.ports, []).map(p, valueOr(p.targetPort, 0))"}
  failed: >-
    variables.balanced && (isTrue('LoadBalancerPortsError') ||
    variables.ingress.exists(i, valueOr(i.ports, []).exists(p, valueOr(p.error, '') != '')))
  grace: {period: 3m, since: "isTrue('LoadBalancerPortsError') ? sinceOf('LoadBalancerPortsError') : ''"}
  deadline: {after: 3h}
  current: "!variables.balanced || size(variables.addresses) > 0"
  message: >-
    !variables.balanced ? 'a ' + valueOr(spec.type, 'ClusterIP') + ' Service, which has nothing to wait for' :
    isTrue('LoadBalancerPortsError') ? 'the load balancer cannot serve a port: ' + messageOf('LoadBalancerPortsError') :
    size(variables.addresses) == 0 ? 'no load balancer has given it an address' :
    'reached at ' + variables.addresses.join(', ') + variables.ingress.map(i,
    valueOr(i.ports, []).filter(p, valueOr(p.error, '') != '').map(p, '; a port failed: ' + p.error).join()).join()
  causes:
  # A slice has no ports if its Pods lack the named ones. Pods get two minutes to pass their probes. An operator may keep
  # a Service for a role that no Pod has, such as the standby of a single database.
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    when: variables.expectsPods
    selector: "{'kubernetes.io/service-name': metadata.name}"
    where: >-
      size(valueOr(cause.endpoints, [])) == 0 ? valueOr(metadata.ownerReferences, []).exists(o, valueOr(o.controller, false)) :
      (size(valueOr(cause.ports, [])) > 0 || !variables.targetPorts.exists(p, type(p) == string)) &&
      (cause.endpoints.exists(e, valueOr(e.conditions.ready, true)) || now - duration('2m') <
      timestamp(valueOr(cause.metadata.annotations['endpoints.kubernetes.io/last-change-trigger-time'],
      valueOr(cause.metadata.creationTimestamp, '1970-01-01T00:00:00Z'))))
    message: >-
      'no ready endpoint: it selects no Pod that is ready' + (size(variables.targetPorts) > 0 &&
      variables.targetPorts.all(p, type(p) == string) ? ' and has a port named ' + variables.targetPorts.join(' or ') : '')
    effect: Warn
  # Every workload of one kind that it selects wants no Pods. That is asked once, at the first that is found.
  - &scaledToZero
    apiVersion: apps/v1
    kind: StatefulSet
    when: variables.expectsPods
    where: >-
      cause.metadata.name == found[0].metadata.name && [found.filter(w,
      spec.selector.all(k, k == 'statefulset.kubernetes.io/pod-name' ? spec.selector[k].startsWith(w.metadata.name + '-') :
      k in valueOr(w.spec.template.metadata.labels, {}) && w.spec.template.metadata.labels[k] == spec.selector[k]))].exists(selected,
      size(selected) > 0 && selected.all(w, valueOr(w.spec.replicas, valueOr(w.status.desiredNumberScheduled, 1)) == 0))
    effect: Excuse
  - {<<: *scaledToZero, kind: DaemonSet}
  # Deployments are too many to search for each Service, so they are found by their own labels or by their ReplicaSets,
  # which have the template's. One that a rollout emptied still records how many Pods its Deployment wanted.
  - {<<: *scaledToZero, kind: Deployment, selector: spec.selector}
  - <<: *scaledToZero
    kind: ReplicaSet
    selector: spec.selector
    where: >-
      valueOr(cause.metadata.annotations['deployment.kubernetes.io/desired-replicas'], '0') == '0' &&
      found.all(w, valueOr(w.spec.replicas, 1) == 0)
  # A Pod that is starting, and has met no error so far. One that cannot mount a volume never shows any.
  - apiVersion: v1
    kind: Pod
    when: variables.expectsPods
    selector: spec.selector
    where: >-
      valueOr(cause.metadata.deletionTimestamp, '') == '' && !anyGeneration(isFalse(cause.status.conditions, 'PodScheduled')) &&
      (valueOr(cause.status.phase, '') == 'Pending' && now - duration('10m') < timestamp(valueOr(cause.metadata.creationTimestamp, string(now))) ||
      valueOr(cause.status.phase, '') == 'Running' && valueOr(cause.status.containerStatuses, []).exists(c, !valueOr(c.started, true))) &&
      (valueOr(cause.status.initContainerStatuses, []) + valueOr(cause.status.containerStatuses, [])).all(c,
      valueOr(c.restartCount, 0) == 0 && valueOr(c.state.terminated.exitCode, 0) == 0 &&
      valueOr(c.state.waiting.reason, '') in ['', 'ContainerCreating', 'PodInitializing'])
    effect: Excuse

# A new Node is not ready until its network plugin runs. A cordoned one still serves its Pods.
# Audit old-error: the kubelet rewrites each pressure with every heartbeat, and evicts Pods under it although it is Ready
- apiVersion: v1
  kind: Node
  lifecycle: true
  variables:
  - name: trouble
    expression: >-
      (reasonOf('Ready') != '' && !isTrue('Ready') || isFalse('Ready') ? ['Ready'] : []) +
      ['NetworkUnavailable', 'DiskPressure', 'MemoryPressure', 'PIDPressure'].filter(t, isTrue(t))
  # celhealth:ignore failed-not-current because Unknown means that the kubelet has gone silent
  failed: size(variables.trouble) > 0
  grace: {period: 5m, since: "sinceOf(variables.trouble[0])"}
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: >-
    size(variables.trouble) > 0 ? variables.trouble.map(t, (t == 'Ready' ? 'not ready' : t) +
    (messageOf(t) == '' ? '' : ': ' + messageOf(t))).join('; ') :
    !isTrue('Ready') ? 'the kubelet has not reported yet' : valueOr(spec.unschedulable, false) ? 'ready, and cordoned' : 'ready'

# While a Namespace is being deleted, the message quotes what remains in it.
# Audit lasts: the phase is Terminating only with a deletionTimestamp, which gives the status Terminating
- apiVersion: v1
  kind: Namespace
  lifecycle: true
  current: valueOr(status.phase, 'Active') == 'Active'
  message: valueOr(status.phase, 'Active')
