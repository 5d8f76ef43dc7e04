# Metal3's baremetal-operator, at 02aa5059: apis/metal3.io/v1alpha1, and internal/controller/metal3.io
# (baremetalhost_controller.go, host_state_machine.go, action_result.go and one controller for each other kind).
# Basis: source

# The plain fields decide, not Ready: older operators write no conditions, a healthy available host has
# Ready=False, and a credentials error leaves Ready=True.
# Basis: recording (baremetal-operator 02aa5059)
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  lifecycle: true
  variables:
  - {name: state, expression: "valueOr(status.provisioning.state, '')"}
  - {name: operational, expression: "valueOr(status.operationalStatus, '')"}
  - {name: errorType, expression: "valueOr(status.errorType, '')"}
  - {name: annotations, expression: "valueOr(metadata.annotations, {})"}
  - {name: deployed, expression: "variables.state in ['provisioned', 'externally provisioned']"}
  - {name: steady, expression: "variables.deployed || variables.state in ['available', 'ready']"}
  - {name: detached, expression: "variables.operational == 'detached'"}
  - {name: detachAsked, expression: "'baremetalhost.metal3.io/detached' in variables.annotations"}

  # reconcileHostData copies the status from an annotation before it contacts anything. Only
  # saveHostStatus moves lastUpdated.
  - name: restored
    expression: >-
      'baremetalhost.metal3.io/status' in variables.annotations
      || valueOr(status.lastUpdated, '') != '' && valueOr(metadata.creationTimestamp, '') != ''
      && timestamp(status.lastUpdated) < timestamp(metadata.creationTimestamp)
  # computeConditions sets Ready on every pass. Without conditions, nothing shows what was seen.
  - {name: specUnseen, expression: "anyGeneration(reasonOf('Ready')) != '' && reasonOf('Ready') == ''"}

  # Ironic's findings, which leave operationalStatus OK. Healthy keeps its last value and generation while
  # Ironic reports none. A detached host has left Ironic.
  - {name: powerFailure, expression: "!variables.detached && anyGeneration(reasonOf('Manageable')) == 'PowerFailure'"}
  - {name: hardware, expression: "variables.detached ? '' : anyGeneration(reasonOf('Healthy'))"}
  - {name: faulty, expression: "variables.operational == 'error' || variables.powerFailure || variables.hardware == 'CriticalError'"}

  # ensureRegistered keeps this operation open through every retry.
  - name: registering
    expression: valueOr(status.operationHistory.register.start, '') != '' && valueOr(status.operationHistory.register.end, '') == ''
  # registerHost records the Secret once the BMC has accepted it.
  - name: newCredentials
    expression: "!(valueOr(status.goodCredentials.credentials.name, '') in ['', valueOr(spec.bmc.credentialsName, '')])"
  # manageHostPower
  - {name: online, expression: "valueOr(spec.online, false)"}
  - {name: poweredOn, expression: "valueOr(status.poweredOn, false)"}
  - name: rebooting
    expression: variables.deployed && variables.online && variables.annotations.exists(a, a.startsWith('reboot.metal3.io'))
  # provisioningCancelled for a provisioned host, and NeedsProvisioning for an available one
  - {name: wantedImage, expression: "valueOr(spec.image.url, '')"}
  - {name: heldImage, expression: "valueOr(status.provisioning.image.url, '')"}
  - {name: wantedDeploy, expression: "valueOr(spec.customDeploy.method, '')"}
  - name: provisionedAsAsked
    expression: >-
      variables.state == 'externally provisioned' ? valueOr(spec.externallyProvisioned, true)
      : variables.state == 'provisioned'
      ? (variables.heldImage == variables.wantedImage || variables.heldImage == '' && variables.wantedDeploy != '')
      && valueOr(status.provisioning.customDeploy.method, variables.wantedDeploy) in ['', variables.wantedDeploy]
      : !valueOr(spec.externallyProvisioned, false)
      && !(variables.online && (variables.wantedImage != '' || variables.wantedDeploy != ''))

  # A paused host's status is frozen. Cluster API pauses hosts while it moves them.
  suspended:
    when: "'baremetalhost.metal3.io/paused' in variables.annotations"
    status: Keep
  # clearError does not reset errorCount, and a pivot copies it.
  failed: variables.faulty || valueOr(status.errorCount, 0) > 0
  suppress:
    when: '!variables.faulty'
    # No default: a pivoted host has no status at first, and its restored count is not a rise.
    counter: status.errorCount
    since: status.lastUpdated
    # The error is also cleared for each retry. `current` sees all of those but an adoption's, which can take 150s.
    # The first adoption after a pivot is as hidden, and passes for healthy until it has failed once.
    settle: 30s
    hiddenRetry:
      when: variables.errorType == 'provisioned registration error'
      settle: 4m
  # Retry n comes 2^(n-1) to 2^n minutes after its error. 20m covers three retries from a count of zero (at most
  # 14m), or one from a pivoted count of 3 (at most 16m), and the attempt itself. No time marks the first failure.
  grace:
    period: 20m
    resetAfter: 20m
    # A round of inspecting, or of deprovisioning and provisioning, can take an hour, so only being Current ends a failure.
    retrying: 'true'
    # Another image starts the attempts again.
    unless: >-
      variables.errorType == 'provisioning error' && variables.steady
      && valueOr(status.errorMessage, '').contains('retry limit')
      && valueOr(status.lastAttemptedImage.url, variables.wantedImage) == variables.wantedImage && !variables.specUnseen
  # The operator does not touch a detached host, so that keeps an old errorType, and a restored status for good.
  current: >-
    variables.steady && !variables.specUnseen && (variables.detached ? variables.detachAsked || !variables.restored
    : variables.operational == 'OK' && variables.errorType == '' && !variables.restored && !variables.detachAsked
    && !variables.registering && !variables.rebooting && variables.poweredOn == variables.online
    && variables.provisionedAsAsked && !variables.newCredentials)
  message: >-
    variables.operational == 'error'
    ? (variables.errorType == '' ? 'error' : variables.errorType) + ': ' + valueOr(status.errorMessage, 'no details')
    : variables.state == '' ? 'not registered yet'
    : variables.state
    + (variables.powerFailure ? ', Ironic reports a power failure' : '')
    + (variables.hardware == 'CriticalError' ? ', the hardware reports a critical fault'
    : variables.hardware == 'Warning' ? ', the hardware reports a warning' : '')
    + (variables.restored && !(variables.detached && variables.detachAsked)
    ? ', by a status restored from a copy; the operator has not reached the host yet'
    : variables.specUnseen ? ', the operator has not seen the latest spec yet'
    : variables.detached ? ', detached from the operator'
    : variables.operational == 'discovered' || variables.state == 'unmanaged' ? ', needs BMC details'
    : variables.operational in ['delayed', 'servicing'] ? ', ' + variables.operational
    : variables.errorType != '' ? ', ' + variables.errorType
    : !variables.steady ? ''
    : variables.detachAsked ? ', being detached'
    : variables.registering ? ', registering again'
    : variables.newCredentials ? ', not registered with the BMC credentials in its spec yet'
    : variables.rebooting ? (variables.poweredOn ? ', about to reboot' : ', held off by a reboot annotation')
    : variables.poweredOn && !variables.online ? ', powered on although spec.online is false'
    : !variables.poweredOn && variables.online ? ', powered off although spec.online is true'
    : variables.provisionedAsAsked ? ''
    : variables.state == 'externally provisioned' || valueOr(spec.externallyProvisioned, false)
    ? ', spec.externallyProvisioned has not taken effect yet'
    : ', does not hold the image in its spec')

