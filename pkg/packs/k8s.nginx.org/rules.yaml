# NGINX Ingress Controller: github.com/nginx/kubernetes-ingress at 0eb3072d1, pkg/apis/configuration/v1 and
# internal/k8s.
# Basis: source

# Warning covers much, such as a missing Secret, so it neither passes nor fails. With the reason Rejected, as when another
# object holds the host, nothing of the object is served.
- &validated
  apiVersion: k8s.nginx.org/v1
  kind: VirtualServer
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.state, '')"}
  failed: variables.state == 'Invalid' || variables.state == 'Warning' && valueOr(status.reason, '') == 'Rejected'
  grace: {period: 1m}
  deadline: {after: 1h}
  current: variables.state == 'Valid'
  message: "[valueOr(status.message, ''), variables.state, 'no controller has reported on it'].filter(s, s != '')[0]"
- {<<: *validated, kind: VirtualServerRoute}
- {<<: *validated, kind: TransportServer}
- {<<: *validated, kind: Policy}
