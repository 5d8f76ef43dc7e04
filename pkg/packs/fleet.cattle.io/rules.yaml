# Rancher Fleet. Source: rancher/fleet, pkg/apis/fleet.cattle.io/v1alpha1,
# internal/cmd/controller (summary/summary.go, status/status.go, gitops/reconciler,
# helmops/reconciler) and internal/cmd/agent (controller, deployer/monitor).
#
# Fleet retries every error, and moves a condition's time whenever its message
# changes, so no grace has a since.

# Ready=False with reason Error is how every rollout looks, so it is no failure.
- apiVersion: fleet.cattle.io/v1alpha1
  kind: BundleDeployment
  lifecycle: true
  suspended:
    when: valueOr(spec.paused, false)
  # Waiting for a dependency is reported as Deployed=False. Installed belongs to
  # the applied ID, and is stale once the spec has another.
  failed: >-
    isFalse('Deployed') && !messageOf('Deployed').contains('dependent bundle(s) are not ready') ||
    valueOr(status.appliedDeploymentID, '') == valueOr(spec.deploymentID, '') && (isFalse('Installed') || isFalse('Monitored'))
  grace: {period: 5m}
  current: >-
    valueOr(spec.deploymentID, '') != '' && valueOr(status.appliedDeploymentID, '') == spec.deploymentID &&
    valueOr(spec.stagedDeploymentID, spec.deploymentID) == spec.deploymentID &&
    valueOr(status.ready, false) && valueOr(status.nonModified, false) && !isFalse('Deployed')
  message: >-
    valueOr(spec.paused, false) ? 'spec.paused is true' :
    isFalse('Deployed') ? messageOf('Deployed') :
    valueOr(status.appliedDeploymentID, '') != valueOr(spec.deploymentID, '') ? 'the agent has not applied this version yet' :
    isFalse('Installed') ? messageOf('Installed') : isFalse('Monitored') ? messageOf('Monitored') :
    isFalse('Ready') ? messageOf('Ready') :
    valueOr(spec.stagedDeploymentID, spec.deploymentID) != spec.deploymentID ? 'a newer version is staged' :
    valueOr(status.ready, false) && valueOr(status.nonModified, false) ? 'deployed, ready and unmodified' : ''

# The kinds below roll deployments up. While one is paused it keeps counting them.
# ErrApplied covers deployments that only wait for a dependency. A controller's
# own error takes the place of Ready's usual "NotReady(1) [...]".
#
# Fleet calls 0 of 0 deployments ready. Here it is InProgress: that is how these
# kinds look before their deployments exist, and when no cluster matches.
- &rollUp
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Bundle
  lifecycle: true
  suspended:
    when: valueOr(spec.paused, false) && !isTrue('Ready')
  failed: >-
    ['Accepted', 'GitPolling', 'Polled', 'Processed'].exists(t, isFalse(t)) || isTrue('Stalled') ||
    isFalse('Ready') && reasonOf('Ready') == 'Error' && !messageOf('Ready').contains(') [') ||
    valueOr(status.summary.errApplied, 0) > size(valueOr(status.summary.nonReadyResources, []).filter(r,
    valueOr(r.message, '').contains('dependent bundle(s) are not ready')))
  grace: {period: 5m}
  current: >-
    isTrue('Ready') && valueOr(status.summary.ready, 0) == valueOr(status.summary.desiredReady, 0) && valueOr(status.summary.ready, 0) > 0
  message: >-
    (['Accepted', 'GitPolling', 'Polled', 'Processed'].filter(t, isFalse(t)).map(t, messageOf(t)) +
    (isTrue('Stalled') ? [messageOf('Stalled')] : []) + (isFalse('Ready') ? [messageOf('Ready')] : []) +
    [kind == 'GitRepo' && valueOr(status.gitJobStatus, '') != 'Current' ? 'the Git job has not finished' :
    kind == 'Cluster' && valueOr(status.agent.lastSeen, '') == '' ? 'the agent has not checked in' :
    valueOr(status.summary.desiredReady, 0) == 0 ? 'no deployments yet, or no cluster is targeted' :
    string(valueOr(status.summary.ready, 0)) + ' of ' + string(status.summary.desiredReady) + ' deployments ready'])[0]

- <<: *rollUp
  kind: GitRepo
  current: >-
    isTrue('Ready') && valueOr(status.summary.ready, 0) == valueOr(status.summary.desiredReady, 0) && valueOr(status.summary.ready, 0) > 0 &&
    valueOr(status.gitJobStatus, '') == 'Current'

- <<: *rollUp
  kind: HelmOp

# A rule has no clock, so it cannot tell that an agent has stopped checking in.
- <<: *rollUp
  kind: Cluster
  current: >-
    isTrue('Ready') && valueOr(status.summary.ready, 0) == valueOr(status.summary.desiredReady, 0) && valueOr(status.summary.ready, 0) > 0 &&
    valueOr(status.agent.lastSeen, '') != ''
