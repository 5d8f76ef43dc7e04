# Metal3's baremetal-operator. Source: metal3-io/baremetal-operator,
# apis/metal3.io/v1alpha1/baremetalhost_types.go and internal/controller/metal3.io/
# (baremetalhost_controller.go, host_state_machine.go, action_result.go).

# The plain fields are used, not the conditions: those are recent, a healthy
# available host has Ready=False, and a credentials error leaves Ready=True.
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  lifecycle: true
  # A paused host's status is frozen, so it proves nothing. Cluster API pauses
  # hosts while it moves them.
  suspended:
    when: "'baremetalhost.metal3.io/paused' in valueOr(metadata.annotations, {})"
  # Clearing an error does not reset errorCount, and a pivot copies it.
  failed: valueOr(status.operationalStatus, '') == 'error' || valueOr(status.errorCount, 0) > 0
  # Any other operationalStatus makes the count history; current asks for more. The
  # operator also clears the error while it retries, so settle outlasts a retry:
  # registration takes about 150s.
  suppress:
    when: valueOr(status.operationalStatus, '') != 'error'
    # No default: a pivoted host has no status at first, and its restored count is not a rise.
    counter: status.errorCount
    settle: 4m
  # Retry n comes 2^(n-1) to 2^n minutes after its error. 20m covers three
  # retries from a count of zero (at most 14m), or one from a pivoted count of 3
  # (at most 16m), and the attempt itself. resetAfter outlasts a round of
  # deprovisioning and provisioning, during which the error and its count are
  # cleared. No timestamp says when the failure began.
  grace:
    period: 20m
    resetAfter: 1h
    unless: >-
      valueOr(status.errorType, '') == 'provisioning error' &&
      valueOr(status.provisioning.state, '') in ['available', 'ready'] &&
      valueOr(status.errorMessage, '').contains('retry limit')
  # Detached, which keeps an old errorType, or at rest: registered, powered as asked,
  # and holding the image that the spec asks for.
  current: >-
    valueOr(status.provisioning.state, '') in ['provisioned', 'externally provisioned', 'available', 'ready'] &&
    (valueOr(status.operationalStatus, '') == 'detached' ||
    valueOr(status.operationalStatus, '') == 'OK' && valueOr(status.errorType, '') == '' &&
    (valueOr(status.operationHistory.register.start, '') == '' || valueOr(status.operationHistory.register.end, '') != '') &&
    valueOr(status.poweredOn, false) == valueOr(spec.online, false) &&
    (status.provisioning.state == 'externally provisioned' ? valueOr(spec.externallyProvisioned, true) :
    status.provisioning.state == 'provisioned' ?
    (valueOr(status.provisioning.image.url, '') == valueOr(spec.image.url, '') ||
    valueOr(status.provisioning.image.url, '') == '' && valueOr(spec.customDeploy.method, '') != '') &&
    valueOr(status.provisioning.customDeploy.method, '') in ['', valueOr(spec.customDeploy.method, '')] :
    !(valueOr(spec.online, false) && valueOr(spec.image.url, '') + valueOr(spec.customDeploy.method, '') != '')))
  message: >-
    valueOr(status.operationalStatus, '') == 'error' ?
    valueOr(status.errorType, 'error') + ': ' + valueOr(status.errorMessage, '') :
    valueOr(status.provisioning.state, '') == '' ? 'not registered yet' :
    status.provisioning.state + (
    valueOr(status.operationalStatus, '') == 'detached' ? ', detached from the operator' :
    valueOr(status.operationalStatus, '') == 'discovered' || status.provisioning.state == 'unmanaged' ? ', needs BMC details' :
    valueOr(status.operationalStatus, '') in ['delayed', 'servicing'] ? ', ' + status.operationalStatus :
    valueOr(status.errorType, '') != '' ? ', ' + status.errorType :
    !(status.provisioning.state in ['provisioned', 'available', 'ready', 'externally provisioned']) ? '' :
    valueOr(status.operationHistory.register.start, '') != '' && valueOr(status.operationHistory.register.end, '') == '' ? ', registering again' :
    valueOr(status.poweredOn, false) != valueOr(spec.online, false) ?
    (valueOr(status.poweredOn, false) ? ', powered on although spec.online is false' :
    valueOr(metadata.annotations, {}).exists(a, a.startsWith('reboot.metal3.io')) ? ', held off by a reboot annotation' :
    ', powered off although spec.online is true') :
    status.provisioning.state != 'externally provisioned' && valueOr(spec.image.url, '') != valueOr(status.provisioning.image.url, '') ?
    ', does not hold the image in its spec' : '')

# The kinds below are from metal3-io/baremetal-operator apis/metal3.io/v1alpha1 and their controllers.

# A change is applied only when the host is next prepared or serviced, and is InProgress until then.
# Settings are reported invalid until they have first been read from the host.
- &firmware
  apiVersion: metal3.io/v1alpha1
  kind: HostFirmwareSettings
  lifecycle: true
  failed: isFalse('Valid') && size(valueOr(status.settings, {})) > 0
  current: isTrue('Valid') && isFalse('ChangeDetected')
  message: >-
    isFalse('Valid') ? messageOf('Valid') : isTrue('ChangeDetected') ? 'the change has not been applied to the host yet' : ''

- <<: *firmware
  kind: HostFirmwareComponents
  failed: isFalse('Valid')
  grace: {period: 2m}

- apiVersion: metal3.io/v1alpha1
  kind: PreprovisioningImage
  lifecycle: true
  failed: isTrue('Error')
  grace: {period: 5m, since: "sinceOf('Error')"}
  current: isTrue('Ready')
  message: "isTrue('Error') ? reasonOf('Error') + ': ' + messageOf('Error') : messageOf('Ready')"

- apiVersion: metal3.io/v1alpha1
  kind: DataImage
  lifecycle: true
  failed: valueOr(status.error.message, '') != ''
  grace: {period: 10m}
  current: valueOr(status.attachedImage.url, '') != '' && status.attachedImage.url == valueOr(spec.url, '')
  message: >-
    valueOr(status.error.message, '') != '' ? status.error.message
    : valueOr(status.attachedImage.url, '') == valueOr(spec.url, '') ? 'attached' : 'not attached yet'

- apiVersion: metal3.io/v1alpha1
  kind: BMCEventSubscription
  lifecycle: true
  failed: valueOr(status.error, '') != '' && valueOr(status.subscriptionID, '') == ''
  grace: {period: 10m}
  current: valueOr(status.subscriptionID, '') != ''
  message: "valueOr(status.subscriptionID, '') != '' ? 'subscribed' : valueOr(status.error, '')"

- apiVersion: metal3.io/v1alpha1
  kind: BareMetalSwitch
  lifecycle: true
  failed: isFalse('Valid')
  grace: {period: 2m, since: "sinceOf('Valid')"}
  current: isTrue('Valid')
  message: messageOf('Valid')

# Finding no free host is a wait.
- apiVersion: metal3.io/v1alpha1
  kind: HostClaim
  lifecycle: true
  failed: >-
    ['Associated', 'Synchronized'].exists(t, isFalse(t) && reasonOf(t).matches('Fail|^MissingBareMetalHost$'))
  grace: {period: 5m}
  current: isTrue('Ready')
  message: messageOf('Ready')
