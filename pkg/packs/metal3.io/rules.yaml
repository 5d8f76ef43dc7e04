# Metal3's baremetal-operator, at 02aa5059: apis/metal3.io/v1alpha1, and internal/controller/metal3.io
# (baremetalhost_controller.go, host_state_machine.go, action_result.go and one controller for each other kind).
# Basis: source

# The plain fields decide, not Ready: older operators write no conditions, a healthy available host has
# Ready=False, and a credentials error leaves Ready=True.
# Basis: recording (baremetal-operator 02aa5059)
# Audit old-error: computeConditions rewrites Manageable on every pass, and Healthy whenever Ironic reports the hardware's health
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

  # The operator does not touch a detached host, so that keeps an old errorType, its power, and a restored status for good.
  - {name: unreached, expression: "variables.restored && !(variables.detached && variables.detachAsked)"}
  # It also keeps the image that it has, whatever its spec says. One that has none will not get one.
  - {name: imageSettled, expression: "variables.provisionedAsAsked || variables.detached && variables.deployed"}
  - name: atRest
    expression: >-
      variables.operational == 'OK' && variables.errorType == '' && !variables.detachAsked && !variables.registering
      && !variables.newCredentials && !variables.rebooting && variables.poweredOn == variables.online

  # Waits of any length: for BMC details, for a free slot in Ironic, or for whoever set a reboot annotation to remove it.
  - {name: needsBMC, expression: "variables.operational == 'discovered' || variables.state == 'unmanaged'"}
  - {name: queued, expression: "variables.operational == 'delayed'"}
  - name: heldOff
    expression: >-
      variables.rebooting && !variables.poweredOn && !variables.detached
      && variables.annotations.exists(a, a.startsWith('reboot.metal3.io/'))
  # recordStateBegin opens an operation, and it stays open through every retry.
  - name: operation
    expression: >-
      variables.state == 'inspecting' ? valueOr(status.operationHistory.inspect, {})
      : variables.state == 'provisioning' ? valueOr(status.operationHistory.provision, {})
      : variables.state == 'deprovisioning' ? valueOr(status.operationHistory.deprovision, {})
      : variables.registering ? status.operationHistory.register : {}

  # The parts of the message. Each is '' when it has nothing to say.
  - name: error
    expression: >-
      variables.operational != 'error' ? ''
      : (variables.errorType == '' ? 'error' : variables.errorType) + ': ' + valueOr(status.errorMessage, 'no details')
  - {name: powerNote, expression: "variables.powerFailure ? 'Ironic reports a power failure' : ''"}
  - name: hardwareNote
    expression: >-
      variables.hardware == 'CriticalError' ? 'the hardware reports a critical fault'
      : variables.hardware == 'Warning' ? 'the hardware reports a warning' : ''
  # Why the operator is not moving the host on.
  - name: operatorNote
    expression: >-
      variables.unreached ? 'by a status restored from a copy; the operator has not reached the host yet'
      : variables.specUnseen ? 'the operator has not seen the latest spec yet'
      : variables.detached ? 'detached from the operator'
      : variables.needsBMC ? 'needs BMC details'
      : variables.operational in ['delayed', 'servicing'] ? variables.operational
      : variables.errorType
  # What it still has to do to a host in a steady state.
  - name: workNote
    expression: >-
      variables.detachAsked ? 'being detached'
      : variables.registering ? 'registering again'
      : variables.newCredentials ? 'not registered with the BMC credentials in its spec yet'
      : variables.rebooting ? (variables.poweredOn ? 'about to reboot' : 'held off by a reboot annotation')
      : variables.poweredOn && !variables.online ? 'powered on although spec.online is false'
      : !variables.poweredOn && variables.online ? 'powered off although spec.online is true'
      : ''
  - name: imageNote
    expression: >-
      !variables.steady || variables.imageSettled ? ''
      : variables.state == 'externally provisioned' || valueOr(spec.externallyProvisioned, false)
      ? 'spec.externallyProvisioned has not taken effect yet'
      : 'does not hold the image in its spec'
  - name: obstacles
    expression: >-
      variables.detached ? [variables.operatorNote, variables.imageNote]
      : variables.operatorNote != '' || !variables.steady ? [variables.operatorNote]
      : variables.workNote != '' ? [variables.workNote] : [variables.imageNote]

  # A paused host's status is frozen. Cluster API pauses hosts while it moves them.
  suspended:
    when: >-
      'baremetalhost.metal3.io/paused' in variables.annotations
      || (variables.needsBMC || variables.queued || variables.heldOff) && variables.errorType == '' && !variables.faulty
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
  # Preparing and servicing have no start time, but began no later than the last write of the status.
  deadline:
    after: 12h
    since: >-
      variables.state == 'preparing' || variables.operational == 'servicing' ? valueOr(status.lastUpdated, '')
      : valueOr(variables.operation.end, '') == '' ? valueOr(variables.operation.start, '') : ''
  current: >-
    variables.steady && variables.imageSettled && !variables.specUnseen && !variables.unreached
    && (variables.detached || variables.atRest)
  message: >-
    variables.error != '' ? variables.error
    : variables.state == '' ? 'not registered yet'
    : ([variables.state, variables.powerNote, variables.hardwareNote] + variables.obstacles).filter(s, s != '').join(', ')

# A change is applied only when the host is next prepared or serviced, and is InProgress until then. The conditions
# are saved only when one flips, so after most edits they stay at an old generation for good. The settings
# themselves are compared instead, as updateStatus does.
# Audit lasts: a change waits until the host is next prepared or serviced
# Audit edit: the conditions can stay at an old generation for good, so the settings are compared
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
# Audit lasts: an update waits until the host is next prepared or serviced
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
  deadline: {after: 3h}
  current: isTrue('Ready')
  message: >-
    isTrue('Error') ? 'cannot build the image: ' + reasonOf('Error') + ': ' + messageOf('Error')
    : isTrue('Ready') ? 'the image is built'
    : 'the image is not built yet' + (messageOf('Ready') != '' ? ': ' + messageOf('Ready') : '')

# An image is attached when the host is next powered on. Retries back off as a host's do.
# Audit lasts: the image waits for someone to reboot the host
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
  deadline: {after: 12h}
  current: variables.subscribed
  message: "variables.subscribed ? 'subscribed' : variables.error != '' ? variables.error : 'not subscribed yet'"

- apiVersion: metal3.io/v1alpha1
  kind: BareMetalSwitch
  lifecycle: true
  failed: isFalse('Valid')
  grace: {period: 2m, since: sinceOf('Valid')}
  deadline: {after: 1h}
  current: isTrue('Valid')
  message: >-
    messageOf('Valid') != '' ? messageOf('Valid')
    : isTrue('Valid') ? 'the switch is configured'
    : isFalse('Valid') ? 'the credentials cannot be used' : 'waiting for the operator to see this spec'

# Finding no free host is a wait.
# Audit lasts: a claim waits until a host is free
# Audit old-error: Ready sums up Associated and Synchronized on every pass, so it is never True beside their errors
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
