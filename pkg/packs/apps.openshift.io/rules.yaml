# OpenShift DeploymentConfig. openshift/openshift-controller-manager 26d20fea: pkg/apps/deploymentconfig.
# Basis: source

- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  lifecycle: true
  variables:
  - {name: paused, expression: "valueOr(spec.paused, false)"}
  - {name: wanted, expression: "valueOr(spec.replicas, 1)"}
  - {name: available, expression: "valueOr(status.availableReplicas, 0)"}
  - {name: deciding, expression: "isTrue('ReplicaFailure') ? 'ReplicaFailure' : 'Progressing'"}
  suspended:
    when: variables.paused && isTrue('Available') && variables.available >= variables.wanted
    status: Current
  # Progressing is Unknown until the deployer pod runs. This pack counts that as a fault if it lasts while nothing serves.
  failed: >-
    isFalse('Progressing') || isTrue('ReplicaFailure') ||
    isFalse('Available') && !variables.paused &&
    valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Progressing' && valueOr(c.status, '') == 'Unknown')
  # The window is the default timeout of a deployment.
  grace:
    period: 10m
    since: sinceOf(variables.deciding)
    unless: reasonOf('Progressing') in ['ProgressDeadlineExceeded', 'RolloutCancelled']
  # Progressing keeps its reason through scaling, so the count is needed too: Argo CD calls 0 of 3 pods healthy.
  # A test deployment scales to zero when it is done.
  current: >-
    isTrue('Progressing') && reasonOf('Progressing') == 'NewReplicationControllerAvailable' &&
    (valueOr(spec.test, false) || variables.available >= variables.wanted)
  message: >-
    string(variables.available) + ' of ' + string(variables.wanted) + ' pods available' +
    (messageOf(variables.deciding) != '' ? ': ' + messageOf(variables.deciding) : '')
  causes:
  - {apiVersion: v1, kind: Pod, selector: "{'deployment': metadata.name + '-' + string(valueOr(status.latestVersion, 0))}"}
