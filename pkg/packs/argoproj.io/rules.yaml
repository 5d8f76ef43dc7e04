# Argo CD, Rollouts, Workflows and Events, and the Argo CD operator.
# argoproj/argo-cd 37ee0097: pkg/apis/application/v1alpha1, controller/appcontroller.go, applicationset/controllers
# argoproj/argo-rollouts 9f8d111d: utils/rollout/rolloututil.go, rollout/{sync,controller}.go, analysis_types.go
# argoproj/argo-workflows f016ad89: pkg/apis/workflow/v1alpha1, workflow/cron/operator.go
# argoproj/argo-events 6478ece4: pkg/apis/events/v1alpha1, pkg/reconciler
# argoproj-labs/argocd-operator cf5d1c02: api/v1beta1/argocd_types.go, controllers/argocd/{status,argocd_controller}.go
# The recordings are of Argo CD's controllers and repo server, with Git and Helm, and of the Rollouts controller, on a real
# control plane. A script played the kubelet. The source hydrator was not run.
# Basis: source

# An Application is Current when it is Synced and Healthy. One that is synced by hand waits for that.
# Basis: recording (Argo CD v3.4.3)
# Audit lasts: a sync may wait for a person, or for a sync window that the Application does not show
# Audit undated: an invalid spec that was edited since its last comparison can be dated only with managedFields
# Audit old-error: each refresh rewrites the error conditions, and a failed hook leaves its revision Synced and Healthy
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  lifecycle: true
  variables:
  - {name: health, expression: "valueOr(status.health.status, 'Unknown')"}
  - {name: sync, expression: "valueOr(status.sync.status, '') != '' ? status.sync.status : 'Unknown'"}
  - name: automated
    expression: valueOr(spec.syncPolicy.automated, null) != null && valueOr(spec.syncPolicy.automated.enabled, true)
  - {name: run, expression: "valueOr(status.operationState, {})"}
  - {name: syncing, expression: "valueOr(variables.run.phase, '') in ['Running', 'Terminating']"}
  # Conditions have no status. The types that do not end in Error are warnings.
  - name: errors
    expression: valueOr(status.conditions, []).filter(c, valueOr(c.type, '').endsWith('Error'))
  - {name: hydration, expression: "valueOr(spec.sourceHydrator, null) == null ? {} : valueOr(status.sourceHydrator.currentOperation, {})"}
  # There is no observedGeneration, but the status repeats the sources and the destination that it describes.
  - name: sources
    expression: >-
      size(valueOr(spec.sources, [])) > 0 ? spec.sources
      : valueOr(spec.sourceHydrator, null) == null ? [valueOr(spec.source, {})]
      : [{'repoURL': valueOr(spec.sourceHydrator.syncSource.repoURL, '') != '' ? spec.sourceHydrator.syncSource.repoURL
          : valueOr(spec.sourceHydrator.drySource.repoURL, ''),
        'path': valueOr(spec.sourceHydrator.syncSource.path, ''), 'targetRevision': valueOr(spec.sourceHydrator.syncSource.targetBranch, '')}]
  - name: comparedTo
    expression: >-
      size(valueOr(status.sync.comparedTo.sources, [])) > 0 ? status.sync.comparedTo.sources
      : [valueOr(status.sync.comparedTo.source, {})]
  # Each part of the spec that is not exactly its copy, with that copy.
  - name: unequal
    expression: >-
      ((valueOr(variables.comparedTo[0].repoURL, '') != '' ? [[variables.sources, variables.comparedTo]] : []) +
      (has(variables.hydration.sourceHydrator) ? [[[spec.sourceHydrator], [variables.hydration.sourceHydrator]]] : []))
      .filter(pair, pair[0] != pair[1])
  # A copy loses empty and false fields, and the nulls in valuesObject. CEL cannot recurse, so each side is printed, which
  # sorts its keys, and is compared without those entries. The budget allows that for 2,000 values, and not for 3,000.
  - name: sourceEdited
    expression: >-
      variables.unequal.map(pair, pair.map(side, [
        '%s'.format([side]).replace('{', ', ').replace('}', ', ').replace('[', ', ').replace(']', ', ').split(', ')
          .filter(entry, entry != '' && !entry.endsWith(': ') && !entry.endsWith(': false') && !entry.endsWith(': null')),
        '%s'.format([side.map(s, valueOr(s.helm.valuesObject, valueOr(s.drySource.helm.valuesObject, {})))])
          .replace('{', '{, ').replace('}', ', }').split(', ').filter(entry, entry != '' && !entry.endsWith(': null'))
      ])).exists(pair, pair[0] != pair[1])
  # Of a cluster's server and name, the copy may also have the one that the spec leaves out.
  - name: moved
    expression: >-
      size(valueOr(status.sync.comparedTo.destination, {})) > 0 && ['server', 'name', 'namespace'].exists(field,
      valueOr(spec.destination[field], '') != valueOr(status.sync.comparedTo.destination[field], '') &&
      (field == 'namespace' || valueOr(spec.destination[field], '') != ''))
  - {name: edited, expression: variables.moved || variables.sourceEdited}
  # An invalid spec is never compared, so its error counts after an edit too. The others are then about the previous spec.
  - {name: specErrors, expression: "variables.errors.filter(c, c.type in ['InvalidSpecError', 'UnknownError'])"}
  - {name: standingErrors, expression: "variables.edited ? variables.specErrors : variables.errors"}
  # The last sync stays in the status, and counts only while its revision and sources are the wanted ones. Once everything
  # is Synced, only a failed hook still matters. A sync that is being retried is Running.
  - name: syncFailed
    expression: >-
      variables.syncing ? valueOr(variables.run.retryCount, 0) > 0
      : valueOr(variables.run.phase, '') in ['Failed', 'Error'] &&
        (valueOr(variables.run.syncResult, null) == null ||
         valueOr(variables.run.syncResult.revision, '') == valueOr(status.sync.revision, '') &&
         valueOr(variables.run.syncResult.revisions, []) == valueOr(status.sync.revisions, [])) &&
        (variables.sync != 'Synced'
         ? valueOr(variables.run.syncResult.sources, [valueOr(variables.run.syncResult.source, variables.comparedTo[0])]) == variables.comparedTo
         : valueOr(variables.run.syncResult.resources, []).exists(r,
           valueOr(r.hookType, '') != '' && valueOr(r.hookPhase, '') in ['Failed', 'Error']))
  # Until the hydrator has pushed its manifests, Synced is about the previous ones.
  - {name: unhydrated, expression: "valueOr(variables.hydration.phase, '') in ['Hydrating', 'Failed']"}
  - {name: hydrationFailed, expression: "valueOr(variables.hydration.phase, '') == 'Failed'"}
  # A sync that began after the damage may be what mends it. Asking for one removes the last from the status.
  - name: degraded
    expression: >-
      variables.health == 'Degraded' && !(variables.automated && variables.sync == 'OutOfSync' && size(variables.run) == 0) &&
      !(variables.syncing && valueOr(variables.run.startedAt, '') > valueOr(status.health.lastTransitionTime, ''))
  # Automatic sync without pruning leaves removed resources in place, and so stays OutOfSync.
  - name: onlyPruningLeft
    expression: >-
      variables.sync == 'OutOfSync' && variables.automated && !valueOr(spec.syncPolicy.automated.prune, false) &&
      valueOr(status.resources, []).exists(r, valueOr(r.requiresPruning, false)) &&
      !status.resources.exists(r, valueOr(r.status, 'Synced') != 'Synced' && !valueOr(r.requiresPruning, false))
  # Suspended is the health of an Application in which something is paused, such as a Rollout.
  suspended: {when: "variables.health == 'Suspended' && size(variables.errors) == 0 && !variables.syncFailed"}
  failed: >-
    variables.edited ? size(variables.specErrors) > 0
    : size(variables.errors) > 0 || variables.degraded || variables.syncFailed || variables.hydrationFailed
  # An Application is refreshed every three minutes at most, and a sync's five retries take about as long.
  grace:
    period: 4m
    retrying: variables.unhydrated
    since: >-
      variables.edited ? (has(metadata.managedFields) && size(variables.standingErrors) > 0
        ? valueOr(variables.standingErrors[0].lastTransitionTime, '') : '')
      : variables.hydrationFailed ? valueOr(variables.hydration.finishedAt, '')
      : variables.syncFailed ? valueOr(variables.run.startedAt, '')
      : size(variables.errors) > 0 ? valueOr(variables.errors[0].lastTransitionTime, '')
      : valueOr(status.health.lastTransitionTime, '') == '' ? ''
      : valueOr(variables.run.finishedAt, '') > status.health.lastTransitionTime ? variables.run.finishedAt
      : status.health.lastTransitionTime
  current: >-
    variables.health == 'Healthy' && (variables.sync == 'Synced' || variables.onlyPruningLeft) &&
    !variables.syncing && !variables.edited && !variables.unhydrated
  message: >-
    size(variables.standingErrors) > 0 ? variables.standingErrors.map(c, c.type + ': ' + valueOr(c.message, '')).join('; ')
    : variables.edited ? 'waiting for Argo CD to compare the edited ' + (variables.moved ? 'destination' : 'source')
    : variables.unhydrated ? (variables.hydrationFailed ? 'hydration failed: ' + valueOr(variables.hydration.message, '') : 'hydrating')
    : variables.health + ' and ' + variables.sync + (variables.onlyPruningLeft ? ': only pruning is left, and it is off' : '') +
      (valueOr(status.health.message, '') != '' ? ': ' + status.health.message : '') +
      (variables.syncing || variables.syncFailed
       ? '; sync ' + variables.run.phase + (valueOr(variables.run.message, '') != '' ? ': ' + variables.run.message : '') : '')
  causes:
  - when: valueOr(spec.destination.server, '') == 'https://kubernetes.default.svc' || valueOr(spec.destination.name, '') == 'in-cluster'
    refs: >-
      valueOr(status.resources, []).filter(r, !valueOr(r.hook, false) && !valueOr(r.requiresPruning, false)).map(r,
      {'apiVersion': (valueOr(r.group, '') == '' ? '' : r.group + '/') + valueOr(r.version, 'v1'), 'kind': r.kind,
       'namespace': valueOr(r['namespace'], ''), 'name': r.name})

