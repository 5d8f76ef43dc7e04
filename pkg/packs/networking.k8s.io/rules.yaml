# Kubernetes Ingresses. From kubernetes/api networking/v1/types.go.
# Basis: source

# An ingress controller that publishes no address leaves its Ingresses InProgress.
# Audit lasts: the API does not oblige a controller to publish an address, and an Ingress can serve without one
# Audit old-error: by the API, a port's error is a present problem with that port, whether or not there is an address
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  lifecycle: true
  variables:
  - {name: ingress, expression: "valueOr(status.loadBalancer.ingress, [])"}
  # For each rule, its backends that are Services. To AWS's controller, the port use-annotation names an action instead.
  - name: backends
    expression: >-
      ([[valueOr(spec.defaultBackend.service, {})]] + valueOr(spec.rules, []).map(r, valueOr(r.http.paths, []).map(p, valueOr(p.backend.service, {}))))
      .map(rule, rule.filter(b, valueOr(b.name, '') != '' && valueOr(b.port.name, '') != 'use-annotation'))
  # CEL cannot flatten lists, so the names are joined and split.
  - {name: serviceNames, expression: "variables.backends.map(rule, rule.map(b, b.name).join(' ')).join(' ').split(' ')"}
  failed: variables.ingress.exists(i, valueOr(i.ports, []).exists(p, valueOr(p.error, '') != ''))
  grace: {period: 3m}
  current: size(variables.ingress) > 0
  message: >-
    size(variables.ingress) == 0 ? 'the ingress controller has published no address'
    : variables.ingress.map(i, valueOr(i.ip, valueOr(i.hostname, 'published')) +
    valueOr(i.ports, []).filter(p, valueOr(p.error, '') != '').map(p, ', port ' + string(valueOr(p.port, 0)) + ': ' + p.error).join())
    .join('; ')
  causes:
  - &class {apiVersion: networking.k8s.io/v1, kind: IngressClass, refs: "valueOr(spec.ingressClassName, '')"}
  - {apiVersion: v1, kind: Service, refs: variables.serviceNames}
  # An address stays in the status whatever becomes of the class, the backends and the certificates.
  - {<<: *class, effect: Warn}
  - apiVersion: v1
    kind: Service
    refs: variables.serviceNames
    where: >-
      valueOr(cause.spec.type, '') == 'ExternalName' || size(valueOr(cause.spec.ports, [])) == 0 ||
      variables.backends.all(rule, rule.all(b, b.name != cause.metadata.name || cause.spec.ports.exists(p,
      valueOr(b.port.name, '') != '' ? valueOr(p.name, '') == b.port.name : valueOr(p.port, 0) == valueOr(b.port.number, 0))))
    message: "'it lacks a port that the Ingress names'"
    effect: Warn
  # Some controllers read namespace/name, each in its own way.
  - apiVersion: v1
    kind: Secret
    when: has(spec.tls)
    refs: valueOr(spec.tls, []).map(t, valueOr(t.secretName, '')).filter(n, !n.contains('/'))
    effect: Warn
