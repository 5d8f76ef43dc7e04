# GitOps Promoter: github.com/argoproj-labs/gitops-promoter at 7456cfed (after v0.36.0), api/v1alpha1,
# internal/types/conditions/conditions.go and internal/utils/utils.go.
# Basis: source

# Ready says only that the last reconciliation worked; errors are retried.
- &ready
  apiVersion: promoter.argoproj.io/v1alpha1
  kind: GitRepository
  lifecycle: true
  variables:
  # The status is read as text, so that an unquoted True in a file counts.
  - &reconciled
    name: reconciled
    expression: >-
      valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' &&
        string(valueOr(c.status, '')) in ['True', 'true'] && valueOr(c.observedGeneration, 0) >= valueOr(metadata.generation, 0))
  - &problem
    name: problem
    expression: >-
      !isFalse('Ready') ? 'the controller has not reported on this generation'
      : messageOf('Ready') != '' ? messageOf('Ready') : 'the last reconciliation failed'
  failed: isFalse('Ready')
  grace: &window {period: 3m, since: "isFalse('Ready') ? sinceOf('Ready') : ''"}
  deadline: {after: 1h}
  current: variables.reconciled
  message: "variables.reconciled ? 'reconciled' : variables.problem"
- {<<: *ready, kind: ScmProvider}
- {<<: *ready, kind: ClusterScmProvider}
- {<<: *ready, kind: PullRequest}

# The kinds below have a result of their own, which is read once Ready is known for this generation.
# Audit lasts: a commit status is pending for as long as the check that it stands for
# Audit undated: the phase failure has no time
- &result
  apiVersion: promoter.argoproj.io/v1alpha1
  kind: CommitStatus
  lifecycle: true
  variables: [*reconciled, *problem]
  inProgress: "!variables.reconciled && !isFalse('Ready')"
  failed: isFalse('Ready') || valueOr(status.phase, '') == 'failure'
  grace: *window
  current: valueOr(status.phase, '') == 'success'
  message: "variables.reconciled ? 'the commit status is ' + valueOr(status.phase, 'not set') : variables.problem"

# A gate that applies to no environment has nothing to wait for.
# Audit lasts: a gate may be set to stay pending for days
# Audit undated: an environment's phase failure has no time
- &gate
  <<: *result
  kind: GitCommitStatus
  variables:
  - *reconciled
  - *problem
  - name: environments
    expression: valueOr(status.environments, []) + valueOr(status.promotionStrategyContext.phasePerBranch, [])
  failed: isFalse('Ready') || variables.environments.exists(e, valueOr(e.phase, '') == 'failure')
  current: "!variables.environments.exists(e, valueOr(e.phase, '') != 'success')"
  message: >-
    !variables.reconciled ? variables.problem : size(variables.environments) == 0 ? 'the gate applies to no environment'
    : variables.environments.map(e, valueOr(e.branch, 'a branch') + ': ' + valueOr(e.phase, 'pending')).join(', ')
- {<<: *gate, kind: TimedCommitStatus}
- {<<: *gate, kind: WebRequestCommitStatus}

# With no Application selected the gate never reports, and promotion stops.
# Audit lasts: the gate is pending until someone syncs an Application that is synced by hand
# Audit undated: nothing says since when no Application is selected
- <<: *result
  kind: ArgoCDCommitStatus
  variables:
  - *reconciled
  - *problem
  - {name: applications, expression: "valueOr(status.applicationsSelected, [])"}
  - {name: degraded, expression: "variables.applications.filter(a, valueOr(a.phase, '') == 'failure')"}
  failed: isFalse('Ready') || size(variables.applications) == 0 || size(variables.degraded) > 0
  grace:
    <<: *window
    since: >-
      isFalse('Ready') ? sinceOf('Ready') : size(variables.degraded) > 0 ? valueOr(variables.degraded[0].lastTransitionTime, '') : ''
  current: size(variables.applications) > 0 && variables.applications.all(a, valueOr(a.phase, '') == 'success')
  message: >-
    !variables.reconciled ? variables.problem : size(variables.applications) == 0 ? 'no Application is selected'
    : variables.applications.map(a, valueOr(a.name, 'an Application') + ': ' + valueOr(a.phase, 'pending')).join(', ')

# Audit lasts: a promotion waits for its gates, or for someone to merge it
# Audit old-error: each reconcile rewrites Ready, and while it is False the commits in the status may be out of date
- <<: *result
  kind: ChangeTransferPolicy
  failed: isFalse('Ready')
  current: valueOr(status.active.dry.sha, '') != '' && status.active.dry.sha == valueOr(status.proposed.dry.sha, '')
  message: >-
    !variables.reconciled ? variables.problem
    : 'active commit ' + valueOr(status.active.dry.sha, 'unknown') + ', proposed ' + valueOr(status.proposed.dry.sha, 'unknown')

# Every environment must have merged what is proposed, and all must be hydrated from one commit. A commit that
# changes nothing in an environment moves only its note.
# Audit lasts: a promotion waits for its gates, or for someone to merge it
# Audit old-error: each reconcile rewrites Ready, and while it is False the commits in the status may be out of date
- <<: *result
  kind: PromotionStrategy
  variables:
  - *reconciled
  - *problem
  - {name: environments, expression: "valueOr(status.environments, [])"}
  - {name: commits, expression: "variables.environments.map(e, valueOr(e.proposed.note.drySha, valueOr(e.proposed.dry.sha, '')))"}
  failed: isFalse('Ready')
  current: >-
    size(variables.environments) > 0 && variables.commits.all(sha, sha == variables.commits[0]) &&
    variables.environments.all(e, valueOr(e.active.dry.sha, '') != '' && e.active.dry.sha == valueOr(e.proposed.dry.sha, ''))
  message: >-
    !variables.reconciled ? variables.problem : size(variables.environments) == 0 ? 'no environment has reported yet'
    : variables.environments.map(e, valueOr(e.branch, 'a branch') + ' is at ' + valueOr(e.active.dry.sha, 'no commit')).join(', ')