# A change is applied only when the host is next prepared or serviced, and is InProgress until then. The conditions
# are saved only when one flips, so after most edits they stay at an old generation for good. The settings
# themselves are compared instead, as updateStatus does.
- apiVersion: metal3.io/v1alpha1
  kind: HostFirmwareSettings
  lifecycle: true
  variables:
  - {name: held, expression: "valueOr(status.settings, {})"}
  - name: pending
    expression: >-
      valueOr(spec.settings, {}).filter(name, valueOr(variables.held[name], null) != string(valueOr(spec.settings[name], '')))
  - {name: read, expression: "anyGeneration(isTrue('Valid') || isFalse('Valid'))"}
  # Settings are reported invalid until they have first been read from the host.
  - {name: invalid, expression: "anyGeneration(isFalse('Valid')) && size(variables.held) > 0 && size(variables.pending) > 0"}
  failed: variables.invalid
  # An old Valid=False may be waiting for the operator to see the edit that mends it.
  grace: {period: 1m, unless: isFalse('Valid')}
  current: variables.read && size(variables.pending) == 0 && !isFalse('Valid') && !isTrue('ChangeDetected')
  message: >-
    variables.invalid ? 'a setting is unknown, or has a value that the BIOS does not allow'
    : !variables.read || isFalse('Valid') ? 'the settings have not been read from the host yet'
    : size(variables.pending) > 0 || isTrue('ChangeDetected') ? 'the change has not been applied to the host yet'
    : 'the host has these settings'

