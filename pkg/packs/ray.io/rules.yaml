# KubeRay: github.com/ray-project/kuberay at feeaf72fa, ray-operator/apis/ray/v1 and ray-operator/controllers/ray.
# Basis: source
#
# A new generation alone does not make the operator write a status, so observedGeneration can lag for good. The
# exception is a RayService that serves, whose Ready carries the generation.

# The state stays ready once it has been, so the head and the workers are checked too. Older releases have no conditions.
# Each reconcile without an error removes ReplicaFailure.
# Audit undated: the error of a head that was never ready has no time: HeadPodReady has been False since the Pod was made
# Audit edit: observedGeneration is saved only with another change of status, so after most edits it lags for good
- apiVersion: ray.io/v1
  kind: RayCluster
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: state, expression: "valueOr(status.state, '')"}
  - name: workers
    expression: >-
      valueOr(status.readyWorkerReplicas, size(valueOr(status.conditions, [])) == 0
      ? valueOr(status.availableWorkerReplicas, 0) : 0)
  - {name: desired, expression: "valueOr(status.desiredWorkerReplicas, 0)"}
  # desiredWorkerReplicas sums up the groups, so one that asks for more than that has not been seen.
  - name: scalingUp
    expression: >-
      valueOr(status.observedGeneration, 0) < valueOr(metadata.generation, 0) && valueOr(spec.workerGroupSpecs, []).exists(g,
      !valueOr(g.suspend, false) && valueOr(g.replicas, 0) > variables.desired && valueOr(g.maxReplicas, g.replicas) > variables.desired)
  # RayClusterProvisioned stays True once every Pod has been ready.
  - {name: headLost, expression: "isTrue('RayClusterProvisioned') && isFalse('HeadPodReady')"}
  - {name: headError, expression: "reasonOf('HeadPodReady').matches('BackOff|^Err')"}
  suspended: {when: "valueOr(spec.suspend, false)", status: InProgress}
  failed: variables.state == 'failed' || isTrue('ReplicaFailure') || variables.headLost || variables.headError
  # A new head may need a node, and its image is large.
  grace:
    period: 10m
    since: >-
      isTrue('ReplicaFailure') ? sinceOf('ReplicaFailure') : variables.headLost ? sinceOf('HeadPodReady')
      : variables.state == 'failed' ? valueOr(status.stateTransitionTimes.failed, '') : ''
  deadline: {after: 12h}
  current: >-
    (variables.state == 'ready' || isTrue('RayClusterProvisioned')) && !isFalse('HeadPodReady')
    && variables.workers >= variables.desired && !variables.scalingUp
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}
  message: >-
    valueOr(spec.suspend, false) ? 'suspended'
    : isTrue('ReplicaFailure')
    ? [messageOf('ReplicaFailure'), reasonOf('ReplicaFailure'), 'a Pod cannot be made'].filter(s, s != '')[0]
    : variables.state == 'failed' ? [valueOr(status.reason, ''), 'failed'].filter(s, s != '')[0]
    : isFalse('HeadPodReady') ? 'head: ' +
    [messageOf('HeadPodReady'), reasonOf('HeadPodReady'), 'not ready'].filter(s, s != '')[0]
    : variables.scalingUp ? 'the operator has not seen the new number of workers yet'
    : string(variables.workers) + ' of ' + string(variables.desired) + ' workers are ready'

# While retries remain, a failed job is Retrying. Older releases call any finished job Complete.
# Audit lasts: a run may take days
- apiVersion: ray.io/v1
  kind: RayJob
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - {name: stage, expression: "[valueOr(status.jobDeploymentStatus, ''), 'New'].filter(s, s != '')[0]"}
  - {name: outcome, expression: "valueOr(status.jobStatus, '')"}
  suspended: {when: "variables.stage in ['Suspending', 'Suspended']", status: InProgress}
  failed: variables.stage.contains('Failed') || variables.stage == 'Complete' && variables.outcome in ['FAILED', 'STOPPED']
  current: variables.outcome == 'SUCCEEDED'
  causes:
  - {apiVersion: ray.io/v1, kind: RayCluster, owned: true}
  message: "[variables.stage, variables.outcome, valueOr(status.message, '')].filter(s, s != '').join(': ')"

# Ready only says that something serves, which during an upgrade is the old cluster.
# Audit undated: an application's status has no time, and Ready can have been False since before a spec was refused
- apiVersion: ray.io/v1
  kind: RayService
  lifecycle: true
  ignoreObservedGeneration: true
  variables:
  - name: errors
    expression: >-
      [valueOr(status.activeServiceStatus.applicationStatuses, {}),
      valueOr(status.pendingServiceStatus.applicationStatuses, {})].map(apps, apps.filter(name, valueOr(apps[name].status,
      '') in ['DEPLOY_FAILED', 'UNHEALTHY'])).filter(names, size(names) > 0)
  - {name: reason, expression: "anyGeneration(reasonOf('Ready'))"}
  # Only a valid spec moves observedGeneration. The reason stays after the edit that mends it, until something serves.
  - name: invalid
    expression: variables.reason == 'ValidationFailed' && valueOr(status.observedGeneration, 0) != valueOr(metadata.generation, 1)
  - {name: timedOut, expression: "variables.reason == 'InitializingTimeout'"}
  - {name: gaveUp, expression: variables.invalid || variables.timedOut}
  - {name: down, expression: "variables.reason == 'ZeroServeEndpoints'"}
  - {name: changing, expression: "anyGeneration(isTrue('UpgradeInProgress') || isTrue('RollbackInProgress'))"}
  - name: serving
    expression: isTrue('Ready') || anyGeneration(!isTrue('Ready') && !isFalse('Ready')) && valueOr(status.serviceStatus, '') == 'Running'
  suspended: {when: "valueOr(spec.suspend, false)", status: InProgress}
  failed: variables.gaveUp || variables.down || size(variables.errors) > 0
  grace:
    period: 5m
    since: "variables.down ? anyGeneration(sinceOf('Ready')) : ''"
    unless: reasonOf('Ready') == 'InitializingTimeout'
  deadline: {after: 12h}
  current: variables.serving && !variables.changing
  causes:
  - {apiVersion: ray.io/v1, kind: RayCluster, owned: true}
  # A map has no order, so the first name in the alphabet is shown.
  message: >-
    size(variables.errors) > 0 ? 'the application ' +
    variables.errors[0].filter(a, variables.errors[0].all(b, a <= b))[0] + ' is unhealthy or failed to deploy'
    : variables.changing ? 'moving to another cluster'
    : variables.serving ? 'serving'
    : anyGeneration(isTrue('Ready')) ? 'the operator has not seen this generation yet'
    : [variables.reason == 'ValidationFailed' && !variables.invalid ? '' : anyGeneration(messageOf('Ready')), 'not serving yet'].filter(s, s != '')[0]
