# Vertical Pod Autoscaler: github.com/kubernetes/autoscaler at 55c37cd5eb, vertical-pod-autoscaler/pkg/recommender.
# Basis: source

# Nothing waits for a recommendation, and a workload without Pods never gets one. The recommender looks once a minute, and
# reports a target that is not applied yet as unsupported.
# Audit old-error: the recommender deletes ConfigUnsupported once it can read the target, and selects no Pods until then
- apiVersion: autoscaling.k8s.io/v1
  kind: VerticalPodAutoscaler
  lifecycle: true
  ignoreObservedGeneration: true
  failed: isTrue('ConfigUnsupported')
  grace: {period: 3m, since: sinceOf('ConfigUnsupported')}
  current: 'true'
  message: >-
    isTrue('ConfigUnsupported')
    ? [messageOf('ConfigUnsupported'), reasonOf('ConfigUnsupported'), 'the configuration is not supported'].filter(s, s !=
    '')[0]
    : isTrue('RecommendationProvided') ? 'a recommendation is provided'
    : 'no recommendation yet'
