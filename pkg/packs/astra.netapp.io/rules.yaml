# NetApp Astra Control: github.com/NetApp/astra-connector-operator, the CRDs in unified-installer/neptune.yaml.
# The CRDs do not list the states and no controller source was at hand, so the states rest on example objects alone.

- apiVersion: astra.netapp.io/v1
  kind: AppVault
  lifecycle: true
  failed: valueOr(status.state, '').lowerAscii() in ['failed', 'error']
  grace: {period: 2m}
  current: valueOr(status.state, '').lowerAscii() == 'available'
  message: "valueOr(status.error, '') != '' ? status.error : valueOr(status.state, '')"

# protectionState tells whether backups exist, which a new application cannot have yet.
- apiVersion: astra.netapp.io/v1
  kind: Application
  lifecycle: true
  failed: isFalse('Ready')
  grace: {period: 2m}
  current: isTrue('Ready')
  message: messageOf('Ready')

# One-off operations. Failed is permanent; Error is given time to clear.
- &operation
  apiVersion: astra.netapp.io/v1
  kind: Backup
  lifecycle: true
  failed: valueOr(status.state, '') in ['Failed', 'Error']
  grace: {period: 5m, unless: "valueOr(status.state, '') == 'Failed'"}
  current: valueOr(status.state, '') == 'Completed'
  message: >-
    valueOr(status.state, '') == 'Completed' ? 'Completed' : valueOr(status.error, '') != '' ? status.error :
    valueOr(status.conditions, []).filter(c, valueOr(c.status, '') == 'False').map(c, c.type + ': ' + c.message)[?0]
    .orValue(valueOr(status.state, ''))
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
  current: valueOr(spec.enabled, false)
  message: >-
    !valueOr(spec.enabled, true) ? 'spec.enabled is false'
    : kind == 'ExecHook' && !valueOr(spec.enabled, false) ? 'spec.enabled is not set: the hook has not been applied'
    : 'this kind reports no health'
- {<<: *switchable, kind: Schedule, current: 'true'}