# This judges the generation of Applications, not their health. An invalid Application is tried again after 3 minutes.
# Nothing in the status shows which spec it describes.
# Basis: recording (Argo CD v3.4.3)
# Audit lasts: a step of a rolling sync may wait for a person to sync its Applications
# Audit undated: after an edit, only managedFields can tell that the error is not about the previous spec
# Audit old-error: the write that makes ResourcesUpToDate True makes ErrorOccurred False
- apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  lifecycle: true
  variables:
  - name: deciding
    expression: "isTrue('ErrorOccurred') ? 'ErrorOccurred' : isTrue('RolloutProgressing') ? 'RolloutProgressing' : 'ResourcesUpToDate'"
  failed: isTrue('ErrorOccurred')
  grace:
    period: 4m
    # After an edit, an error may be the one that the edit fixes. Only managedFields can tell.
    since: "valueOr(metadata.generation, 1) == 1 || has(metadata.managedFields) ? sinceOf('ErrorOccurred') : ''"
  current: isTrue('ResourcesUpToDate') && !isTrue('RolloutProgressing')
  message: >-
    messageOf(variables.deciding) != '' ? messageOf(variables.deciding)
    : isTrue(variables.deciding) ? variables.deciding : 'the Applications have not been generated yet'
  causes:
  - {apiVersion: argoproj.io/v1alpha1, kind: Application, owned: true, when: "isTrue('RolloutProgressing')"}

