# Kubernetes HorizontalPodAutoscalers. From kubernetes/api autoscaling/v2/types.go and
# kubernetes/kubernetes pkg/controller/podautoscaler/horizontal.go.
# Basis: source

# autoscaling/v1 has no conditions field and carries them as JSON in an annotation.
# ScalingDisabled means that the target was scaled to zero on purpose.
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  lifecycle: true
  variables:
  - {name: annotated, expression: "valueOr(metadata.annotations['autoscaling.alpha.kubernetes.io/conditions'], '')"}
  - {name: blocking, expression: "isFalse('AbleToScale') ? 'AbleToScale' : 'ScalingActive'"}
  failed: >-
    ['AbleToScale', 'ScalingActive'].exists(t, isFalse(t) && reasonOf(t).matches('^(Failed|Invalid|Ambiguous)')) ||
    variables.annotated.matches('"reason": ?"(Failed|Invalid|Ambiguous)')
  # Metrics are missing until the first pods are ready and have been scraped.
  grace:
    period: 5m
    since: sinceOf(variables.blocking)
  current: >-
    isTrue('AbleToScale') && (isTrue('ScalingActive') || reasonOf('ScalingActive') == 'ScalingDisabled') ||
    variables.annotated.matches('"reason": ?"(ValidMetricFound|ScalingDisabled)"')
  message: >-
    reasonOf(variables.blocking) != '' ? reasonOf(variables.blocking) + ': ' + messageOf(variables.blocking)
    : variables.annotated != '' ? variables.annotated : 'waiting for the first metrics'
