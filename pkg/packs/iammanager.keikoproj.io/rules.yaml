# Keiko iam-manager. keikoproj/iam-manager a0130728: api/v1alpha1/iamrole_types.go and internal/controllers.
# Basis: source

# Only Error is retried, and each retry moves lastUpdatedTimestamp. The status has no generation, so after an edit a
# refusal may be that of the previous spec.
- apiVersion: iammanager.keikoproj.io/v1alpha1
  kind: Iamrole
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.state, '')"}
  - {name: refused, expression: "variables.state in ['PolicyNotAllowed', 'RolesMaxLimitReached', 'RoleNameNotAvailable']"}
  failed: variables.state == 'Error' || variables.refused
  grace:
    period: 3m
    unless: variables.refused && valueOr(metadata.generation, 1) == 1
  deadline: {after: 1h}
  current: variables.state == 'Ready'
  message: >-
    [variables.state == '' ? 'no state reported' : variables.state, valueOr(status.errorDescription, '')].filter(s, s != '').join(': ')
