# OpenKruise. openkruise/kruise 07169cfa: apis/apps/{v1alpha1,v1beta1} and each kind's folder in pkg/controller.
# Basis: source
#
# A workload held by a partition or OnDelete releases its dependants once every pod is available. A paused update is
# unfinished, and waits. A pod that is updated in place takes the new revision's label before its containers restart, so
# pods explain and never fail.

# Audit undated: FailedScale keeps the time of the first error that the CloneSet ever had
# Audit old-error: the controller resets Progressing once every pod is updated and available, or the partition is reached
- apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  lifecycle: true
  variables:
  - &observed {name: observed, expression: "valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 1)"}
  - &wanted {name: wanted, expression: "valueOr(spec.replicas, 1)"}
  - &updatedReady {name: updatedReady, expression: "valueOr(status.updatedReadyReplicas, 0)"}
  - &available {name: available, expression: "valueOr(status.availableReplicas, valueOr(status.updatedAvailableReplicas, 0))"}
  - {name: timedOut, expression: "reasonOf('Progressing') == 'ProgressDeadlineExceeded'"}
  # v1beta1 moved paused and partition under rollingUpdate.
  - {name: strategy, expression: "valueOr(spec.updateStrategy.rollingUpdate, valueOr(spec.updateStrategy, {}))"}
  # An expectedUpdatedReplicas of 0 is omitted.
  - name: held
    expression: >-
      variables.observed && variables.available >= variables.wanted &&
      (valueOr(spec.updateStrategy.type, '') == 'OnDelete' ||
       !(string(valueOr(variables.strategy.partition, 0)) in ['0', '0%']) &&
       variables.updatedReady >= valueOr(status.expectedUpdatedReplicas, 0))
  - &rolledOut
    name: rolledOut
    expression: >-
      variables.observed && variables.available >= variables.wanted &&
      variables.updatedReady >= variables.wanted && variables.updatedReady >= valueOr(status.replicas, 0)
  - &paused
    name: paused
    expression: valueOr(spec.updateStrategy.rollingUpdate.paused, false) || valueOr(spec.updateStrategy.paused, false)
  suspended: {when: variables.held || variables.paused && !variables.rolledOut, status: Keep}
  # The controller never clears FailedScale or FailedUpdate, nor moves their times. So the first counts only while pods
  # are wanting outside an update, which is also how a later scale-up looks: hence the long window. A stuck update is
  # left to progressDeadlineSeconds.
  failed: >-
    variables.timedOut ||
    isTrue('FailedScale') && variables.updatedReady < variables.wanted &&
    valueOr(status.currentRevision, '') == valueOr(status.updateRevision, '')
  # ProgressDeadlineExceeded outlives an edit or a rollback, until every pod is available.
  grace:
    period: 10m
    since: "variables.timedOut ? sinceOf('Progressing') : ''"
    unless: variables.timedOut && valueOr(metadata.generation, 1) == 1
  deadline: {after: 3h}
  current: variables.rolledOut || variables.held
  message: &progress >-
    string(variables.updatedReady) + ' of ' + string(variables.wanted) + ' pods updated and ready' +
    (variables.updatedReady >= variables.wanted ? ''
     : variables.paused ? '; updates are paused'
     : isFalse('Progressing') ? ': ' + messageOf('Progressing')
     : ['FailedScale', 'FailedUpdate', 'FailedCreatePod', 'FailedUpdatePod'].filter(t, isTrue(t))
       .map(t, '; last error: ' + messageOf(t)).join(''))
  # The label holds the revision's name, or only the hash at its end.
  causes: &currentPods
  - apiVersion: v1
    kind: Pod
    owned: true
    where: >-
      valueOr(status.updateRevision, valueOr(status.daemonSetHash, ''))
      .endsWith(valueOr(cause.metadata.labels['controller-revision-hash'], ''))

- apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  lifecycle: true
  variables:
  - *observed
  - *wanted
  - *updatedReady
  - *available
  - {name: partition, expression: "valueOr(spec.updateStrategy.rollingUpdate.partition, 0)"}
  - name: failing
    expression: "isTrue('FailedCreatePod') ? 'FailedCreatePod' : isTrue('FailedUpdatePod') ? 'FailedUpdatePod' : ''"
  - name: held
    expression: >-
      variables.observed && variables.available >= variables.wanted &&
      (valueOr(spec.updateStrategy.type, '') == 'OnDelete' ||
       variables.partition > 0 && variables.updatedReady >= variables.wanted - variables.partition)
  - *rolledOut
  - *paused
  suspended: {when: variables.held || variables.paused && !variables.rolledOut, status: Keep}
  failed: variables.failing != '' && variables.updatedReady < variables.wanted
  grace: {period: 3m, since: sinceOf(variables.failing)}
  deadline: {after: 3h}
  current: variables.rolledOut || variables.held
  message: *progress
  causes: *currentPods

# Two departures from Argo CD. The status cannot tell a broken pod from a starting one, so only the deadline fails it.
# And a DaemonSet that matches no node has finished: it is Current, as a built-in one is.
- apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  lifecycle: true
  variables:
  - *observed
  - {name: wanted, expression: "valueOr(status.desiredNumberScheduled, 1)"}
  - {name: updated, expression: "valueOr(status.updatedNumberScheduled, 0)"}
  - {name: available, expression: "valueOr(status.numberAvailable, 0)"}
  - {name: partition, expression: "string(valueOr(spec.updateStrategy.rollingUpdate.partition, 0))"}
  # How many pods the partition, a number or a percentage, keeps at their old revision.
  - &heldBack
    name: heldBack
    expression: >-
      !variables.partition.matches('^[0-9]{1,9}%?$') ? 0
      : variables.partition.endsWith('%') ? (int(variables.partition.replace('%', '')) * variables.wanted + 99) / 100
      : int(variables.partition)
  - name: held
    expression: >-
      variables.observed && variables.available >= variables.wanted &&
      (valueOr(spec.updateStrategy.type, '') == 'OnDelete' ||
       variables.heldBack > 0 && variables.updated >= variables.wanted - variables.heldBack)
  - name: rolledOut
    expression: variables.observed && variables.updated >= variables.wanted && variables.available >= variables.wanted
  - *paused
  suspended: {when: variables.held || variables.paused && !variables.rolledOut, status: Keep}
  deadline: {after: 12h}
  current: variables.rolledOut || variables.held
  message: >-
    string(variables.updated) + ' of ' + string(variables.wanted) + ' pods updated, ' + string(variables.available) + ' available' +
    (variables.paused ? '; updates are paused' : '')
  causes: *currentPods

# The pods belong to other workloads, so one that is not ready holds a SidecarSet back until the deadline.
- apiVersion: apps.kruise.io/v1alpha1
  kind: SidecarSet
  lifecycle: true
  variables:
  - *observed
  - {name: wanted, expression: "valueOr(status.matchedPods, 0)"}
  - {name: updatedReady, expression: "valueOr(status.updatedReadyPods, 0)"}
  - {name: partition, expression: "string(valueOr(spec.updateStrategy.partition, 0))"}
  - *heldBack
  # A selector updates some of the pods, and the status does not say how many.
  - name: held
    expression: >-
      variables.observed && variables.updatedReady < variables.wanted && valueOr(status.readyPods, 0) >= variables.wanted &&
      (valueOr(spec.updateStrategy.type, '') == 'NotUpdate' ||
       valueOr(spec.updateStrategy.selector, null) != null && variables.updatedReady > 0 ||
       variables.updatedReady >= variables.wanted - variables.heldBack)
  - name: rolledOut
    expression: variables.observed && variables.updatedReady >= variables.wanted
  - *paused
  suspended: {when: variables.held || variables.paused && !variables.rolledOut, status: Keep}
  deadline: {after: 12h}
  current: variables.rolledOut || variables.held
  message: >-
    string(variables.updatedReady) + ' of ' + string(variables.wanted) + ' matched pods updated and ready' +
    (variables.paused ? '; updates are paused' : '')

