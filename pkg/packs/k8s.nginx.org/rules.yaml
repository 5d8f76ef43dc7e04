# NGINX Ingress Controller: github.com/nginx/kubernetes-ingress at 0eb3072d1, pkg/apis/configuration/v1.
# Basis: source

# Warning covers much, from a missing Secret to a host that another object holds, so it neither passes nor fails.
- &validated
  apiVersion: k8s.nginx.org/v1
  kind: VirtualServer
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.state, '')"}
  failed: variables.state == 'Invalid'
  grace: {period: 1m}
  current: variables.state == 'Valid'
  message: "[valueOr(status.message, ''), variables.state, 'no controller has reported on it'].filter(s, s != '')[0]"
- {<<: *validated, kind: VirtualServerRoute}
- {<<: *validated, kind: TransportServer}
- {<<: *validated, kind: Policy}
