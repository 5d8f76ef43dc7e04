# Rancher Fleet. rancher/fleet 3b2c622c: pkg/apis/fleet.cattle.io/v1alpha1, internal/cmd/controller (reconciler,
# summary/summary.go, status/status.go, gitops/reconciler, helmops/reconciler) and internal/cmd/agent (controller,
# deployer/monitor).
# Basis: source
#
# Fleet retries every error. A condition's lastUpdateTime moves whenever its message changes, so an error is at least
# that old.

# Ready=False with reason Error is how every rollout looks, so it is a failure only if the agent also marks an object as
# in error.
# Audit old-error: each successful deployment clears Installed, and until then ready describes the release before
- apiVersion: fleet.cattle.io/v1alpha1
  kind: BundleDeployment
  lifecycle: true
  variables:
  - {name: wanted, expression: "valueOr(spec.deploymentID, '')"}
  - {name: applied, expression: "valueOr(status.appliedDeploymentID, '') == variables.wanted"}
  - {name: newerStaged, expression: "valueOr(spec.stagedDeploymentID, variables.wanted) != variables.wanted"}
  - {name: ready, expression: "valueOr(status.ready, false) && valueOr(status.nonModified, false)"}
  - {name: objectInError, expression: "valueOr(status.nonReadyStatus, []).exists(o, valueOr(o.summary.error, false))"}
  # Waiting for a dependency is reported as Deployed=False. Installed and Monitored belong to the applied ID.
  - name: failing
    expression: >-
      isFalse('Deployed') && !messageOf('Deployed').contains('dependent bundle(s) are not ready') ? 'Deployed'
      : !variables.applied ? '' : isFalse('Installed') ? 'Installed' : isFalse('Monitored') ? 'Monitored'
      : isFalse('Ready') && variables.objectInError ? 'Ready' : ''
  suspended:
    when: valueOr(spec.paused, false) || valueOr(spec.offSchedule, false)
    status: Keep
  failed: variables.failing != ''
  grace: &window
    period: 3m
    since: >-
      (valueOr(status.conditions, []).filter(c, valueOr(c.type, '') == variables.failing).map(c, valueOr(c.lastUpdateTime, '')) + [''])[0]
  deadline: {after: 12h}
  current: variables.wanted != '' && variables.applied && !variables.newerStaged && variables.ready && !isFalse('Deployed')
  message: >-
    [valueOr(spec.paused, false) ? 'spec.paused is true'
     : valueOr(spec.offSchedule, false) ? 'outside the schedule of its cluster'
     : isFalse('Deployed') ? messageOf('Deployed')
     : !variables.applied ? 'the agent has not applied this version yet'
     : variables.failing != '' ? messageOf(variables.failing)
     : isFalse('Ready') ? messageOf('Ready')
     : variables.newerStaged ? 'a newer version is staged'
     : variables.ready ? 'deployed, ready and unmodified' : '',
     'not deployed, ready and unmodified'].filter(m, m != '')[0]

# The kinds below roll deployments up. While one is paused it keeps counting them.
#
# Fleet calls 0 of 0 deployments ready. Here it is InProgress: that is how these kinds look before their deployments
# exist, and when no cluster matches. Nothing tells that a Cluster's agent has stopped checking in.
# Audit lasts: it may wait for a cluster to be registered, to come back online, or to reach its schedule
# Audit undated: an error in the summary has no time without Ready, which Fleet writes with it
# Audit old-error: each success clears its own condition, and until then the deployments may be those of an old commit
- &rollUp
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Bundle
  lifecycle: true
  # A controller keeps the old observedGeneration when it fails, so the built-in check would hide its error.
  ignoreObservedGeneration: true
  variables:
  - name: observed
    expression: "!has(metadata.generation) || valueOr(status.observedGeneration, metadata.generation) == metadata.generation"
  - {name: ready, expression: "valueOr(status.summary.ready, 0)"}
  - {name: wanted, expression: "valueOr(status.summary.desiredReady, 0)"}
  # Only a poll clears the errors of a poll, so a HelmOp keeps them when polling is switched off or its version pinned.
  - name: pollingOff
    expression: >-
      kind == 'HelmOp' && (valueOr(spec.pollingInterval, '0s') == '0s' ||
      valueOr(spec.helm.version, '').matches('^[0-9]+[.][0-9]+[.][0-9]+([-+][^ ]+)?$'))
  # A controller's own error takes the place of Ready's usual "NotReady(1) [...]".
  - name: refusals
    expression: >-
      ['Accepted', 'GitPolling', 'Processed'].filter(t, isFalse(t)) + ['Polled'].filter(t, isFalse(t) && !variables.pollingOff) +
      (isFalse('Ready') && reasonOf('Ready') == 'Error' && !messageOf('Ready').contains(') [') ? ['Ready'] : [])
  # ErrApplied also covers deployments that only wait for a dependency.
  - name: errApplied
    expression: >-
      valueOr(status.summary.errApplied, 0) > size(valueOr(status.summary.nonReadyResources, []).filter(r,
      valueOr(r.message, '').contains('dependent bundle(s) are not ready')))
  - name: objectInError
    expression: >-
      valueOr(status.summary.nonReadyResources, []).exists(r, valueOr(r.bundleState, '') == 'NotReady' &&
      valueOr(r.nonReadyStatus, []).exists(o, valueOr(o.summary.error, false)))
  # The Git job and the deployments may be those of an earlier spec.
  - name: failing
    expression: >-
      size(variables.refusals) > 0 ? variables.refusals[0]
      : !variables.observed ? '' : isTrue('Stalled') && !variables.pollingOff ? 'Stalled'
      : variables.errApplied || variables.objectInError ? 'Ready' : ''
  - name: awaited
    expression: >-
      kind == 'GitRepo' && valueOr(status.gitJobStatus, '') != 'Current' ? 'the Git job has not finished'
      : kind == 'Cluster' && valueOr(status.agent.lastSeen, '') == '' ? 'the agent has not checked in'
      : variables.wanted == 0 ? 'no deployments yet, or no cluster is targeted' : ''
  suspended:
    when: valueOr(spec.paused, false) && !isTrue('Ready')
  failed: variables.failing != ''
  grace: *window
  current: variables.observed && variables.awaited == '' && isTrue('Ready') && variables.ready == variables.wanted
  message: >-
    messageOf(variables.failing) != '' ? messageOf(variables.failing)
    : !variables.observed ? 'waiting for Fleet to process generation ' + string(metadata.generation)
    : isFalse('Ready') && messageOf('Ready') != '' ? messageOf('Ready')
    : variables.awaited != '' ? variables.awaited
    : string(variables.ready) + ' of ' + string(variables.wanted) + ' deployments ready'
- {<<: *rollUp, kind: Cluster}
- {<<: *rollUp, kind: HelmOp}
- <<: *rollUp
  kind: GitRepo
  causes:
  - {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle, selector: "{'fleet.cattle.io/repo-name': metadata.name}"}
