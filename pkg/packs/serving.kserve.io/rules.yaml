# KServe: github.com/kserve/kserve at aaac4e294 (after v0.20.0-rc0), pkg/apis/serving/v1beta1/inference_service_status.go
# and pkg/controller/v1beta1/inferenceservice.
# Basis: source

# Audit undated: the controller leaves lastFailureInfo.time unset for a model that fails to load or has an invalid spec
# Audit old-error: each reconcile rewrites the state of the model and the condition of each component in the spec
- apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  lifecycle: true
  # observedGeneration is copied from the Deployment or Knative Service, so it need never match.
  ignoreObservedGeneration: true
  variables:
  - {name: transition, expression: "valueOr(status.modelStatus.transitionStatus, '')"}
  - {name: modelFailed, expression: "variables.transition in ['BlockedByFailedLoad', 'InvalidSpec']"}
  # The condition of a component outlives its removal from the spec.
  - name: components
    expression: >-
      ['PredictorConfigurationReady', 'PredictorReady'] +
      (has(spec.transformer) ? ['TransformerReady'] : []) + (has(spec.explainer) ? ['ExplainerReady'] : [])
  # With no Pods the model is Pending, also when the predictor has scaled to zero.
  - name: idle
    expression: >-
      valueOr(spec.predictor.minReplicas, 1) == 0 && valueOr(status.modelStatus.states.targetModelState, '') == 'Pending' &&
      valueOr(status.components.predictor.latestCreatedRevision, '') == valueOr(status.components.predictor.latestReadyRevision, '')
  - name: failing
    expression: variables.components.filter(t, isFalse(t) && !(reasonOf(t) in ['', 'MinimumReplicasUnavailable', 'Stopped']))
  suspended: {when: isTrue('Stopped'), status: InProgress}
  # Ready is False while a model loads, and can stay True on the old model when the new one fails.
  failed: variables.modelFailed || size(variables.failing) > 0
  grace:
    period: 5m
    since: "size(variables.failing) > 0 ? sinceOf(variables.failing[0]) : valueOr(status.modelStatus.lastFailureInfo.time, '')"
    # After an edit, the deadline may be that of the revision which the edit replaces.
    unless: reasonOf('PredictorReady') == 'ProgressDeadlineExceeded' && valueOr(metadata.generation, 1) == 1
  deadline: {after: 3h}
  current: isTrue('Ready') && (variables.transition in ['', 'UpToDate'] || variables.idle)
  causes:
  # Without Knative, a component is Ready while its Deployment is available, even on the Pods of the old model.
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Hold}
  - {apiVersion: serving.knative.dev/v1, kind: Service, owned: true}
  message: >-
    isTrue('Stopped') ? 'the service is stopped'
    : variables.idle && isTrue('Ready') ? 'scaled to zero'
    : ([variables.modelFailed ? valueOr(status.modelStatus.lastFailureInfo.message, '') : ''] +
       (variables.components + ['Ready']).filter(t, !isTrue(t)).map(t, messageOf(t)) +
       [variables.transition != '' ? 'the model is ' + variables.transition : isTrue('Ready') ? 'ready' : 'not ready yet'])
      .filter(m, m != '')[0]
