# Knative Serving. knative/serving: the lifecycle files of pkg/apis/serving/{v1,v1beta1}.

# Every kind has Ready, which is Unknown during normal work and False on an error. An error can clear, as when
# a node is added for an unschedulable pod. Scaling to zero leaves Ready alone.
- apiVersion: serving.knative.dev/v1
  lifecycle: true
  failed: isFalse('Ready')
  grace:
    period: 2m
    since: sinceOf('Ready')
    unless: reasonOf('Ready') == 'ProgressDeadlineExceeded'
  current: isTrue('Ready')
  message: messageOf('Ready')
