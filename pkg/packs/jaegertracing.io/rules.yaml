# Jaeger operator: github.com/jaegertracing/jaeger-operator, apis/v1/jaeger_types.go and
# pkg/controller/jaeger/jaeger_controller.go.

# Any error in a reconcile sets Failed, and is retried.
- apiVersion: jaegertracing.io/v1
  kind: Jaeger
  lifecycle: true
  failed: valueOr(status.phase, '') == 'Failed'
  grace: {period: 3m}
  current: valueOr(status.phase, '') == 'Running'
  message: "valueOr(status.phase, '') == 'Failed' ? 'Failed: the operator log has the cause' : valueOr(status.phase, '')"
