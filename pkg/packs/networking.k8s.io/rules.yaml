# Kubernetes Ingresses. From kubernetes/api networking/v1/types.go.
# Basis: source

# An ingress controller that publishes no address leaves its Ingresses InProgress.
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  lifecycle: true
  variables:
  - {name: ingress, expression: "valueOr(status.loadBalancer.ingress, [])"}
  failed: variables.ingress.exists(i, valueOr(i.ports, []).exists(p, valueOr(p.error, '') != ''))
  grace: {period: 3m}
  current: size(variables.ingress) > 0
  message: >-
    size(variables.ingress) == 0 ? 'the ingress controller has published no address'
    : variables.ingress.map(i, valueOr(i.ip, valueOr(i.hostname, 'published')) +
    valueOr(i.ports, []).filter(p, valueOr(p.error, '') != '').map(p, ', port ' + string(valueOr(p.port, 0)) + ': ' + p.error).join())
    .join('; ')