# Audit old-error: the counts can be met without the subset that could not be made or updated; a success resets each condition
- apiVersion: apps.kruise.io/v1alpha1
  kind: UnitedDeployment
  lifecycle: true
  variables:
  - *observed
  - *updatedReady
  # Without spec.replicas, the subsets give the size.
  - {name: wanted, expression: "valueOr(spec.replicas, valueOr(status.replicas, 0))"}
  - {name: partitions, expression: "valueOr(spec.updateStrategy.manualUpdate.partitions, {})"}
  - name: failing
    expression: >-
      isFalse('SubsetProvisioned') ? 'SubsetProvisioned' : isFalse('SubsetUpdated') ? 'SubsetUpdated'
      : isTrue('SubsetFailure') ? 'SubsetFailure' : ''
  # The status does not say how many pods the partitions let through, so some must have been.
  suspended:
    when: >-
      variables.observed && variables.partitions.exists(subset, variables.partitions[subset] > 0) &&
      valueOr(status.readyReplicas, 0) >= variables.wanted && variables.updatedReady > 0
    status: Current
  failed: variables.failing != ''
  grace: {period: 3m, since: sinceOf(variables.failing)}
  deadline: {after: 3h}
  current: variables.observed && variables.updatedReady >= variables.wanted && variables.updatedReady >= valueOr(status.replicas, 0)
  message: >-
    string(variables.updatedReady) + ' of ' + string(variables.wanted) + ' pods updated and ready' +
    (variables.failing != '' ? ': ' + messageOf(variables.failing) : '')
  causes:
  - {apiVersion: v1, kind: Pod, selector: spec.selector}

# With failurePolicy Continue a job completes despite failed pods. With completionPolicy Never it stays running.
# Audit lasts: a run may take days
# Audit serving: its Pods run to completion, and serve nothing
# Audit old-error: completed is final, and the count of failed Pods is that of the same run
- apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  lifecycle: true
  variables:
  - &phase {name: phase, expression: "valueOr(status.phase, '')"}
  - &desired {name: wanted, expression: "valueOr(status.desired, 0)"}
  - &succeeded {name: succeeded, expression: "valueOr(status.succeeded, 0)"}
  - &failures {name: failures, expression: "valueOr(status.failed, 0)"}
  - &endless {name: endless, expression: "valueOr(spec.completionPolicy.type, '') == 'Never'"}
  suspended: {when: "variables.phase == 'paused'", status: InProgress}
  failed: variables.phase == 'failed' || variables.phase == 'completed' && variables.failures > 0
  current: variables.phase == 'completed' || variables.endless && variables.wanted > 0 && variables.succeeded >= variables.wanted
  message: >-
    isTrue('Failed') && messageOf('Failed') != '' ? messageOf('Failed')
    : string(variables.succeeded) + ' of ' + string(variables.wanted) + ' pods succeeded, ' + string(variables.failures) + ' failed'
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}

# The controller writes type when it first sees the schedule, and lastScheduleTime only from a job that exists.
# So a missing lastScheduleTime is no fault, although Argo CD calls it degraded.
# Audit lasts: a run may take days
- apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  lifecycle: true
  variables:
  - {name: seen, expression: "valueOr(status.type, '') != ''"}
  - {name: running, expression: "valueOr(status.active, []).map(job, valueOr(job.name, 'a job'))"}
  suspended: {when: 'valueOr(spec.paused, false)', status: Current}
  current: variables.seen && size(variables.running) == 0
  message: >-
    valueOr(spec.paused, false) ? 'the schedule is paused'
    : size(variables.running) > 0 ? 'running ' + variables.running.join(', ')
    : variables.seen ? 'waiting for the next run' : 'waiting for the controller'

