# Kubernetes External Secrets: github.com/external-secrets/kubernetes-external-secrets at eeafe4d (8.5.5), lib/poller.js.
# Basis: source

# Every poll overwrites the status with "SUCCESS" or "ERROR, <cause>", and lastSync with its own time.
- apiVersion: kubernetes-client.io/v1
  kind: ExternalSecret
  lifecycle: true
  variables:
  - {name: result, expression: "valueOr(status.status, '')"}
  failed: variables.result.startsWith('ERROR')
  grace: {period: 2m}
  deadline: {after: 1h}
  current: variables.result == 'SUCCESS'
  message: "variables.result != '' ? variables.result : 'not synced yet'"
