# The recordings are watch events from a running baremetal-operator 02aa5059, cut down to the fields that matter.
# Ironic was the operator's fixture provisioner with faults added, so a retry takes seconds. The times are approximate.
rules: [rules.yaml]
tests:
- name: a pivoted host is healthy despite its old errors
  object: &host
    apiVersion: metal3.io/v1alpha1
    kind: BareMetalHost
    metadata: {name: node-1, namespace: metal, generation: 1}
    spec: {online: true, image: {url: http://images.example/os-1.raw}}
    status: &pivoted
      operationalStatus: OK
      errorCount: 3
      errorMessage: ''
      poweredOn: true
      provisioning: {state: provisioned, image: {url: http://images.example/os-1.raw}}
      operationHistory: {register: {start: '2025-12-31T10:00:00Z', end: '2025-12-31T10:02:30Z'}}
  steps:
  - expect: {status: Current, reason: Suppressed, messageContains: 3 old errors set aside}
  - {at: 1m, recreate: true, patch: {status: null}, expect: {status: InProgress, reason: NoStatus}}
  - {at: 2m, patch: {status: *pivoted}, expect: {status: Current, reason: Suppressed}}

- name: a blip recovers
  object: *host
  steps:
  - expect: {status: Current}
  - at: 1m
    patch: &power-error {status: {operationalStatus: error, errorType: power management error, errorMessage: BMC timed out, errorCount: 4}}
    expect: {status: InProgress, reason: Grace, messageContains: 'power management error: BMC timed out', requeueAfter: 20m}
  - {at: 17m, expect: {status: InProgress, reason: Grace}}
  - at: 17m10s
    patch: &cleared {status: {operationalStatus: OK, errorType: null, errorMessage: ''}}
    expect: {status: InProgress, reason: Settling, requeueAfter: 30s}
  - {at: 17m40s, expect: {status: Current, reason: Suppressed, messageContains: 4 old errors}}

- name: a host that heals unobserved never fails
  object: *host
  patch: *power-error
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2h, patch: *cleared, expect: {status: InProgress, reason: Settling}}
  - {at: 2h30s, expect: {status: Current, reason: Suppressed}}

- name: lastUpdated shows that a host healed long ago
  object: *host
  patch: {status: {operationalStatus: error, errorType: provisioned registration error}}
  steps:
  - expect: {status: InProgress, reason: Grace}
  - at: 1h
    patch: {status: {operationalStatus: OK, errorType: null, lastUpdated: '2026-01-01T00:57:00Z'}}
    expect: {status: InProgress, reason: Settling, requeueAfter: 1m}
  - {at: 61m, expect: {status: Current}}

- name: a second blip has a window of its own
  object: *host
  patch: *power-error
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 2m, patch: *cleared, expect: {status: InProgress, reason: Settling}}
  - {at: 25m, patch: *power-error, expect: {status: InProgress, reason: Grace, requeueAfter: 20m}}

- name: the retry of a failed reboot or detachment is seen
  object: *host
  patch: {metadata: {annotations: {reboot.metal3.io: ''}}}
  steps:
  - {patch: *power-error, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, patch: *cleared, expect: {status: InProgress, reason: Settling}}
  - {at: 4m, expect: {status: InProgress, reason: NoMatch, messageContains: about to reboot}}
  - patch: {metadata: {annotations: {reboot.metal3.io: null, baremetalhost.metal3.io/detached: ''}}}
    expect: {status: InProgress, reason: NoMatch, messageContains: being detached}

- name: a restored status proves nothing, with or without conditions
  object: *host
  patch: {metadata: {creationTimestamp: '2026-01-01T00:00:00Z'}, status: {lastUpdated: '2025-12-31T10:02:30Z'}}
  steps:
  - expect: {status: InProgress, messageContains: restored}
  - patch: {metadata: {annotations: {baremetalhost.metal3.io/status: '{}'}}, status: {lastUpdated: '2026-01-01T00:00:00Z'}}
    expect: {status: InProgress, messageContains: restored}
  - {patch: {metadata: {annotations: null}}, expect: {status: Current}}

- name: a detached host keeps its restored status for good
  object: *host
  patch:
    metadata: {creationTimestamp: '2026-01-01T00:00:00Z', annotations: {baremetalhost.metal3.io/detached: ''}}
    status:
      operationalStatus: detached
      lastUpdated: '2025-12-31T10:02:30Z'
      conditions: [{type: Healthy, status: 'False', reason: CriticalError}]
  steps:
  - expect: {status: Current, messageContains: detached}
  - {patch: {metadata: {annotations: null}}, expect: {status: InProgress, messageContains: restored}}

- name: hardware health counts whatever its generation, and a warning is only named
  object: *host
  patch: {metadata: {generation: 2}}
  steps:
  - patch: {status: {conditions: [{type: Healthy, status: 'False', reason: Warning, observedGeneration: 1}]}}
    expect: {status: Current, messageContains: warning}
  - patch: {status: {conditions: [{type: Healthy, status: 'False', reason: CriticalError, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace, messageContains: critical}
  - at: 20m
    patch: {status: {conditions: [{type: Manageable, status: 'False', reason: PowerFailure, observedGeneration: 2}]}}
    expect: {status: Failed, messageContains: power failure}

- name: a lasting fault that clears during each 150-second retry is never Current
  object: *host
  patch: {status: {errorCount: 0}}
  steps:
  - expect: {status: Current, reason: Matched}
  - at: 1m
    patch: {status: &lost {operationalStatus: error, errorType: provisioned registration error, errorMessage: BMC refused the login, errorCount: 1}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, patch: *cleared, expect: {status: InProgress, reason: Settling}}
  - {at: 5m29s, expect: {status: InProgress, reason: Settling}}
  - {at: 5m30s, patch: {status: {<<: *lost, errorCount: 2}}, expect: {status: InProgress, reason: Grace}}
  - {at: 9m, patch: *cleared, expect: {status: InProgress, reason: Settling}}
  - {at: 11m29s, expect: {status: InProgress, reason: Settling}}
  # Only the count shows the error that came between these two looks.
  - {at: 18m, patch: {status: {errorCount: 3}}, expect: {status: InProgress, reason: Settling, messageContains: count rose}}
  - {at: 20m30s, patch: {status: {<<: *lost, errorCount: 4}}, expect: {status: InProgress, reason: Grace}}
  - {at: 21m, expect: {status: Failed, reason: GraceExpired, messageContains: BMC refused the login}}
  - {at: 34m, patch: *cleared, expect: {status: InProgress, reason: Settling}}
  - {at: 36m30s, patch: {status: {<<: *lost, errorCount: 5}}, expect: {status: Failed}}

- name: the reprovisioning loop does not restart the window
  object: *host
  patch: &provisioning {status: {errorCount: 0, provisioning: {state: provisioning, image: null}}}
  steps:
  - expect: {status: InProgress, reason: NoMatch, messageContains: provisioning}
  - at: 13m
    patch: &deploy-error {status: {operationalStatus: error, errorType: provisioning error, errorMessage: checksum mismatch, errorCount: 1}}
    expect: {status: InProgress, reason: Grace}
  - at: 15m
    patch: {status: {operationalStatus: OK, errorType: null, provisioning: {state: deprovisioning}}}
    expect: {status: InProgress, reason: Settling}
  - {at: 25m, patch: {status: {errorCount: 0, provisioning: {state: available}}}, expect: {status: InProgress, reason: NoMatch}}
  - {at: 26m, patch: *provisioning, expect: {status: InProgress, reason: NoMatch}}
  - {at: 50m, patch: *deploy-error, expect: {status: Failed, reason: GraceExpired, messageContains: checksum mismatch}}

- name: the retry limit is terminal
  object: *host
  patch:
    status:
      operationalStatus: error
      errorType: provisioning error
      errorMessage: provisioning failed 5 times, retry limit (5) reached
      provisioning: {state: available, image: null}
  steps:
  - expect: {status: Failed, reason: Matched, messageContains: retry limit}
  - patch: {status: {lastAttemptedImage: {url: http://images.example/os-0.raw}}}
    expect: {status: InProgress, reason: Grace}

- name: a detached host is healthy at rest, even with an old error type
  object: *host
  patch: {status: {operationalStatus: detached, errorType: power management error, poweredOn: false}}
  steps:
  - expect: {status: Current, messageContains: detached}
  - {patch: {status: {provisioning: {state: inspecting}}}, expect: {status: InProgress}}
  - {patch: {status: {operationalStatus: error}}, expect: {status: InProgress, reason: Grace}}

- name: a controller restart without saved history starts the window again
  object: *host
  patch: *power-error
  steps:
  - expect: {status: InProgress, reason: Grace}
  - {at: 20m, expect: {status: Failed}}
  - {at: 21m, restart: true, expect: {status: InProgress, reason: Grace, requeueAfter: 20m}}
  - {at: 41m, expect: {status: Failed}}

- name: a paused host stays healthy, and a failing one waits
  object: *host
  patch: &paused {metadata: {annotations: {baremetalhost.metal3.io/paused: ''}}}
  steps:
  - expect: &kept {status: Current, reason: Suspended}
  - {at: 1h, patch: *power-error, expect: {status: InProgress, reason: Suspended, messageContains: failing while suspended}}
  - {at: 3h, expect: &held {status: InProgress, reason: Suspended}}

- name: a host paused for a move is Current only as the operator last confirmed it
  object:
    apiVersion: metal3.io/v1alpha1
    kind: BareMetalHost
    metadata:
      name: pivot
      generation: 3
      creationTimestamp: '2026-12-25T14:42:37Z'
      annotations: {baremetalhost.metal3.io/paused: metal3.io/capm3}
    spec: {online: true, bmc: {credentialsName: pivot2}, image: {url: http://images.example/a.qcow2}}
    status:
      conditions: [{type: Ready, status: 'True', reason: Provisioned, observedGeneration: 3}]
      errorCount: 3
      goodCredentials: {credentials: {name: pivot2}}
      lastUpdated: '2026-12-25T14:46:16Z'
      operationalStatus: OK
      poweredOn: true
      provisioning: {state: provisioned, image: {url: http://images.example/a.qcow2}}
  start: '2026-12-25T14:46:46Z'
  steps:
  - expect: *kept
  - {patch: {status: {provisioning: {state: provisioning}}}, expect: *held}
  - {patch: {status: {provisioning: {state: provisioned}}}, expect: *kept}
  - {patch: {metadata: {generation: 4}, spec: {online: false}}, expect: *held}
  - {patch: {metadata: {generation: 5}, spec: {online: true, bootMode: legacy}}, expect: {<<: *held, messageContains: latest spec}}
  - {at: 1m, recreate: true, patch: {metadata: {generation: 1}, status: {conditions: null}}, expect: {<<: *held, messageContains: restored}}
  - {patch: {status: null}, expect: *held}

- name: without conditions, the plain fields show an edit to a paused host
  object: *host
  patch:
    <<: *paused
    spec: {bmc: {credentialsName: bmc-1}}
    status: {goodCredentials: {credentials: {name: bmc-1}}}
  steps:
  - expect: *kept
  - {patch: {spec: {online: false}}, expect: {<<: *held, messageContains: spec.online is false}}
  - {patch: {spec: {online: true, image: {url: http://images.example/os-2.raw}}}, expect: {<<: *held, messageContains: image}}
  - {patch: {spec: {image: {url: http://images.example/os-1.raw}}}, expect: *kept}
  - {patch: {spec: {bmc: {credentialsName: bmc-2}}}, expect: {<<: *held, messageContains: BMC credentials}}
  - {patch: {metadata: {annotations: null}}, expect: {status: InProgress, messageContains: BMC credentials}}
  - {patch: {status: {goodCredentials: {credentials: {name: bmc-2}}}}, expect: {status: Current}}

- name: a provisioned host that is not at rest
  object: *host
  steps:
  - {patch: {status: {poweredOn: false}}, expect: {status: InProgress, messageContains: powered off}}
  - {patch: {metadata: {annotations: {reboot.metal3.io/fencing: ''}}}, expect: {status: InProgress, messageContains: reboot annotation}}
  - {patch: {metadata: {annotations: null}, spec: {online: false}}, expect: {status: Current}}
  - {patch: {status: {operationHistory: {register: {end: null}}}}, expect: {status: InProgress, messageContains: registering again}}
  - {patch: {status: {operationHistory: null, operationalStatus: servicing}}, expect: {status: InProgress, messageContains: servicing}}
  - {patch: {status: {operationalStatus: delayed}}, expect: {status: InProgress, messageContains: delayed}}
  - {patch: {spec: {image: {url: http://images.example/os-2.raw}}, status: {operationalStatus: OK}}, expect: {status: InProgress, messageContains: image}}
  - {patch: {spec: {image: null}}, expect: {status: InProgress}}
  - {patch: {spec: {customDeploy: {method: install}}}, expect: {status: InProgress}}
  - {patch: {status: {provisioning: {image: null, customDeploy: {method: install}}}}, expect: {status: Current}}
  - {patch: {spec: {customDeploy: {method: other}}}, expect: {status: InProgress}}

- name: a provisioned host that does not report the image asked for
  object: *host
  patch: {status: {provisioning: {image: null}}}
  expect: {status: InProgress, messageContains: does not hold the image}

- name: an old count alone never fails a host that is waiting
  object: *host
  patch: {status: {operationalStatus: delayed, errorType: power management error}}
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  - {at: 1h, expect: {status: InProgress, reason: NoMatch}}
  - {at: 2h, patch: {status: {operationalStatus: '', provisioning: {state: ''}}}, expect: {status: InProgress, reason: NoMatch}}

- name: a new host, from discovery to use
  object: {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, metadata: {name: node-2}, spec: {online: false}}
  steps:
  - expect: {status: InProgress, reason: NoStatus}
  - {patch: {status: {operationalStatus: '', provisioning: {state: ''}}}, expect: {status: InProgress, messageContains: not registered}}
  - {patch: {status: {operationalStatus: discovered, provisioning: {state: unmanaged}}}, expect: {status: InProgress, messageContains: BMC details}}
  - {patch: {status: {operationalStatus: OK, provisioning: {state: registering}}}, expect: {status: InProgress}}
  - {patch: {status: {provisioning: {state: inspecting}}}, expect: {status: InProgress}}
  - {patch: {status: {provisioning: {state: available}}}, expect: {status: Current, reason: Matched}}
  - {patch: {spec: {online: true, image: {url: http://images.example/os-1.raw}}, status: {poweredOn: true}}, expect: {status: InProgress}}
  - {patch: {spec: {externallyProvisioned: true}, status: {provisioning: {state: externally provisioned}}}, expect: {status: Current}}
  - {patch: {metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}}, expect: {status: Terminating}}

- name: an operation that never ends fails at the first look, dated by its own start
  object: *host
  patch:
    status:
      errorCount: 0
      lastUpdated: '2025-12-31T10:00:00Z'
      operationHistory:
        inspect: &open {start: '2025-12-31T10:00:00Z'}
        provision: *open
        deprovision: *open
  steps:
  - expect: {status: Current}
  - {restart: true, patch: {status: {provisioning: {state: inspecting}}}, expect: &overdue {status: Failed, reason: DeadlineExceeded}}
  - {restart: true, patch: {status: {provisioning: {state: preparing}}}, expect: *overdue}
  - {restart: true, patch: {status: {provisioning: {state: provisioning}}}, expect: *overdue}
  - {restart: true, patch: {status: {provisioning: {state: deprovisioning}}}, expect: *overdue}
  - {restart: true, patch: {status: {provisioning: {state: provisioned}, operationalStatus: servicing}}, expect: *overdue}
  - restart: true
    patch: {status: {operationalStatus: OK, provisioning: {state: registering}, operationHistory: {register: {end: null}}}}
    expect: *overdue

- name: an operation is not dated by an earlier one
  object: *host
  patch: {status: {provisioning: {state: provisioning}, operationHistory: {inspect: *open}}}
  steps:
  - patch: {status: {operationHistory: {provision: {start: '2025-12-30T10:00:00Z', end: '2025-12-30T10:20:00Z'}}}}
    expect: {status: InProgress, requeueAfter: 12h}
  - patch: {status: {operationHistory: {provision: {start: '2025-12-31T23:00:00Z', end: null}}}}
    restart: true
    expect: {status: InProgress, requeueAfter: 11h}

- name: a host may wait for days to be released, for its turn, or for BMC details
  object: *host
  patch: {metadata: {annotations: {reboot.metal3.io/fencing: ''}}, status: {poweredOn: false}}
  steps:
  - expect: *held
  - {at: 24h, expect: *held}
  - {patch: {metadata: {annotations: null}, status: {operationalStatus: delayed, provisioning: {state: available}}}, expect: *held}
  - {at: 48h, expect: *held}
  - {patch: {status: {operationalStatus: discovered, provisioning: {state: unmanaged}}}, expect: *held}
  - {at: 72h, expect: *held}
  - {patch: *power-error, expect: {status: InProgress, reason: Grace}}

- name: a host that is detached before it is provisioned cannot go on
  object: *host
  patch:
    metadata: {annotations: {baremetalhost.metal3.io/detached: ''}}
    status: {operationalStatus: detached, provisioning: {state: available, image: null}}
  steps:
  - expect: {status: InProgress, messageContains: 'available, detached from the operator, does not hold the image in its spec'}
  - {at: 12h, expect: *overdue}
  - {patch: {spec: {image: null}}, expect: {status: Current}}

- name: a blip is ridden out, and a pivot counts once the new operator has registered the host
  recording: recordings/pivot.jsonl
  spans:
  - {never: Failed}
  - {from: event 2, before: event 7, always: InProgress}
  - {from: event 7, before: event 8, always: *kept}
  - {from: event 8, before: event 12, always: InProgress}
  - {from: event 10, before: event 12, always: {messageContains: restored}}
  - {from: event 12, before: event 13, always: {status: Current, messageContains: 3 old errors}}
  - {from: event 15, before: event 16, always: *kept}
  - {from: event 16, before: 2h, always: InProgress}
- name: a pivot to a cluster that cannot reach the BMC is never Current
  recording: recordings/blip-then-bad-pivot.jsonl
  spans:
  - {from: event 2, before: event 6, always: InProgress}
  - {from: 2m, before: event 7, always: Current}
  - {from: event 9, before: event 10, always: *kept}
  - {from: event 10, never: Current}
- name: a dead BMC is never Current, and fails after twenty minutes
  recording: recordings/dead-bmc.jsonl
  spans:
  - {never: Current}
  - {before: 20m, always: InProgress}
  - {from: event 11, always: {status: Failed, messageContains: IPMI call failed}}
- name: no retry of a power error is Current
  recording: recordings/power-error.jsonl
  spans:
  - {from: event 2, always: InProgress}
- name: a bad image fails at the retry limit, but not the edit that mends it
  recording: recordings/bad-image.jsonl
  spans:
  - {before: event 16, always: InProgress}
  - {from: event 16, before: event 17, always: {status: Failed, messageContains: retry limit}}
  - {from: event 17, before: 6m, always: InProgress}
  - {from: 6m, before: 1h, always: Current}
- name: critical hardware is named
  recording: recordings/critical-hardware.jsonl
  spans:
  - {from: event 2, before: 20m, always: {status: InProgress, messageContains: 'power failure, the hardware reports a critical fault'}}
- name: a missing Secret fails although Ready stays True
  recording: recordings/missing-secret.jsonl
  spans:
  - {from: event 2, before: 21m, always: InProgress}
  - {from: 22m, before: 1h, always: {status: Failed, messageContains: does not exist}}
- name: a detached host is Current
  recording: recordings/detached.jsonl
  spans:
  - {from: event 5, before: 1h, always: {status: Current, messageContains: detached}}

- name: settings are compared, since their conditions keep an old generation
  object: {apiVersion: metal3.io/v1alpha1, kind: HostFirmwareSettings, metadata: {name: a, generation: 1}, spec: {settings: {Turbo: 'On'}}}
  steps:
  - patch: {status: {settings: {Turbo: 'Off', Cores: '8'}, conditions: [{type: Valid, status: 'True'}, {type: ChangeDetected, status: 'True'}]}}
    expect: {status: InProgress, messageContains: not been applied}
  - patch: {status: {settings: {Turbo: 'On'}, conditions: [
      {type: Valid, status: 'True', observedGeneration: 1}, {type: ChangeDetected, status: 'False', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}, spec: {settings: {Cores: 8}}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 3}, spec: {settings: {Cores: 4}}}, expect: {status: InProgress, messageContains: not been applied}}
- name: HostFirmwareComponents changes wait for the host
  object: {apiVersion: metal3.io/v1alpha1, kind: HostFirmwareComponents, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Valid, status: 'True'}, {type: ChangeDetected, status: 'True'}]}}
    expect: {status: InProgress, messageContains: not been applied}
  - patch: {status: {conditions: [{type: Valid, status: 'True'}, {type: ChangeDetected, status: 'False', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}

- name: settings are invalid only once they have been read
  object: {apiVersion: metal3.io/v1alpha1, kind: HostFirmwareSettings, metadata: {name: a, generation: 1}, spec: {settings: {Trubo: 'On'}}}
  steps:
  - patch: {status: {conditions: [{type: Valid, status: 'False', reason: ConfigurationError, observedGeneration: 1}]}}
    expect: {status: InProgress, messageContains: not been read}
  - {patch: {status: {settings: {Turbo: 'Off'}}}, expect: {status: Failed, messageContains: unknown}}
  # The operator saves nothing after an edit that is no better.
  - {patch: {metadata: {generation: 2}, spec: {settings: {Trubo: null, Turb: 'On'}}}, expect: {status: InProgress, reason: Grace}}
  - {at: 1m, expect: {status: Failed}}

- name: an unknown firmware component fails
  object: {apiVersion: metal3.io/v1alpha1, kind: HostFirmwareComponents, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Valid, status: 'False', message: no such component}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no such component}}

- name: a preprovisioning image is built
  object: {apiVersion: metal3.io/v1alpha1, kind: PreprovisioningImage, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: Error, status: 'True', reason: MissingNetworkData, message: no secret}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: MissingNetworkData}}
  - patch: {metadata: {generation: 2}, status: {conditions: [{type: Error, status: 'True', reason: ImageBuildInvalid}]}}
    expect: {status: Failed, reason: Matched}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Error, status: 'False'}]}}
    expect: {status: Current}

- name: a data image is attached
  object: {apiVersion: metal3.io/v1alpha1, kind: DataImage, metadata: {name: a, generation: 1}, spec: {url: 'http://example.com/b.iso'}}
  steps:
  - patch: {status: {attachedImage: {url: 'http://example.com/a.iso'}}}
    expect: {status: InProgress, messageContains: not attached}
  - {patch: {status: {error: {count: 1, message: no virtual media}}}, expect: {status: InProgress, reason: Grace}}
  - {at: 10m, expect: {status: Failed, messageContains: no virtual media}}
  - patch: {status: {error: {count: 0, message: ''}, attachedImage: {url: 'http://example.com/b.iso'}}}
    expect: {status: Current}

- name: a subscription is made
  object: {apiVersion: metal3.io/v1alpha1, kind: BMCEventSubscription, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - {patch: {status: {error: no such host}}, expect: {status: InProgress, reason: Grace}}
  - {at: 10m, expect: {status: Failed, messageContains: no such host}}
  - {patch: {status: {subscriptionID: '1'}}, expect: {status: Current}}

- name: a switch needs its credentials
  object: {apiVersion: metal3.io/v1alpha1, kind: BareMetalSwitch, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Valid, status: 'False', reason: CredentialError, message: secret not found}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: secret not found}}
  - {patch: {status: {conditions: [{type: Valid, status: 'True'}]}}, expect: {status: Current}}

- name: a claim waits for a free host
  object: {apiVersion: metal3.io/v1alpha1, kind: HostClaim, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'False', message: no host}, {type: Associated, status: 'False', reason: NoBareMetalHost}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: no host}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: Synchronized, status: 'False', reason: UserDataSecretSyncFailure}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
