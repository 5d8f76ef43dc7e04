# MinIO operator: github.com/minio/operator at 0ee2c254, the Status constants and health monitoring in pkg/controller,
# and Tenant.Validate in pkg/apis/minio.min.io/v2.
# Basis: source

# currentState is free text: the patterns are the operator's fixed errors and its validation errors. Other text is a wait.
# Red health (no write quorum) is normal until the tenant is initialized; yellow is drives offline or healing.
# Health is checked every 5m, and the status has no times.
- apiVersion: minio.min.io/v2
  kind: Tenant
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.currentState, '')"}
  - {name: health, expression: "valueOr(status.healthStatus, '')"}
  - {name: conflict, expression: "variables.state.matches('^(Another MinIO Tenant|Statefulset not controlled)')"}
  failed: >-
    variables.state == 'Initialized' ? variables.health == 'red'
    : variables.conflict || variables.state.matches('^(Tenant credentials|empty tenant credentials|Different versions|' +
      'Pool Decommissioning Not|Can.t modify|Unable to|pool #|pools must|(a )?volume |plea?se set|invalid domain|overlapping domains)')
  grace: {period: 5m, unless: variables.conflict}
  current: variables.state == 'Initialized' && variables.health in ['', 'green']
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true}
  message: >-
    [variables.state == '' ? 'no state yet' : variables.state, variables.health, valueOr(status.healthMessage, '')]
    .filter(s, s != '').join(', ')
