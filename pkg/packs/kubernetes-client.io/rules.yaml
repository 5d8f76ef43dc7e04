# Kubernetes External Secrets: github.com/external-secrets/kubernetes-external-secrets, lib/poller.js.

# Every poll overwrites the status with "SUCCESS" or "ERROR, <cause>".
- apiVersion: kubernetes-client.io/v1
  kind: ExternalSecret
  lifecycle: true
  failed: valueOr(status.status, '').startsWith('ERROR')
  grace: {period: 2m}
  current: valueOr(status.status, '') == 'SUCCESS'
  message: valueOr(status.status, '')
