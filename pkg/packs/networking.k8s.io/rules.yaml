# Kubernetes Ingresses. From kubernetes/api networking/v1/types.go.

# An ingress controller that publishes no address leaves its Ingresses InProgress.
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  lifecycle: true
  failed: >-
    valueOr(status.loadBalancer.ingress, []).exists(i, valueOr(i.ports, []).exists(p, valueOr(p.error, '') != ''))
  grace: {period: 3m}
  current: size(valueOr(status.loadBalancer.ingress, [])) > 0
  message: >-
    size(valueOr(status.loadBalancer.ingress, [])) == 0 ? 'the ingress controller has published no address'
    : status.loadBalancer.ingress.map(i, valueOr(i.ip, valueOr(i.hostname, '')) +
    valueOr(i.ports, []).filter(p, valueOr(p.error, '') != '').map(p, ', port ' + string(p.port) + ': ' + p.error).join())
    .join('; ')
