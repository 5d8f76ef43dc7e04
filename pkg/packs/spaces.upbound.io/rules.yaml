# Upbound Spaces. From upbound/up-sdk-go apis/spaces: the status types, print columns and conditions.
# The controllers' source was not at hand. These kinds do not promise the Synced that the *.upbound.io rule needs.

# A control plane is not Healthy while it starts, so only a reported error is a failure.
- apiVersion: spaces.upbound.io/v1beta1
  kind: ControlPlane
  lifecycle: true
  failed: >-
    reasonOf('ControlPlaneProvisioned') == 'ProvisioningError' || reasonOf('Restored') == 'Failed' ||
    reasonOf('Synced') == 'ReconcileError'
  grace: {period: 5m}
  current: isTrue('Ready') && !isFalse('Healthy')
  message: >-
    valueOr(status.conditions, []).filter(c, c.status != 'True')
    .map(c, c.type + ': ' + (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, c.status))).join('; ')

- &backup
  apiVersion: spaces.upbound.io/v1beta1
  kind: Backup
  lifecycle: true
  failed: valueOr(status.phase, '') == 'Failed'
  current: valueOr(status.phase, '') == 'Completed'
  message: "'phase ' + valueOr(status.phase, 'not reported')"
- {<<: *backup, kind: SharedBackup}

- apiVersion: spaces.upbound.io/v1beta1
  kind: SharedBackupConfig
  lifecycle: true
  current: 'true'
  message: "'configuration only: it has no status'"

# One that selects no control plane has nothing to provision.
- &shared
  apiVersion: spaces.upbound.io/v1alpha1
  kind: SharedSecretStore
  lifecycle: true
  failed: size(valueOr(status.failed, [])) > 0
  grace: {period: 3m}
  current: valueOr(status.observedGeneration, 0) > 0
  message: >-
    size(valueOr(status.failed, [])) > 0 ? 'failed in ' + status.failed.map(f, f.controlPlane).join(', ')
    : 'control planes provisioned: ' + string(size(valueOr(status.provisioned, [])))
- {<<: *shared, kind: SharedExternalSecret}
