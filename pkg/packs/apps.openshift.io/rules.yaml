# OpenShift DeploymentConfig. openshift/api: the condition types and reasons of apps/v1; and an excerpt of the
# controller, where it sets Progressing.

- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  lifecycle: true
  suspended:
    when: >-
      valueOr(spec.paused, false) && isTrue('Available') && valueOr(status.availableReplicas, 0) >= valueOr(spec.replicas, 1)
    status: Current
  # Progressing is Unknown until the deployer pod runs. This pack counts that as a fault if it lasts while nothing serves.
  failed: >-
    isFalse('Progressing') || isTrue('ReplicaFailure') ||
    isFalse('Available') && !valueOr(spec.paused, false) &&
    valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Progressing' && valueOr(c.status, '') == 'Unknown')
  grace:
    period: 10m
    since: "sinceOf(isTrue('ReplicaFailure') ? 'ReplicaFailure' : 'Progressing')"
    unless: reasonOf('Progressing') in ['ProgressDeadlineExceeded', 'RolloutCancelled']
  # Progressing keeps its reason through scaling, so the count is needed too: Argo CD calls 0 of 3 pods healthy.
  # A test deployment scales to zero when it is done.
  current: >-
    isTrue('Progressing') && reasonOf('Progressing') == 'NewReplicationControllerAvailable' &&
    (valueOr(spec.test, false) || valueOr(status.availableReplicas, 0) >= valueOr(spec.replicas, 1))
  message: >-
    string(valueOr(status.availableReplicas, 0)) + ' of ' + string(valueOr(spec.replicas, 1)) + ' pods available: ' +
    messageOf(isTrue('ReplicaFailure') ? 'ReplicaFailure' : 'Progressing')
