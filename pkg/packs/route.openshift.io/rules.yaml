# OpenShift Route: the condition types of openshift/api, route/v1, and github.com/openshift/router at 4b401a86d,
# pkg/router/controller.
# Basis: source

# status.ingress has an entry for each router. A refusal can clear, as when another Route gives up the host.
- apiVersion: route.openshift.io/v1
  kind: Route
  lifecycle: true
  variables:
  - {name: routers, expression: "valueOr(status.ingress, [])"}
  - {name: refusing, expression: "variables.routers.filter(r, isFalse(r.conditions, 'Admitted'))"}
  failed: size(variables.refusing) > 0
  grace: {period: 2m, since: "sinceOf(variables.refusing[0].conditions, 'Admitted')"}
  deadline: {after: 1h}
  current: size(variables.routers) > 0 && variables.routers.all(r, isTrue(r.conditions, 'Admitted'))
  message: >-
    size(variables.routers) == 0 ? 'no router has admitted the route'
    : variables.routers.map(r, 'router ' + valueOr(r.routerName, '') + (isTrue(r.conditions, 'Admitted') ? ' admitted it'
      : isFalse(r.conditions, 'Admitted') ? ' refused it: ' + messageOf(r.conditions, 'Admitted') : ' has not decided')).join('; ')
  # A router admits a Route whether or not its backends exist. One with the weight 0 gets no traffic.
  causes:
  - apiVersion: v1
    kind: Service
    refs: >-
      ([valueOr(spec.to, {})] + valueOr(spec.alternateBackends, []))
      .filter(b, valueOr(b.kind, '') in ['', 'Service'] && valueOr(b.weight, 100) != 0).map(b, valueOr(b.name, ''))
    effect: Warn
  - {apiVersion: v1, kind: Secret, refs: "valueOr(spec.tls.externalCertificate.name, '')", effect: Warn}
