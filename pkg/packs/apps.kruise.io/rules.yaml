# OpenKruise. openkruise/kruise: apis/apps/{v1alpha1,v1beta1} and
# pkg/controller/{cloneset,statefulset,broadcastjob,advancedcronjob}.
#
# A workload held by a pause, a partition or OnDelete releases its dependants once every pod is available.

- apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  lifecycle: true
  # v1beta1 moved paused and partition under rollingUpdate. An expectedUpdatedReplicas of 0 is omitted.
  suspended:
    when: >-
      valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 1) &&
      valueOr(status.availableReplicas, 0) >= valueOr(spec.replicas, 1) &&
      (valueOr(spec.updateStrategy.rollingUpdate.paused, valueOr(spec.updateStrategy.paused, false)) ||
       valueOr(spec.updateStrategy.type, '') == 'OnDelete' ||
       !(string(valueOr(spec.updateStrategy.rollingUpdate.partition, valueOr(spec.updateStrategy.partition, 0))) in ['0', '0%']) &&
       valueOr(status.updatedReadyReplicas, 0) >= valueOr(status.expectedUpdatedReplicas, 0))
    status: Current
  # The controller never clears FailedScale or FailedUpdate. So the first counts only while pods are wanting
  # outside an update, and a stuck update is left to progressDeadlineSeconds.
  failed: >-
    reasonOf('Progressing') == 'ProgressDeadlineExceeded' ||
    isTrue('FailedScale') && valueOr(status.updatedReadyReplicas, 0) < valueOr(spec.replicas, 1) &&
    valueOr(status.currentRevision, '') == valueOr(status.updateRevision, '')
  grace: {period: 10m, unless: reasonOf('Progressing') == 'ProgressDeadlineExceeded'}
  current: &rolledOut >-
    valueOr(status.observedGeneration, 0) > 0 &&
    valueOr(status.updatedReadyReplicas, 0) >= valueOr(spec.replicas, 1) &&
    valueOr(status.updatedReadyReplicas, 0) >= valueOr(status.replicas, 0) &&
    valueOr(status.availableReplicas, valueOr(status.updatedAvailableReplicas, 0)) >= valueOr(spec.replicas, 1)
  message: &progress >-
    string(valueOr(status.updatedReadyReplicas, 0)) + ' of ' + string(valueOr(spec.replicas, 1)) + ' pods updated and ready' +
    (valueOr(status.updatedReadyReplicas, 0) >= valueOr(spec.replicas, 1) ? ''
     : isFalse('Progressing') ? ': ' + messageOf('Progressing')
     : ['FailedScale', 'FailedUpdate', 'FailedCreatePod', 'FailedUpdatePod'].filter(t, isTrue(t))
       .map(t, '; last error: ' + messageOf(t)).join(''))

- apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  lifecycle: true
  suspended:
    when: >-
      valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 1) &&
      valueOr(status.availableReplicas, valueOr(status.updatedAvailableReplicas, 0)) >= valueOr(spec.replicas, 1) &&
      (valueOr(spec.updateStrategy.rollingUpdate.paused, false) || valueOr(spec.updateStrategy.type, '') == 'OnDelete' ||
       valueOr(spec.updateStrategy.rollingUpdate.partition, 0) > 0 &&
       valueOr(status.updatedReadyReplicas, 0) >= valueOr(spec.replicas, 1) - spec.updateStrategy.rollingUpdate.partition)
    status: Current
  failed: >-
    (isTrue('FailedCreatePod') || isTrue('FailedUpdatePod')) &&
    valueOr(status.updatedReadyReplicas, 0) < valueOr(spec.replicas, 1)
  grace: {period: 5m}
  current: *rolledOut
  message: *progress

# Two departures from Argo CD. The status cannot tell a broken pod from a starting one, so nothing is Failed.
# And a DaemonSet that matches no node has finished: it is Current, as a built-in one is.
- apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  lifecycle: true
  suspended:
    when: >-
      valueOr(status.observedGeneration, 0) >= valueOr(metadata.generation, 1) &&
      valueOr(status.numberAvailable, 0) >= valueOr(status.desiredNumberScheduled, 1) &&
      (valueOr(spec.updateStrategy.rollingUpdate.paused, false) || valueOr(spec.updateStrategy.type, '') == 'OnDelete' ||
       [string(valueOr(spec.updateStrategy.rollingUpdate.partition, 0))].exists(p, p.matches('^[1-9][0-9]{0,8}%?$') &&
         valueOr(status.desiredNumberScheduled, 1) - valueOr(status.updatedNumberScheduled, 0) <=
         (p.endsWith('%') ? (int(p.replace('%', '')) * valueOr(status.desiredNumberScheduled, 0) + 99) / 100 : int(p))))
    status: Current
  current: >-
    valueOr(status.observedGeneration, 0) > 0 &&
    valueOr(status.updatedNumberScheduled, 0) >= valueOr(status.desiredNumberScheduled, 1) &&
    valueOr(status.numberAvailable, 0) >= valueOr(status.desiredNumberScheduled, 1)
  message: >-
    string(valueOr(status.updatedNumberScheduled, 0)) + ' of ' + string(status.desiredNumberScheduled) +
    ' pods updated, ' + string(valueOr(status.numberAvailable, 0)) + ' available'

# With failurePolicy Continue a job completes despite failed pods. With completionPolicy Never it stays running.
- apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  lifecycle: true
  suspended: {when: "valueOr(status.phase, '') == 'paused'", status: InProgress}
  failed: >-
    valueOr(status.phase, '') == 'failed' || valueOr(status.phase, '') == 'completed' && valueOr(status.failed, 0) > 0
  current: >-
    valueOr(status.phase, '') == 'completed' ||
    valueOr(spec.completionPolicy.type, '') == 'Never' && valueOr(status.desired, 0) > 0 &&
    valueOr(status.succeeded, 0) >= status.desired
  message: >-
    isTrue('Failed') ? messageOf('Failed')
    : string(valueOr(status.succeeded, 0)) + ' of ' + string(status.desired) + ' pods succeeded, ' +
      string(valueOr(status.failed, 0)) + ' failed'

# The controller writes type when it first sees the schedule, and lastScheduleTime only from a job that exists.
# So a missing lastScheduleTime is no fault, although Argo CD calls it degraded.
- apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  lifecycle: true
  suspended: {when: 'valueOr(spec.paused, false)', status: Current}
  current: valueOr(status.type, '') != '' && size(valueOr(status.active, [])) == 0
  message: >-
    valueOr(spec.paused, false) ? 'the schedule is paused'
    : size(valueOr(status.active, [])) > 0 ? 'running ' + status.active.map(j, j.name).join(', ')
    : valueOr(status.type, '') == '' ? 'waiting for the controller' : 'waiting for the next run'
