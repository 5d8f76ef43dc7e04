# MinIO operator: github.com/minio/operator at 0ee2c254, the Status constants and health monitoring in pkg/controller,
# and Tenant.Validate in pkg/apis/minio.min.io/v2.
# Basis: source

# currentState is free text: the patterns are the operator's fixed errors and its validation errors. Other text is a wait.
# Red health (no write quorum) is normal until the tenant has had drives online; yellow is drives offline or healing.
# Health is checked every 5m, and the status has no times.
- apiVersion: minio.min.io/v2
  kind: Tenant
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.currentState, '')"}
  - {name: health, expression: "valueOr(status.healthStatus, '')"}
  - {name: conflict, expression: "variables.state.matches('^(Another MinIO Tenant|Statefulset not controlled)')"}
  - name: invalid
    expression: >-
      variables.state.matches('^(Tenant credentials|empty tenant credentials|Different versions|Pool Decommissioning Not|' +
      'Can.t modify|Unable to|pool #|pools must|(a )?volume |plea?se set|invalid domain|overlapping domains)')
  - {name: initialized, expression: "variables.state == 'Initialized'"}
  # Any health but green sends an initialized tenant back to this wait.
  - {name: fellBack, expression: "variables.state == 'Waiting for Tenant to be healthy' && valueOr(status.drivesOnline, 0) > 0"}
  - {name: quorumLost, expression: "variables.health == 'red' && (variables.initialized || variables.fellBack)"}
  # A health check that gets no answer leaves the health as it was. Other states write a count of zero whatever runs.
  - {name: noPods, expression: "variables.initialized && valueOr(status.availableReplicas, 1) == 0"}
  - {name: newPool, expression: "size(valueOr(status.pools, [])) > 0 && size(status.pools) < size(valueOr(spec.pools, []))"}
  failed: variables.conflict || variables.invalid || variables.quorumLost || variables.noPods
  grace: {period: 5m, unless: variables.conflict}
  deadline: {after: 12h}
  current: variables.initialized && variables.health in ['', 'green'] && !variables.noPods && !variables.newPool
  causes:
  - {apiVersion: apps/v1, kind: StatefulSet, owned: true, effect: Hold}
  message: >-
    [variables.state == '' ? 'no state yet' : variables.state, variables.health, valueOr(status.healthMessage, ''),
    variables.noPods ? 'no Pod is available' : '', variables.newPool ? 'a pool in its spec does not exist yet' : '']
    .filter(s, s != '').join(', ')