# The phase leaves out the ApplicationSet and notifications controllers. A component that is turned off is Unknown.
# Audit undated: a component that is Failed, for its Deployment's ReplicaFailure, has no time
# Audit old-error: each reconcile writes Reconciled together with the phase
- apiVersion: argoproj.io/v1beta1
  kind: ArgoCD
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'not reported')"}
  - name: unready
    expression: >-
      ['applicationController', 'applicationSetController', 'notificationsController', 'redis', 'repo', 'server', 'sso']
      .filter(part, valueOr(status[part], '') in ['Pending', 'Failed'])
  failed: variables.phase == 'Failed' || isFalse('Reconciled') || variables.unready.exists(part, status[part] == 'Failed')
  grace: {period: 3m, since: "isFalse('Reconciled') ? sinceOf('Reconciled') : ''"}
  deadline: {after: 3h}
  current: variables.phase == 'Available' && size(variables.unready) == 0
  # UnsupportedConfiguration is never cleared, so it only explains a Failed phase.
  message: >-
    'phase ' + variables.phase + variables.unready.map(part, ', ' + part + ' is ' + status[part]).join('') +
    (isFalse('Reconciled') ? ': ' + messageOf('Reconciled')
     : variables.phase == 'Failed' && isTrue('UnsupportedConfiguration') ? ': ' + messageOf('UnsupportedConfiguration') : '')
  causes:
  - {apiVersion: apps/v1, kind: Deployment, owned: true}
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}