# A node counts as failed only after its own retries. With completionPolicy Never a job has no completionTime.
# Audit lasts: a job pulls on as few nodes at a time as its spec says, however many there are
# Audit old-error: a job finishes whether or not its pulls succeed, and the counts are those of the same run
- &pull
  apiVersion: apps.kruise.io/v1alpha1
  kind: ImagePullJob
  lifecycle: true
  variables:
  - *desired
  - *succeeded
  - *endless
  - name: finished
    expression: >-
      valueOr(status.completionTime, '') != '' ||
      variables.endless && valueOr(status.startTime, '') != '' &&
      valueOr(status.completed, variables.succeeded + valueOr(status.failed, 0)) >= variables.wanted
  failed: variables.finished && variables.succeeded < variables.wanted
  current: variables.finished
  message: >-
    'pulled on ' + string(variables.succeeded) + ' of ' + string(variables.wanted) + ' nodes' +
    (size(valueOr(status.failedNodes, [])) > 0 ? '; failed on ' + status.failedNodes.join(', ') : '')
- <<: *pull
  kind: ImageListPullJob
  message: >-
    'pulled ' + string(variables.succeeded) + ' of ' + string(variables.wanted) + ' images' +
    valueOr(status.failedImageStatuses, []).map(image, '; failed: ' + valueOr(image.name, 'an image')).join('')

# Audit lasts: its containers run for as long as they like
- apiVersion: apps.kruise.io/v1alpha1
  kind: EphemeralJob
  lifecycle: true
  variables: [*phase, *succeeded, *failures]
  suspended: {when: "variables.phase == 'Paused'", status: InProgress}
  failed: variables.phase in ['Failed', 'Error']
  current: variables.phase == 'Succeeded'
  message: >-
    (variables.phase == '' ? 'not started' : variables.phase) + ': ' + string(valueOr(status.match, 0)) + ' pods matched, ' +
    string(variables.succeeded) + ' succeeded, ' + string(variables.failures) + ' failed'

# A request is Completed whatever its outcome, and has a message only if it was cut short.
# Audit old-error: Completed is final, and the errors are those of the same request
- apiVersion: apps.kruise.io/v1alpha1
  kind: ContainerRecreateRequest
  lifecycle: true
  variables:
  - *phase
  - name: errors
    expression: >-
      (valueOr(status.message, '') != '' ? [status.message] : []) +
      valueOr(status.containerRecreateStates, []).filter(c, valueOr(c.phase, '') == 'Failed')
      .map(c, valueOr(c.name, 'a container') + ': ' + valueOr(c.message, 'failed'))
  failed: variables.phase == 'Completed' && size(variables.errors) > 0
  deadline: {after: 3h}
  current: variables.phase == 'Completed'
  message: "size(variables.errors) > 0 ? variables.errors.join('; ') : variables.phase == '' ? 'not started' : variables.phase"

# Every condition names a kind of error, with its text in reason. A namespace that is missing may be about to be applied.
- apiVersion: apps.kruise.io/v1alpha1
  kind: ResourceDistribution
  lifecycle: true
  variables:
  - *observed
  - *desired
  - *succeeded
  - {name: errors, expression: "valueOr(status.conditions, []).filter(c, valueOr(c.status, '') == 'True')"}
  failed: size(variables.errors) > 0
  grace: {period: 2m, since: "variables.errors[0].lastTransitionTime"}
  deadline: {after: 1h}
  current: variables.observed && variables.succeeded >= variables.wanted
  message: >-
    'in ' + string(variables.succeeded) + ' of ' + string(variables.wanted) + ' namespaces' +
    variables.errors.map(c, '; ' + valueOr(c.type, 'error') + ': ' + valueOr(c.reason, '')).join('')
