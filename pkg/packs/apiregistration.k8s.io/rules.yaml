# Kubernetes' aggregated APIs. From kubernetes/kube-aggregator pkg/apis/apiregistration/v1/types.go.
# Basis: source

# Available is False from the start, until the service behind it has ready pods.
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  lifecycle: true
  failed: isFalse('Available')
  grace: {period: 5m, since: sinceOf('Available')}
  deadline: {after: 1h}
  current: isTrue('Available')
  message: "messageOf('Available') != '' ? messageOf('Available') : isTrue('Available') ? 'available' : 'not available yet'"
