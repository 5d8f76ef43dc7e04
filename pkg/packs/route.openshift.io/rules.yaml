# OpenShift Route. openshift/api: the condition types of route/v1.

# status.ingress has an entry for each router. The router's source was not read: the window assumes that a refusal
# can clear, as when another Route gives up the host.
- apiVersion: route.openshift.io/v1
  kind: Route
  lifecycle: true
  failed: valueOr(status.ingress, []).exists(i, isFalse(i.conditions, 'Admitted'))
  grace: {period: 2m}
  current: size(valueOr(status.ingress, [])) > 0 && status.ingress.all(i, isTrue(i.conditions, 'Admitted'))
  message: >-
    size(valueOr(status.ingress, [])) == 0 ? 'no router has admitted the route'
    : status.ingress.map(i, 'router ' + valueOr(i.routerName, '') + (isTrue(i.conditions, 'Admitted') ? ' admitted it'
      : isFalse(i.conditions, 'Admitted') ? ' refused it: ' + messageOf(i.conditions, 'Admitted') : ' has not decided')).join('; ')
