# Camel K. apache/camel-k: pkg/apis/camel/v1 and pkg/controller/integration/monitor.go.

# Running comes before the pods are ready. Error includes unschedulable and restarting pods, which can recover.
- &integration
  apiVersion: camel.apache.org/v1
  kind: Integration
  lifecycle: true
  failed: valueOr(status.phase, '') == 'Error'
  grace: {period: 5m}
  current: valueOr(status.phase, '') == 'Running' && isTrue('Ready')
  message: "status.phase + (messageOf('Ready') == '' ? '' : ': ' + messageOf('Ready'))"
- <<: *integration
  kind: Pipe
  current: valueOr(status.phase, '') == 'Ready' && isTrue('Ready')
