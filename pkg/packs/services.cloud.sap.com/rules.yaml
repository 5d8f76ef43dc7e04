# SAP BTP service operator: github.com/SAP/sap-btp-service-operator, api/common/consts.go and the condition helpers in
# internal/utils.

# Ready stays True after a failed update, so Succeeded counts too. Recent releases retry a failed operation and no
# longer write the Failed condition of older ones, which is taken as final. Blocked is a wait for something else.
- &resource
  apiVersion: services.cloud.sap.com/v1
  kind: ServiceInstance
  lifecycle: true
  failed: >-
    isTrue('Failed') || (isFalse('Succeeded') && reasonOf('Succeeded').endsWith('Failed')) ||
    reasonOf('Shared') in ['ShareFailed', 'UnShareFailed', 'ShareNotSupported']
  grace: {period: 3m, unless: "isTrue('Failed') || reasonOf('Shared') == 'ShareNotSupported'"}
  current: isTrue('Succeeded') && isTrue('Ready')
  message: >-
    isTrue('Failed') ? messageOf('Failed') :
    reasonOf('Shared') in ['ShareFailed', 'UnShareFailed', 'ShareNotSupported'] ? messageOf('Shared') :
    messageOf('Succeeded')
- {<<: *resource, kind: ServiceBinding}
