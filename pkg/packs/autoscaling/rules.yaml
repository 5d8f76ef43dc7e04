# Kubernetes HorizontalPodAutoscalers. From kubernetes/api autoscaling/v2/types.go and
# kubernetes/kubernetes pkg/controller/podautoscaler/horizontal.go.
# Basis: source

# autoscaling/v1 has no conditions field and carries them as JSON in an annotation.
# ScalingDisabled means that the target was scaled to zero on purpose.
# Audit serving: it runs no Pod, and its target has a verdict of its own
# Audit old-error: each pass rewrites AbleToScale, and ScalingActive is stale only while the target cannot be read
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  lifecycle: true
  variables:
  - {name: annotated, expression: "valueOr(metadata.annotations['autoscaling.alpha.kubernetes.io/conditions'], '')"}
  - name: annotatedFaults
    expression: >-
      variables.annotated.split('"type":').filter(c, c.matches('"reason": ?"(Failed|Invalid|Ambiguous)'))
  - name: annotatedTimes
    expression: >-
      variables.annotatedFaults.map(c, c.split('"lastTransitionTime":"')).filter(parts, size(parts) > 1).map(parts, parts[1].split('"')[0])
  - {name: blocking, expression: "isFalse('AbleToScale') ? 'AbleToScale' : 'ScalingActive'"}
  failed: >-
    ['AbleToScale', 'ScalingActive'].exists(t, isFalse(t) && reasonOf(t).matches('^(Failed|Invalid|Ambiguous)')) ||
    size(variables.annotatedFaults) > 0
  # Metrics are missing until the first pods are ready and have been scraped.
  grace:
    period: 5m
    since: "size(variables.annotatedTimes) > 0 ? variables.annotatedTimes[0] : sinceOf(variables.blocking)"
  deadline: {after: 1h}
  current: >-
    isTrue('AbleToScale') && (isTrue('ScalingActive') || reasonOf('ScalingActive') == 'ScalingDisabled') ||
    variables.annotated.matches('"reason": ?"(ValidMetricFound|ScalingDisabled)"')
  message: >-
    reasonOf(variables.blocking) != '' ? reasonOf(variables.blocking) + ': ' + messageOf(variables.blocking)
    : variables.annotated != '' ? variables.annotated : 'waiting for the first metrics'
