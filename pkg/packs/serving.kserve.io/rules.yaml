# KServe. kserve/kserve: pkg/apis/serving/v1beta1/inference_service_status.go and the ingress reconcilers.

- apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  lifecycle: true
  # observedGeneration is copied from the Deployment or Knative Service, so it need never match.
  ignoreObservedGeneration: true
  suspended: {when: isTrue('Stopped'), status: InProgress}
  # Ready is False while a model loads, and can stay True on the old model when the new one fails.
  failed: >-
    valueOr(status.modelStatus.transitionStatus, '') in ['BlockedByFailedLoad', 'InvalidSpec'] ||
    ['PredictorConfigurationReady', 'PredictorReady', 'TransformerReady', 'ExplainerReady']
    .exists(t, isFalse(t) && !(reasonOf(t) in ['', 'MinimumReplicasUnavailable', 'Stopped']))
  grace: {period: 5m, unless: reasonOf('PredictorReady') == 'ProgressDeadlineExceeded'}
  current: isTrue('Ready') && valueOr(status.modelStatus.transitionStatus, '') in ['', 'UpToDate']
  message: >-
    isTrue('Stopped') ? 'the service is stopped'
    : ([valueOr(status.modelStatus.transitionStatus, '') in ['BlockedByFailedLoad', 'InvalidSpec']
        ? valueOr(status.modelStatus.lastFailureInfo.message, '') : ''] +
       ['PredictorConfigurationReady', 'PredictorReady', 'TransformerReady', 'ExplainerReady', 'Ready']
       .filter(t, !isTrue(t)).map(t, messageOf(t)) +
       ['the model is ' + valueOr(status.modelStatus.transitionStatus, 'not reported')]).filter(m, m != '')[0]
