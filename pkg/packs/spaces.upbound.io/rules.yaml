# Upbound Spaces. upbound/up-sdk-go d250e671: the status types, print columns and conditions of
# apis/{spaces,admin,authorization,observability}. The controllers are not public. These kinds do not promise the Synced
# that the *.upbound.io rule needs.
# Basis: source

# A control plane is not Healthy while it starts, so that is a failure only once it has been available.
# Audit old-error: by its types, each of these conditions has a successful form that replaces the error
- apiVersion: spaces.upbound.io/v1beta1
  kind: ControlPlane
  lifecycle: true
  variables:
  - &problems
    name: problems
    expression: >-
      valueOr(status.conditions, []).filter(c, valueOr(c.status, '') != 'True').map(c, valueOr(c.type, 'a condition') + ': ' +
      (valueOr(c.message, '') != '' ? c.message : valueOr(c.reason, 'not true'))).join('; ')
  - name: failing
    expression: >-
      reasonOf('ControlPlaneProvisioned') == 'ProvisioningError' ? 'ControlPlaneProvisioned'
      : reasonOf('Restored') == 'Failed' ? 'Restored' : reasonOf('Synced') == 'ReconcileError' ? 'Synced'
      : isFalse('Healthy') && valueOr(status.firstAvailableAt, '') != '' ? 'Healthy' : ''
  - name: changingClass
    expression: valueOr(spec.class, '') != '' && !(valueOr(status.class.current, '') in ['', spec.class])
  suspended: {when: "valueOr(spec.crossplane.state, '') == 'Paused'", status: Keep}
  failed: variables.failing != ''
  grace: {period: 5m, since: "sinceOf(variables.failing)"}
  deadline: {after: 12h}
  current: isTrue('Ready') && !isFalse('Healthy') && !variables.changingClass
  message: >-
    variables.problems != '' ? variables.problems : variables.changingClass ? 'moving to the class ' + spec.class
    : isTrue('Ready') ? 'ready' : 'not ready yet'

# Audit lasts: a backup takes as long as its data needs
- &backup
  apiVersion: spaces.upbound.io/v1beta1
  kind: Backup
  lifecycle: true
  variables:
  - {name: phase, expression: "valueOr(status.phase, 'not reported')"}
  failed: variables.phase == 'Failed'
  current: variables.phase == 'Completed'
  message: "'phase ' + variables.phase"
- {<<: *backup, kind: SharedBackup}
- {<<: *backup, apiVersion: '*.spaces.upbound.io/v1alpha1', kind: SpaceBackup}

# One that selects no control plane has nothing to provision.
# Audit old-error: by its types, `failed` has one entry for each control plane, which its controller updates or removes
- &shared
  apiVersion: spaces.upbound.io/v1alpha1
  kind: SharedSecretStore
  lifecycle: true
  variables:
  - &failedIn {name: failedIn, expression: "valueOr(status.failed, []).map(f, valueOr(f.controlPlane, 'a control plane'))"}
  failed: size(variables.failedIn) > 0
  grace: {period: 3m}
  deadline: {after: 1h}
  current: valueOr(status.observedGeneration, 0) > 0
  message: >-
    size(variables.failedIn) > 0 ? 'failed in ' + variables.failedIn.join(', ')
    : 'control planes provisioned: ' + string(size(valueOr(status.provisioned, [])))
- {<<: *shared, kind: SharedExternalSecret}

# Audit old-error: by its types, Validated is one condition, and `failed` has one entry for each control plane
- apiVersion: '*.spaces.upbound.io/v1alpha1'
  kind: SharedTelemetryConfig
  lifecycle: true
  variables: [*failedIn]
  failed: size(variables.failedIn) > 0 || isFalse('Validated')
  grace: {period: 3m, since: "isFalse('Validated') ? sinceOf('Validated') : ''"}
  deadline: {after: 1h}
  current: size(valueOr(status.provisioned, [])) >= size(valueOr(status.selectedControlPlanes, []))
  message: >-
    isFalse('Validated') ? 'not valid: ' + messageOf('Validated')
    : size(variables.failedIn) > 0 ? 'failed in ' + variables.failedIn.join(', ')
    : 'control planes provisioned: ' + string(size(valueOr(status.provisioned, [])))

- apiVersion: spaces.upbound.io/v1alpha1
  kind: Simulation
  lifecycle: true
  variables:
  - {name: state, expression: "reasonOf('AcceptingChanges')"}
  deadline: {after: 3h}
  current: isTrue('AcceptingChanges') || variables.state in ['SimulationComplete', 'SimulationTerminated']
  message: "variables.state != '' ? variables.state : isTrue('AcceptingChanges') ? 'accepting changes' : 'not started yet'"

# A licence works until the end of its own grace period.
- apiVersion: '*.spaces.upbound.io/v1alpha1'
  kind: SpaceLicense
  lifecycle: true
  variables:
  - name: works
    expression: isTrue('LicenseValid') || reasonOf('LicenseValid') == 'LicenseExpiredInGrace'
  failed: isFalse('LicenseValid') && !variables.works
  grace: {period: 2m, since: "sinceOf('LicenseValid')"}
  deadline: {after: 1h}
  current: variables.works
  expires: valueOr(status.gracePeriodEndsAt, '')
  message: >-
    messageOf('LicenseValid') != '' ? messageOf('LicenseValid') : variables.works ? 'the licence is valid'
    : isFalse('LicenseValid') ? 'the licence is not valid' : 'the licence has not been checked yet'

# Schedules, backup configurations, role bindings and the rest promise no condition, so only one that is written counts.
# Audit old-error: by its types, Synced is Crossplane's condition, which the next successful reconcile replaces
- &quiet
  apiVersion: spaces.upbound.io/v1beta1
  lifecycle: true
  variables: [*problems]
  failed: reasonOf('Synced') == 'ReconcileError'
  grace: {period: 3m, since: "sinceOf('Synced')"}
  deadline: {after: 1h}
  current: "!isFalse('Ready')"
  message: "variables.problems != '' ? variables.problems : 'no error reported'"
- {<<: *quiet, apiVersion: '*.spaces.upbound.io/v1alpha1'}
