# Keiko iam-manager. From keikoproj/iam-manager api/v1alpha1/iamrole_types.go and internal/controllers/iamrole_controller.go.

# Only Error is retried.
- apiVersion: iammanager.keikoproj.io/v1alpha1
  kind: Iamrole
  lifecycle: true
  failed: valueOr(status.state, '') in ['Error', 'PolicyNotAllowed', 'RolesMaxLimitReached', 'RoleNameNotAvailable']
  grace:
    period: 3m
    unless: valueOr(status.state, '') != 'Error'
  current: valueOr(status.state, '') == 'Ready'
  message: "[valueOr(status.state, ''), valueOr(status.errorDescription, '')].filter(s, s != '').join(': ')"
