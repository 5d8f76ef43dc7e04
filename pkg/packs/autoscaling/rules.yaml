# Kubernetes HorizontalPodAutoscalers. From kubernetes/api autoscaling/v2/types.go and
# kubernetes/kubernetes pkg/controller/podautoscaler/horizontal.go.

# autoscaling/v1 has no conditions field and carries them as JSON in an annotation.
# ScalingDisabled means that the target was scaled to zero on purpose.
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  lifecycle: true
  failed: >-
    ['AbleToScale', 'ScalingActive'].exists(t, isFalse(t) && reasonOf(t).matches('^(Failed|Invalid|Ambiguous)')) ||
    valueOr(metadata.annotations['autoscaling.alpha.kubernetes.io/conditions'], '')
    .matches('"reason": ?"(Failed|Invalid|Ambiguous)')
  # Metrics are missing until the first pods are ready and have been scraped.
  grace:
    period: 5m
    since: "isFalse('AbleToScale') ? sinceOf('AbleToScale') : sinceOf('ScalingActive')"
  current: >-
    isTrue('AbleToScale') && (isTrue('ScalingActive') || reasonOf('ScalingActive') == 'ScalingDisabled') ||
    valueOr(metadata.annotations['autoscaling.alpha.kubernetes.io/conditions'], '')
    .matches('"reason": ?"(ValidMetricFound|ScalingDisabled)"')
  message: >-
    isFalse('AbleToScale') ? reasonOf('AbleToScale') + ': ' + messageOf('AbleToScale')
    : reasonOf('ScalingActive') != '' ? reasonOf('ScalingActive') + ': ' + messageOf('ScalingActive')
    : valueOr(metadata.annotations['autoscaling.alpha.kubernetes.io/conditions'], 'waiting for the first metrics')
