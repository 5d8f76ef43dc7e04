# GKE managed certificates: github.com/GoogleCloudPlatform/gke-managed-certs at 3498c2a0 (after v1.2.12),
# pkg/config/config.go and pkg/controller.
# Basis: source

# Google retries a domain that failed, and FailedNotVisible is usual until DNS and the load balancer have caught up.
# Argo CD calls an Active certificate healthy after its expireTime too. The status does not date a failure.
- apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.certificateStatus, '') == '' ? 'Provisioning' : status.certificateStatus"}
  - {name: waiting, expression: "valueOr(status.domainStatus, []).filter(d, valueOr(d.status, '') != 'Active')"}
  - {name: covered, expression: "valueOr(status.domainStatus, []).map(d, valueOr(d.domain, ''))"}
  # A change of domains replaces the certificate. Until then the status describes the old one.
  - name: edited
    expression: size(variables.covered) > 0 && has(spec.domains) && !sets.equivalent(spec.domains, variables.covered)
  inProgress: variables.edited
  failed: variables.state.contains('Failed') || variables.waiting.exists(d, valueOr(d.status, '').startsWith('Failed'))
  grace: {period: 30m, unless: "variables.state == 'ProvisioningFailedPermanently'"}
  deadline: {after: 12h}
  current: variables.state == 'Active'
  expires: "variables.state == 'Active' && !variables.edited ? valueOr(status.expireTime, '') : ''"
  message: >-
    variables.edited ? 'the status is for other domains: ' + variables.covered.join(', ')
    : ([variables.state] + variables.waiting.map(d, valueOr(d.domain, 'a domain') + ': ' + valueOr(d.status, 'not reported'))).join('; ')
