# Argo Rollouts, Workflows and Events, and ApplicationSet.
# argoproj/argo-rollouts: utils/rollout/rolloututil.go, rollout/{sync,controller}.go, analysis_types.go
# argoproj/argo-workflows: pkg/apis/workflow/v1alpha1, workflow/cron/operator.go
# argoproj/argo-events: pkg/apis/events/v1alpha1, pkg/reconciler
# argoproj/argo-cd: pkg/apis/application/v1alpha1/applicationset_types.go

- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  lifecycle: true
  # observedGeneration is a string (before v0.10 a hash), which Flux's own check skips, so inProgress compares it.
  # A pause holds the wait only while a revision is still to be promoted.
  suspended:
    when: >-
      valueOr(status.phase, '') != 'Degraded' &&
      (size(valueOr(status.pauseConditions, [])) > 0 ||
       valueOr(spec.paused, false) &&
       valueOr(status.stableRS, valueOr(status.canary.stableRS, '')) != valueOr(status.currentPodHash, ''))
    status: InProgress
  # The phase is out of date after an edit of the Rollout or of its workloadRef, and after a promotion.
  inProgress: >-
    string(valueOr(status.observedGeneration, '')).matches('^[0-9]{1,18}$') &&
    int(status.observedGeneration) < valueOr(metadata.generation, 0) ||
    valueOr(status.workloadObservedGeneration, '') != '' &&
    valueOr(metadata.annotations['rollout.argoproj.io/workload-generation'], status.workloadObservedGeneration) !=
    status.workloadObservedGeneration ||
    valueOr(status.controllerPause, false) && size(valueOr(status.pauseConditions, [])) == 0
  failed: >-
    valueOr(status.phase, '') == 'Degraded' || isTrue('InvalidSpec') ||
    reasonOf('Progressing') in ['RolloutAborted', 'ProgressDeadlineExceeded']
  # InvalidSpec also means that a Service or AnalysisTemplate has not been applied yet.
  grace:
    period: 2m
    since: sinceOf('InvalidSpec')
    unless: reasonOf('Progressing') in ['RolloutAborted', 'ProgressDeadlineExceeded']
  # Before v1.0 there is no phase, and Paused hides it: then the counts decide. Blue-green and traffic
  # routing keep old pods for a while on purpose.
  current: >-
    valueOr(status.phase, '') == 'Healthy' ||
    valueOr(status.phase, '') in ['', 'Paused'] && valueOr(status.currentPodHash, '') != '' &&
    valueOr(spec.restartAt, '') in ['', valueOr(status.restartedAt, '')] &&
    valueOr(status.updatedReplicas, 0) >= valueOr(spec.replicas, 1) &&
    valueOr(status.availableReplicas, 0) >= valueOr(status.updatedReplicas, 0) &&
    (valueOr(spec.strategy.blueGreen, null) != null
      ? valueOr(status.blueGreen.activeSelector, '') == status.currentPodHash &&
        valueOr(status.stableRS, '') in ['', status.currentPodHash]
      : valueOr(status.stableRS, valueOr(status.canary.stableRS, '')) == status.currentPodHash &&
        (valueOr(spec.strategy.canary.trafficRouting, null) != null ||
         valueOr(status.replicas, 0) <= valueOr(status.updatedReplicas, 0)))
  message: >-
    string(valueOr(status.observedGeneration, '')).matches('^[0-9]{1,18}$') &&
    int(status.observedGeneration) < valueOr(metadata.generation, 0)
    ? 'waiting for the controller to see generation ' + string(metadata.generation)
    : valueOr(status.workloadObservedGeneration, '') != '' &&
      valueOr(metadata.annotations['rollout.argoproj.io/workload-generation'], status.workloadObservedGeneration) !=
      status.workloadObservedGeneration
    ? 'waiting for the controller to see the edit of the referenced workload'
    : valueOr(status.message, '') != '' ? status.message
    : isTrue('InvalidSpec') ? messageOf('InvalidSpec')
    : isFalse('Progressing') ? messageOf('Progressing')
    : string(valueOr(status.updatedReplicas, 0)) + ' of ' + string(valueOr(spec.replicas, 1)) +
      ' replicas updated, ' + string(valueOr(status.availableReplicas, 0)) + ' available'

# Inconclusive is final: the run will never succeed.
- &analysis
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  lifecycle: true
  failed: valueOr(status.phase, '') in ['Failed', 'Error', 'Inconclusive']
  current: valueOr(status.phase, '') == 'Successful'
  message: &phase >-
    status.phase + (valueOr(status.message, '') == '' ? '' : ': ' + status.message)
- <<: *analysis
  kind: Experiment

- apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  lifecycle: true
  suspended:
    when: valueOr(spec.suspend, false) && valueOr(status.phase, '') in ['', 'Pending', 'Running']
    status: InProgress
  failed: valueOr(status.phase, '') in ['Failed', 'Error']
  current: valueOr(status.phase, '') == 'Succeeded'
  message: *phase

# A schedule has no status before its first run, so only an error counts against it.
- apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  lifecycle: true
  suspended: {when: 'valueOr(spec.suspend, false)', status: Current}
  failed: isTrue('SpecError') || isTrue('SubmissionError')
  grace: {period: 2m}
  current: 'true'
  message: >-
    isTrue('SpecError') ? messageOf('SpecError') : isTrue('SubmissionError') ? messageOf('SubmissionError')
    : valueOr(spec.suspend, false) ? 'the schedule is suspended' : 'no error reported'

# This judges the generation of Applications, not their health. The conditions carry no generation, so just after an
# edit they are still those of the previous spec, and an error's time is not used.
- apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  lifecycle: true
  failed: isTrue('ErrorOccurred')
  grace: {period: 5m, since: "valueOr(metadata.generation, 1) == 1 ? sinceOf('ErrorOccurred') : ''"}
  current: isTrue('ResourcesUpToDate') && !isTrue('RolloutProgressing')
  message: >-
    messageOf(isTrue('ErrorOccurred') ? 'ErrorOccurred' : isTrue('RolloutProgressing') ? 'RolloutProgressing' : 'ResourcesUpToDate')

# Deployed says that the workload was created. Argo Events does not report on its pods.
- &events
  apiVersion: argoproj.io/v1alpha1
  kind: EventBus
  lifecycle: true
  failed: >-
    ['Configured', 'SourcesProvided', 'DependenciesProvided', 'TriggersProvided', 'Deployed'].exists(t, isFalse(t))
  grace: {period: 2m}
  current: isTrue('Configured') && isTrue('Deployed')
  message: >-
    (['Configured', 'SourcesProvided', 'DependenciesProvided', 'TriggersProvided'].filter(t, isFalse(t)) + ['Deployed'])
    .map(t, messageOf(t))[0]
- <<: *events
  kind: EventSource
  current: isTrue('SourcesProvided') && isTrue('Deployed')
- <<: *events
  kind: Sensor
  current: isTrue('DependenciesProvided') && isTrue('TriggersProvided') && isTrue('Deployed')
