# SAP BTP service operator: github.com/SAP/sap-btp-service-operator at 3af098f (after v0.11.8), api/common/consts.go
# and the condition helpers in internal/utils.
# Basis: source

# Ready stays True after a failed update, so Succeeded counts too. Recent releases retry a failed operation and no
# longer write the Failed condition of older ones, which is taken as final. Blocked is a wait for something else.
# Audit old-error: each success removes Failed, and an error in sharing counts only while the spec asks for what failed
- &resource
  apiVersion: services.cloud.sap.com/v1
  kind: ServiceInstance
  lifecycle: true
  variables:
  # Taking back the request leaves its error in place.
  - name: shareFailed
    expression: "reasonOf('Shared') in (valueOr(spec.shared, false) ? ['ShareFailed', 'ShareNotSupported'] : ['UnShareFailed'])"
  - {name: condition, expression: "isTrue('Failed') ? 'Failed' : variables.shareFailed ? 'Shared' : 'Succeeded'"}
  failed: isTrue('Failed') || variables.shareFailed || isFalse('Succeeded') && reasonOf('Succeeded').endsWith('Failed')
  # Succeeded's time is the start of the first operation that failed. A retry is a new operation, which hides the
  # error for as long as the broker takes.
  grace:
    period: 3m
    since: "sinceOf(variables.condition)"
    resetAfter: 30m
    unless: isTrue('Failed') || variables.shareFailed && reasonOf('Shared') == 'ShareNotSupported'
  deadline: {after: 12h}
  current: isTrue('Succeeded') && isTrue('Ready')
  message: >-
    [messageOf(variables.condition), reasonOf(variables.condition), isTrue('Ready') ? 'provisioned' : 'not provisioned yet']
    .filter(s, s != '')[0]
- <<: *resource
  kind: ServiceBinding
  causes:
  - apiVersion: services.cloud.sap.com/v1
    kind: ServiceInstance
    refs: "{'name': valueOr(spec.serviceInstanceName, ''), 'namespace': valueOr(spec.serviceInstanceNamespace, '')}"
