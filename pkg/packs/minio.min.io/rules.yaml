# MinIO operator: github.com/minio/operator, the Status constants and health monitoring in pkg/controller, and
# Tenant.Validate in pkg/apis/minio.min.io/v2.

# currentState is free text: the patterns are the operator's fixed errors and its validation errors. Other text is a wait.
# Red health (no write quorum) is normal until the tenant is initialized; yellow is drives offline or healing.
- apiVersion: minio.min.io/v2
  kind: Tenant
  lifecycle: true
  failed: >-
    valueOr(status.currentState, '').matches('^(Another MinIO Tenant|Statefulset not controlled|Tenant credentials|' +
    'empty tenant credentials|Different versions|Pool Decommissioning Not|Can.t modify|Unable to|pool #|pools must|' +
    '(a )?volume |plea?se set|invalid domain|overlapping domains)') ||
    (valueOr(status.currentState, '') == 'Initialized' && valueOr(status.healthStatus, '') == 'red')
  grace:
    period: 5m
    unless: valueOr(status.currentState, '').matches('^(Another MinIO Tenant|Statefulset not controlled)')
  current: valueOr(status.currentState, '') == 'Initialized' && valueOr(status.healthStatus, '') in ['', 'green']
  message: >-
    [valueOr(status.currentState, ''), valueOr(status.healthStatus, ''), valueOr(status.healthMessage, '')]
    .filter(s, s != '').join(', ')
