# Jaeger operator. jaegertracing/jaeger-operator 87d8ae04: apis/v1/jaeger_types.go and pkg/controller/jaeger.
# Basis: source

# Any error in a reconcile sets Failed, which has no time, and is retried.
- apiVersion: jaegertracing.io/v1
  kind: Jaeger
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, '')"}
  failed: variables.phase == 'Failed'
  grace: {period: 3m}
  deadline: {after: 3h}
  current: variables.phase == 'Running'
  message: >-
    variables.phase == 'Failed' ? 'Failed: the operator log has the cause' : variables.phase == '' ? 'not started' : variables.phase
  causes:
  # The operator takes a Deployment with no Pods yet for stable, and does not watch it afterwards.
  - {apiVersion: apps/v1, kind: Deployment, owned: true, effect: Hold}