# Basis: recording (Argo Rollouts 9f8d111d)
# Audit lasts: an analysis or an experiment may run for days, and the controller has its own deadline for other steps
# Audit undated: the phase Degraded has no time, but the controller derives it from a condition that has
# Audit old-error: the first reconcile of a valid spec removes InvalidSpec
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  lifecycle: true
  variables:
  - &phase {name: phase, expression: "valueOr(status.phase, '')"}
  - {name: revision, expression: "valueOr(status.currentPodHash, '')"}
  - {name: stable, expression: "valueOr(status.stableRS, valueOr(status.canary.stableRS, ''))"}
  - {name: wanted, expression: "valueOr(spec.replicas, 1)"}
  - {name: updated, expression: "valueOr(status.updatedReplicas, 0)"}
  - {name: available, expression: "valueOr(status.availableReplicas, 0)"}
  - {name: pausedByController, expression: "size(valueOr(status.pauseConditions, [])) > 0"}
  # observedGeneration is a string (before v0.10 a hash), which the built-in generation check skips.
  - name: edited
    expression: >-
      string(valueOr(status.observedGeneration, '')).matches('^[0-9]{1,18}$') &&
      int(status.observedGeneration) < valueOr(metadata.generation, 0)
  - name: workloadEdited
    expression: >-
      valueOr(status.workloadObservedGeneration, '') != '' &&
      valueOr(metadata.annotations['rollout.argoproj.io/workload-generation'], status.workloadObservedGeneration) !=
      status.workloadObservedGeneration
  # Blue-green and traffic routing keep old pods for a while on purpose.
  - name: promoted
    expression: >-
      valueOr(spec.strategy.blueGreen, null) != null
      ? valueOr(status.blueGreen.activeSelector, '') == variables.revision && variables.stable in ['', variables.revision]
      : variables.stable == variables.revision &&
        (valueOr(spec.strategy.canary.trafficRouting, null) != null || valueOr(status.replicas, 0) <= variables.updated)
  - name: complete
    expression: >-
      variables.revision != '' && variables.promoted && variables.updated >= variables.wanted && variables.available >= variables.updated
  # The condition, and the phase that follows from it, outlive a rollback or a retry by one write.
  - name: leftOver
    expression: >-
      reasonOf('Progressing') == 'RolloutAborted' && !valueOr(status.abort, false) ||
      reasonOf('Progressing') == 'ProgressDeadlineExceeded' && variables.complete
  - {name: gaveUp, expression: "reasonOf('Progressing') in ['RolloutAborted', 'ProgressDeadlineExceeded'] && !variables.leftOver"}
  # A pause holds the wait only while a revision is still to be promoted.
  suspended:
    when: >-
      variables.phase != 'Degraded' &&
      (variables.pausedByController || valueOr(spec.paused, false) && variables.stable != variables.revision)
    status: InProgress
  # The phase is out of date after an edit of the Rollout or of its workloadRef, and after a promotion.
  inProgress: variables.edited || variables.workloadEdited || valueOr(status.controllerPause, false) && !variables.pausedByController
  failed: variables.phase == 'Degraded' && !variables.leftOver || isTrue('InvalidSpec') || variables.gaveUp
  # InvalidSpec also means that a Service or AnalysisTemplate has not been applied yet.
  grace: {period: 2m, since: "sinceOf('InvalidSpec')", unless: variables.gaveUp}
  # Before v1.0 there is no phase, and Paused hides it: then the counts decide.
  current: >-
    variables.phase == 'Healthy' ||
    variables.phase in ['', 'Paused'] && variables.complete && valueOr(spec.restartAt, '') in ['', valueOr(status.restartedAt, '')]
  message: >-
    variables.edited ? 'waiting for the controller to see generation ' + string(metadata.generation)
    : variables.workloadEdited ? 'waiting for the controller to see the edit of the referenced workload'
    : variables.leftOver && !isTrue('InvalidSpec') ? 'the last failure is over: waiting for the controller to report again'
    : valueOr(status.message, '') != '' ? status.message
    : isTrue('InvalidSpec') ? 'InvalidSpec: ' + messageOf('InvalidSpec')
    : isFalse('Progressing') ? reasonOf('Progressing') + ': ' + messageOf('Progressing')
    : string(variables.updated) + ' of ' + string(variables.wanted) + ' replicas updated, ' + string(variables.available) + ' available'
  # Only the current revision can fail it, so that old pods do not fail the rollout that replaces them.
  causes:
  - &currentRevision
    apiVersion: apps/v1
    kind: ReplicaSet
    owned: true
    when: "!variables.edited && !variables.workloadEdited"
    where: >-
      valueOr(cause.metadata.labels['rollouts-pod-template-hash'], '') == variables.revision &&
      !has(cause.metadata.deletionTimestamp)
    effect: Fail
  - {<<: *currentRevision, apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun, effect: Explain}
  # The stable revision serves for as long as a pause lasts.
  - apiVersion: apps/v1
    kind: ReplicaSet
    owned: true
    when: variables.pausedByController || valueOr(spec.paused, false)
    where: valueOr(cause.metadata.labels['rollouts-pod-template-hash'], '') == variables.stable