# Unlike those of the settings, these conditions follow the generation.
- apiVersion: metal3.io/v1alpha1
  kind: HostFirmwareComponents
  lifecycle: true
  failed: isFalse('Valid')
  # An update is checked against the components read from the host, which may come later.
  grace: {period: 2m, since: sinceOf('Valid')}
  current: isTrue('Valid') && isFalse('ChangeDetected')
  message: >-
    isFalse('Valid') ? (messageOf('Valid') != '' ? messageOf('Valid') : 'the updates are invalid')
    : isTrue('ChangeDetected') ? 'the change has not been applied to the host yet'
    : isTrue('Valid') && isFalse('ChangeDetected') ? 'the host has this firmware'
    : 'the firmware has not been read from the host yet'

- apiVersion: metal3.io/v1alpha1
  kind: PreprovisioningImage
  lifecycle: true
  failed: isTrue('Error')
  # Only a missing Secret is tried again.
  grace:
    period: 2m
    since: sinceOf('Error')
    unless: reasonOf('Error') in ['ConfigurationError', 'ImageBuildInvalid']
  current: isTrue('Ready')
  message: >-
    isTrue('Error') ? 'cannot build the image: ' + reasonOf('Error') + ': ' + messageOf('Error')
    : isTrue('Ready') ? 'the image is built'
    : 'the image is not built yet' + (messageOf('Ready') != '' ? ': ' + messageOf('Ready') : '')

# An image is attached when the host is next powered on. Retries back off as a host's do.
- apiVersion: metal3.io/v1alpha1
  kind: DataImage
  lifecycle: true
  variables:
  - {name: error, expression: "valueOr(status.error.message, '')"}
  - {name: attached, expression: "valueOr(status.attachedImage.url, '') != '' && status.attachedImage.url == valueOr(spec.url, '')"}
  failed: variables.error != ''
  grace: {period: 10m, retrying: 'true'}
  current: variables.attached
  message: "variables.error != '' ? variables.error : variables.attached ? 'attached' : 'not attached yet; that needs a reboot of the host'"

# The error is never cleared.
- apiVersion: metal3.io/v1alpha1
  kind: BMCEventSubscription
  lifecycle: true
  variables:
  - {name: error, expression: "valueOr(status.error, '')"}
  - {name: subscribed, expression: "valueOr(status.subscriptionID, '') != ''"}
  failed: variables.error != '' && !variables.subscribed
  grace: {period: 10m}
  current: variables.subscribed
  message: "variables.subscribed ? 'subscribed' : variables.error != '' ? variables.error : 'not subscribed yet'"

- apiVersion: metal3.io/v1alpha1
  kind: BareMetalSwitch
  lifecycle: true
  failed: isFalse('Valid')
  grace: {period: 2m, since: sinceOf('Valid')}
  current: isTrue('Valid')
  message: >-
    messageOf('Valid') != '' ? messageOf('Valid')
    : isTrue('Valid') ? 'the switch is configured'
    : isFalse('Valid') ? 'the credentials cannot be used' : 'waiting for the operator to see this spec'

# Finding no free host is a wait.
- apiVersion: metal3.io/v1alpha1
  kind: HostClaim
  lifecycle: true
  failed: >-
    ['Associated', 'Synchronized'].exists(t, isFalse(t) && reasonOf(t).matches('Fail|^MissingBareMetalHost$'))
  grace: {period: 3m}
  current: isTrue('Ready')
  message: >-
    messageOf('Ready') != '' ? messageOf('Ready')
    : isTrue('Ready') ? 'bound to a host' : isTrue('Associated') ? 'waiting for its host to be configured' : 'waiting for a host'
