# GKE managed certificates. From GoogleCloudPlatform/gke-managed-certs pkg/config/config.go.

# Google retries a domain that failed, and FailedNotVisible is usual until DNS and the load balancer have caught up.
- apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  lifecycle: true
  failed: >-
    valueOr(status.certificateStatus, '').contains('Failed') ||
    valueOr(status.domainStatus, []).exists(d, valueOr(d.status, '').startsWith('Failed'))
  grace:
    period: 30m
    unless: valueOr(status.certificateStatus, '') == 'ProvisioningFailedPermanently'
  current: valueOr(status.certificateStatus, '') == 'Active'
  message: >-
    ([valueOr(status.certificateStatus, 'Provisioning')] +
    valueOr(status.domainStatus, []).filter(d, d.status != 'Active').map(d, d.domain + ': ' + d.status)).join('; ')