# Inconclusive is final: the run will never succeed.
# Audit lasts: a run may take days
- &analysis
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  lifecycle: true
  variables: [*phase]
  failed: variables.phase in ['Failed', 'Error', 'Inconclusive']
  current: variables.phase == 'Successful'
  message: &outcome >-
    (variables.phase == '' ? 'not started yet' : variables.phase) + (valueOr(status.message, '') == '' ? '' : ': ' + status.message)
  # A metric's failureLimit may allow for a failed Job, so it only explains.
  causes:
  - {apiVersion: batch/v1, kind: Job, owned: true}
- <<: *analysis
  kind: Experiment
  causes: []

# Audit lasts: a run may take days
# Audit serving: a Workflow serves nothing, and is Current only once it has ended
- apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  lifecycle: true
  variables: [*phase]
  suspended:
    when: valueOr(spec.suspend, false) && variables.phase in ['', 'Pending', 'Running']
    status: InProgress
  failed: variables.phase in ['Failed', 'Error']
  current: variables.phase == 'Succeeded'
  message: *outcome
  # A failed step may be retried or ignored, so it only explains.
  causes:
  - {apiVersion: v1, kind: Pod, owned: true}

# A schedule has no status before its first run, so only an error counts against it. An error has no time, and stays
# until a later run starts. One that was written before the last edit must not fail the release that mends it, and only
# managedFields dates the two.
# Audit undated: the conditions have no time, so only managedFields dates an error
# Audit old-error: a spec that validates removes SpecError, and a run that is submitted removes SubmissionError
- apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  lifecycle: true
  variables:
  - {name: error, expression: "isTrue('SpecError') ? 'SpecError' : isTrue('SubmissionError') ? 'SubmissionError' : ''"}
  - name: reportedAt
    expression: >-
      (valueOr(metadata.managedFields, []).filter(m, 'f:conditions' in valueOr(m.fieldsV1['f:status'], {}))
      .map(m, valueOr(m.time, '')) + [''])[0]
  - name: editedSince
    expression: >-
      variables.reportedAt != '' && metadata.managedFields.exists(m,
      'f:workflowSpec' in valueOr(m.fieldsV1['f:spec'], {}) && valueOr(m.time, '') > variables.reportedAt)
  suspended: {when: 'valueOr(spec.suspend, false)', status: Current}
  failed: variables.error != '' && !variables.editedSince
  grace: {period: 2m, since: variables.reportedAt}
  current: 'true'
  message: >-
    variables.error != ''
    ? (variables.editedSince ? 'edited since the last run, which had a ' : '') + variables.error + ': ' + messageOf(variables.error)
    : valueOr(spec.suspend, false) ? 'the schedule is suspended' : 'no error reported'

# Deployed says that the workload was created. Argo Events does not report on its pods, so the workload holds it.
- &events
  apiVersion: argoproj.io/v1alpha1
  kind: EventBus
  lifecycle: true
  variables:
  - name: steps
    expression: >-
      kind == 'EventBus' ? ['Configured', 'Deployed'] : kind == 'EventSource' ? ['SourcesProvided', 'Deployed']
      : ['DependenciesProvided', 'TriggersProvided', 'Deployed']
  - {name: failing, expression: "variables.steps.filter(t, isFalse(t))"}
  - {name: deployed, expression: "variables.steps.all(t, isTrue(t))"}
  failed: size(variables.failing) > 0
  grace: {period: 2m, since: "sinceOf(variables.failing[0])"}
  deadline: {after: 1h}
  current: variables.deployed
  message: >-
    size(variables.failing) > 0 ? variables.failing.map(t, 'not ' + t + ': ' + messageOf(t))[0]
    : variables.deployed ? 'deployed' : 'not deployed yet'
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}
- <<: *events
  kind: EventSource
  causes: &deployment
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Hold}
- {<<: *events, kind: Sensor, causes: *deployment}
