# GitOps Promoter. argoproj-labs/gitops-promoter: api/v1alpha1, internal/types/conditions/conditions.go,
# internal/utils/utils.go and internal/controller/argocdcommitstatus_controller.go.

# Ready says only that the last reconciliation worked; errors are retried. Its status is read as text, so that
# an unquoted True in a file counts.
- &ready
  apiVersion: promoter.argoproj.io/v1alpha1
  kind: GitRepository
  lifecycle: true
  failed: isFalse('Ready')
  grace: &grace
    period: 5m
    since: "isFalse('Ready') ? sinceOf('Ready') : ''"
  current: >-
    valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' &&
      string(valueOr(c.status, '')) in ['True', 'true'] &&
      valueOr(c.observedGeneration, 0) >= valueOr(metadata.generation, 0))
  message: >-
    isFalse('Ready') ? messageOf('Ready')
    : !isTrue('Ready') && reasonOf('Ready') == '' ? 'the controller has not reported on this generation'
    : messageOf('Ready')
- <<: *ready
  kind: ScmProvider
- <<: *ready
  kind: ClusterScmProvider
- <<: *ready
  kind: PullRequest

# The kinds below have a result of their own, which is read once Ready is known for this generation.
- &result
  apiVersion: promoter.argoproj.io/v1alpha1
  kind: CommitStatus
  lifecycle: true
  inProgress: >-
    !valueOr(status.conditions, []).exists(c, valueOr(c.type, '') == 'Ready' &&
      string(valueOr(c.status, '')) in ['True', 'true', 'False'] &&
      valueOr(c.observedGeneration, 0) >= valueOr(metadata.generation, 0))
  failed: isFalse('Ready') || valueOr(status.phase, '') == 'failure'
  grace: *grace
  current: valueOr(status.phase, '') == 'success'
  message: >-
    isFalse('Ready') ? messageOf('Ready')
    : !isTrue('Ready') && reasonOf('Ready') == '' ? 'the controller has not reported on this generation'
    : 'the commit status is ' + status.phase

# A gate that applies to no environment has nothing to wait for.
- &gate
  <<: *result
  kind: GitCommitStatus
  failed: >-
    isFalse('Ready') ||
    (valueOr(status.environments, []) + valueOr(status.promotionStrategyContext.phasePerBranch, []))
    .exists(e, valueOr(e.phase, '') == 'failure')
  current: >-
    !(valueOr(status.environments, []) + valueOr(status.promotionStrategyContext.phasePerBranch, []))
    .exists(e, valueOr(e.phase, '') != 'success')
  message: >-
    isFalse('Ready') ? messageOf('Ready')
    : !isTrue('Ready') && reasonOf('Ready') == '' ? 'the controller has not reported on this generation'
    : (valueOr(status.environments, []) + valueOr(status.promotionStrategyContext.phasePerBranch, []))
      .map(e, e.branch + ': ' + e.phase).join(', ')
- <<: *gate
  kind: TimedCommitStatus
- <<: *gate
  kind: WebRequestCommitStatus

# With no Application selected the gate never reports, and promotion stops.
- <<: *result
  kind: ArgoCDCommitStatus
  failed: >-
    isFalse('Ready') || size(valueOr(status.applicationsSelected, [])) == 0 ||
    status.applicationsSelected.exists(a, valueOr(a.phase, '') == 'failure')
  current: >-
    size(valueOr(status.applicationsSelected, [])) > 0 &&
    status.applicationsSelected.all(a, valueOr(a.phase, '') == 'success')
  message: >-
    isFalse('Ready') ? messageOf('Ready')
    : !isTrue('Ready') && reasonOf('Ready') == '' ? 'the controller has not reported on this generation'
    : size(valueOr(status.applicationsSelected, [])) == 0 ? 'no Application is selected'
    : status.applicationsSelected.map(a, a.name + ': ' + a.phase).join(', ')

- <<: *result
  kind: ChangeTransferPolicy
  failed: isFalse('Ready')
  current: >-
    valueOr(status.active.dry.sha, '') != '' && status.active.dry.sha == valueOr(status.proposed.dry.sha, '')
  message: >-
    isFalse('Ready') ? messageOf('Ready')
    : !isTrue('Ready') && reasonOf('Ready') == '' ? 'the controller has not reported on this generation'
    : 'active commit ' + valueOr(status.active.dry.sha, 'unknown') + ', proposed ' + valueOr(status.proposed.dry.sha, 'unknown')

# Every environment must have merged what is proposed, and all must be hydrated from one commit. A commit that
# changes nothing in an environment moves only its note.
- <<: *result
  kind: PromotionStrategy
  failed: isFalse('Ready')
  current: >-
    size(valueOr(status.environments, [])) > 0 &&
    status.environments.all(e,
      valueOr(e.active.dry.sha, '') != '' && e.active.dry.sha == valueOr(e.proposed.dry.sha, '') &&
      valueOr(e.proposed.note.drySha, e.proposed.dry.sha) ==
      valueOr(status.environments[0].proposed.note.drySha, valueOr(status.environments[0].proposed.dry.sha, '')))
  message: >-
    isFalse('Ready') ? messageOf('Ready')
    : !isTrue('Ready') && reasonOf('Ready') == '' ? 'the controller has not reported on this generation'
    : status.environments.map(e, e.branch + ' is at ' + valueOr(e.active.dry.sha, 'no commit')).join(', ')
