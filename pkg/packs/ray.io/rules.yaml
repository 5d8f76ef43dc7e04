# KubeRay: github.com/ray-project/kuberay at feeaf72fa, ray-operator/apis/ray/v1 and ray-operator/controllers/ray.
# Basis: source
#
# A new generation alone does not make the operator write a status, so observedGeneration can lag for good.

# The state stays ready once it has been, so the head and the workers are checked too. Older releases have no conditions.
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
  suspended: {when: "valueOr(spec.suspend, false)", status: InProgress}
  failed: variables.state == 'failed' || isTrue('ReplicaFailure') || reasonOf('HeadPodReady').matches('BackOff|^Err')
  grace: {period: 5m, since: "isTrue('ReplicaFailure') ? sinceOf('ReplicaFailure') : ''"}
  current: >-
    (variables.state == 'ready' || isTrue('RayClusterProvisioned')) && !isFalse('HeadPodReady')
    && variables.workers >= variables.desired
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}
  message: >-
    valueOr(spec.suspend, false) ? 'suspended'
    : isTrue('ReplicaFailure')
    ? [messageOf('ReplicaFailure'), reasonOf('ReplicaFailure'), 'a Pod cannot be made'].filter(s, s != '')[0]
    : variables.state == 'failed' ? [valueOr(status.reason, ''), 'failed'].filter(s, s != '')[0]
    : isFalse('HeadPodReady') ? 'head: ' +
    [messageOf('HeadPodReady'), reasonOf('HeadPodReady'), 'not ready'].filter(s, s != '')[0]
    : string(variables.workers) + ' of ' + string(variables.desired) + ' workers are ready'

# While retries remain, a failed job is Retrying. Older releases call any finished job Complete.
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
  - {name: gaveUp, expression: "anyGeneration(reasonOf('Ready')) in ['InitializingTimeout', 'ValidationFailed']"}
  - {name: changing, expression: "anyGeneration(isTrue('UpgradeInProgress') || isTrue('RollbackInProgress'))"}
  - name: serving
    expression: anyGeneration(isTrue('Ready') || !isFalse('Ready') && valueOr(status.serviceStatus, '') == 'Running')
  suspended: {when: "valueOr(spec.suspend, false)", status: InProgress}
  failed: variables.gaveUp || size(variables.errors) > 0
  grace: {period: 3m, unless: "reasonOf('Ready') == 'InitializingTimeout'"}
  current: variables.serving && !variables.changing
  causes:
  - {apiVersion: ray.io/v1, kind: RayCluster, owned: true}
  # A map has no order, so the first name in the alphabet is shown.
  message: >-
    size(variables.errors) > 0 ? 'the application ' +
    variables.errors[0].filter(a, variables.errors[0].all(b, a <= b))[0] + ' is unhealthy or failed to deploy'
    : variables.changing ? 'moving to another cluster'
    : variables.serving ? 'serving'
    : [anyGeneration(messageOf('Ready')), 'not serving yet'].filter(s, s != '')[0]
