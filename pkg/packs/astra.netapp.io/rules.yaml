# NetApp Astra Control: github.com/NetApp/astra-connector-operator, the CRDs in unified-installer/neptune.yaml.
# The CRDs do not list the states and no controller source was at hand, so the states rest on example objects alone.
# Basis: examples

- apiVersion: astra.netapp.io/v1
  kind: AppVault
  lifecycle: true
  variables:
  - &state {name: state, expression: "valueOr(status.state, 'no state reported')"}
  failed: variables.state.lowerAscii() in ['failed', 'error']
  grace: {period: 2m}
  deadline: {after: 1h}
  current: variables.state.lowerAscii() == 'available'
  message: "valueOr(status.error, '') != '' ? status.error : variables.state"

# protectionState tells whether backups exist, which a new application cannot have yet.
- apiVersion: astra.netapp.io/v1
  kind: Application
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 2m, since: sinceOf('Ready')}
  deadline: {after: 1h}
  current: isTrue('Ready')
  message: "messageOf('Ready') != '' ? messageOf('Ready') : isTrue('Ready') ? 'ready' : 'not ready'"

# One-off operations. Failed is permanent; Error is given time to clear. A step is False while it waits too, so its time
# does not date an error.
# Audit lasts: by their examples these are runs, which take as long as their data needs
- &operation
  apiVersion: astra.netapp.io/v1
  kind: Backup
  lifecycle: true
  variables:
  - *state
  - {name: failedSteps, expression: "valueOr(status.conditions, []).filter(c, valueOr(c.status, '') == 'False')"}
  failed: variables.state in ['Failed', 'Error']
  grace: {period: 4m, unless: "variables.state == 'Failed'"}
  current: variables.state == 'Completed'
  message: >-
    variables.state == 'Completed' ? 'Completed' : valueOr(status.error, '') != '' ? status.error :
    size(variables.failedSteps) == 0 ? variables.state :
    valueOr(variables.failedSteps[0].type, 'a step') + ': ' + valueOr(variables.failedSteps[0].message, 'failed')
- {<<: *operation, kind: ExecHooksRun}
- {<<: *operation, kind: ResourceBackup}
- {<<: *operation, kind: ResticVolumeBackup}
- {<<: *operation, kind: Snapshot}

# Hooks and schedules report no health, so in a cluster both are always Current: the CRDs default spec.enabled to
# true. A hook without the field is a manifest that was never applied; that it waits rests on one example object.
- &switchable
  apiVersion: astra.netapp.io/v1
  kind: ExecHook
  lifecycle: true
  suspended: {when: "!valueOr(spec.enabled, true)", status: Current}
  deadline: {after: 1h}
  current: valueOr(spec.enabled, false)
  message: >-
    !valueOr(spec.enabled, true) ? 'spec.enabled is false'
    : kind == 'ExecHook' && !valueOr(spec.enabled, false) ? 'spec.enabled is not set: the hook has not been applied'
    : 'this kind reports no health'
- {<<: *switchable, kind: Schedule, current: 'true'}
