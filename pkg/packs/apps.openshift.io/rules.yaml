# OpenShift DeploymentConfig. openshift/openshift-controller-manager 26d20fea: pkg/apps/deploymentconfig.
# Basis: source

- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  lifecycle: true
  variables:
  - {name: paused, expression: "valueOr(spec.paused, false)"}
  - {name: wanted, expression: "valueOr(spec.replicas, 1)"}
  - {name: available, expression: "valueOr(status.availableReplicas, 0)"}
  - {name: rolledOut, expression: "isTrue('Progressing') && reasonOf('Progressing') == 'NewReplicationControllerAvailable'"}
  # A test deployment scales to zero when it is done.
  - {name: scaled, expression: "valueOr(spec.test, false) || variables.available >= variables.wanted"}
  # Progressing keeps its reason when the pods of a finished rollout are lost.
  - {name: down, expression: "variables.rolledOut && isFalse('Available') && variables.available == 0 && !variables.scaled"}
  # Progressing is Unknown until the deployer pod runs. This pack counts that as a fault if it lasts while nothing serves.
  - name: notStarted
    expression: >-
      isFalse('Available') && !variables.paused &&
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Progressing' && valueOr(c.status, '') == 'Unknown')
  - {name: deciding, expression: "isTrue('ReplicaFailure') ? 'ReplicaFailure' : variables.down ? 'Available' : 'Progressing'"}
  # With an empty list of triggers, someone has to start the first rollout.
  - {name: manual, expression: "valueOr(spec.triggers, null) == [] && valueOr(status.latestVersion, 0) == 0"}
  suspended: {when: variables.paused || variables.manual, status: Keep}
  failed: isFalse('Progressing') || isTrue('ReplicaFailure') || variables.notStarted || variables.down
  # The window is the default timeout of a deployment.
  grace:
    period: 10m
    since: sinceOf(variables.deciding)
    unless: reasonOf('Progressing') in ['ProgressDeadlineExceeded', 'RolloutCancelled']
  # A deployer pod may run for 6h by default.
  deadline: {after: 12h}
  # Progressing keeps its reason through scaling, so the count is needed too: Argo CD calls 0 of 3 pods healthy.
  current: variables.scaled && (variables.rolledOut || variables.paused && isTrue('Available'))
  message: >-
    string(variables.available) + ' of ' + string(variables.wanted) + ' pods available' +
    (messageOf(variables.deciding) != '' ? ': ' + messageOf(variables.deciding) : '')
  causes:
  - {apiVersion: v1, kind: Pod, selector: "{'deployment': metadata.name + '-' + string(valueOr(status.latestVersion, 0))}"}
