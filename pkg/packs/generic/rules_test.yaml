rules: [rules.yaml]
tests:
- name: an object that says nothing is Current
  object: &widget {apiVersion: example.com/v1, kind: Widget, metadata: {name: a, generation: 2}}
  steps:
  - expect: {status: Current, reason: NoRule}
  - {patch: {status: {size: 3}}, expect: {status: Current, messageContains: this is a guess}}
  - {patch: {status: {phase: 1, state: {}, health: [], error: 0, ready: 'no'}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{}, {type: 1}, {type: Ready, status: true}, {type: NoErrors, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {status: {parents: [1, {conditions: 2}, {conditions: [3]}], errors: [[]], replicas: two, readyReplicas: 1}}, expect: {status: Current}}
  - {patch: {status: {phase: Failover, state: no errors, error: an old one}}, expect: {status: Current}}

- name: a phase is read by its value, not by the name of its field
  object: *widget
  steps:
  - {patch: {status: {errorState: None, provisioningState: Succeeded, failureStatus: ''}}, expect: {status: Current}}
  - {patch: {status: {phase: Installed, state: NotDegraded}}, expect: {status: Current}}
  - {patch: {status: {provisioningState: Provisioning}}, expect: {status: InProgress, reason: NoMatch}}

- name: what cannot be read is never Current
  object: *widget
  steps:
  - {patch: {status: {conditions: {Ready: 'False'}}}, expect: {status: Unknown}}
  - {patch: {status: {conditions: [text]}}, expect: {status: Unknown}}
  - {patch: {status: {conditions: null, observedGeneration: 7fd9c6b5}}, expect: {status: Unknown}}
  - {patch: {status: {observedGeneration: null, conditions: [{type: Ready, status: 'False', reason: 500}]}}, expect: {status: InProgress, messageContains: (500)}}
  - {patch: {status: {conditions: [{type: Ready, status: false, reason: Failed}]}}, expect: {status: InProgress, reason: Grace}}

- name: a status for an earlier generation waits
  object: *widget
  steps:
  - {patch: {status: {observedGeneration: '1'}}, expect: {status: InProgress, messageContains: earlier generation}}
  - {patch: {status: {observedGeneration: '2'}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Deployed, status: 'True', observedGeneration: 1}, {type: Seen, status: 'True'}]}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Created, status: 'True', observedGeneration: 1}, {type: Ready, status: 'True', observedGeneration: 2}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Created, status: 'True', observedGeneration: 2}, {type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: InProgress}

- name: conditions and states of an operator's own naming
  object: *widget
  steps:
  - {patch: {status: {conditions: [{type: BucketConfigured, status: 'False'}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: Active, status: 'False', reason: FlavorNotFound}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: Launched, status: Unknown, reason: LaunchFailed}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: a.io/Unavailable, status: 'True'}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: a.io/MissingSecret, status: 'True'}]}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {conditions: [{type: LicenseValid, status: 'False', reason: FailedToGetKey}]}}, expect: {status: InProgress, reason: Grace}}
  - patch: {status: {conditions: null, conditionStatus: {conditions: [{type: Ready, status: 'False'}]}}}
    expect: {status: InProgress, messageContains: Ready=False}
  - {patch: {status: {conditionStatus: null, cluster: {status: INVALID}}}, expect: {status: InProgress, messageContains: 'cluster: INVALID'}}
  - {patch: {status: {cluster: null, features: [{status: Failed}, {status: Failed}]}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {features: null, compliant: NonCompliant}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {compliant: null, numberReady: 1, desiredNumberScheduled: 2}}, expect: {status: InProgress, messageContains: 1 of 2}}

- name: an optional step, a past run or one part of many does not hold up the whole
  object: *widget
  steps:
  - {patch: {status: {conditions: [{type: Available, status: 'True'}, {type: BackupScheduled, status: 'False'}]}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Paused, status: 'False'}, {type: TLSConfigured, status: 'False', reason: Disabled}]}}, expect: {status: Current}}
  - {patch: {status: {conditions: null, history: [{phase: Failed}], lastRun: {phase: Failed}}}, expect: {status: Current}}
  - {patch: {status: {runs: [{phase: Failed}, {phase: Succeeded}]}}, expect: {status: Current}}
  - {patch: {status: {phase: Running, runs: [{phase: Failed}], bfdStatus: Down}}, expect: {status: Current}}
  - {patch: {status: {phase: Succeeded, conditions: [{type: MetricsPushed, status: 'False', reason: FailedToPush}]}}, expect: {status: Current}}
  - patch: {status: {phase: null, conditions: [{type: Available, status: 'True'}, {type: RetrievedUpdates, status: 'False', reason: RemoteFailed}]}}
    expect: {status: Current}

- name: Kubernetes' own kinds are never guessed at
  object: {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: a}, status: {phase: Failed}}
  expect: {status: Current, reason: NoRule}

- name: what kstatus knows is kept
  object: *widget
  steps:
  - {patch: {status: {observedGeneration: 1}}, expect: {status: InProgress, reason: StaleGeneration}}
  - {patch: {status: {observedGeneration: 2, conditions: [{type: Ready, status: Unknown}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: Ready, status: 'False', reason: Creating}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current, messageContains: Ready=True}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Reconciling, status: 'True'}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: Stalled, status: 'True', message: bad spec}]}}, expect: {status: Failed, reason: Matched, messageContains: bad spec}}
  - {patch: {metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}}, expect: {status: Terminating}}

- name: an error fails once it has lasted five minutes
  object: *widget
  patch: {status: {conditions: [{type: Ready, status: 'False', reason: ApplyFailed, message: no route, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
  steps:
  - expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
  - {at: 4m, expect: {status: Failed, messageContains: 'Ready=False (ApplyFailed): no route'}}
  - {patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Degraded, status: 'True'}]}}, expect: {status: Failed}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'False', reason: ReconcileError}]}}, expect: {status: Failed}}
  - {patch: {status: {conditions: [{type: Succeeded, status: 'False'}]}}, expect: {status: Failed}}
  - {patch: {status: {conditions: [{type: ReconcileFailed, status: 'True'}]}}, expect: {status: Failed}}
  - {patch: {status: {conditions: null, phase: Failed, message: disk full}}, expect: {status: Failed, messageContains: 'phase: Failed: disk full'}}
  - {patch: {status: {phase: null, health: {status: Degraded}}}, expect: {status: Failed}}
  - {patch: {status: {health: null, updateStatus: failed}}, expect: {status: Failed}}
  - {patch: {status: {updateStatus: null, lastRunStatus: Failed, failureReason: no quota}}, expect: {status: Failed, messageContains: no quota}}
  - {patch: {status: {failureReason: null, error: {message: no disk}}}, expect: {status: Failed, messageContains: no disk}}
  - {patch: {status: {error: null, errors: [no bucket]}}, expect: {status: Failed, messageContains: no bucket}}
  - {patch: {status: {errors: [], state: {phase: Aborted}}}, expect: {status: Failed, messageContains: 'state: Aborted'}}
  - {patch: {status: {state: 'ERROR: the backend does not have a secret of that name'}}, expect: {status: Failed}}
  - {patch: {status: {state: null, conditions: [{type: Completed, status: 'True', reason: JobFailed}]}}, expect: {status: Failed}}
  - {patch: {status: {conditions: [{type: FailedScale, status: 'True'}]}}, expect: {status: Failed}}
  - {patch: {status: {conditions: [{type: PoolConflict, status: 'True'}]}}, expect: {status: Failed}}
  - patch: {status: {conditions: null, ancestors: [{}, {conditions: [{type: Accepted, status: 'False', reason: TargetNotFound}]}]}}
    expect: {status: Failed, messageContains: TargetNotFound}
  - {patch: {status: {ancestors: [{conditions: [{type: Accepted, status: 'True'}]}]}}, expect: {status: Current}}
  - {patch: {status: {ancestors: [{conditions: [{type: Accepted, status: 'False', observedGeneration: 1}]}]}}, expect: {status: Current}}

- name: a wait is not an error, and neither is one for an older generation
  object: *widget
  steps:
  - {patch: {status: {phase: Pending}}, expect: {status: InProgress, reason: NoMatch, messageContains: 'phase: Pending'}}
  - {patch: {status: {phase: null, ready: false}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {ready: null, replicas: 3, readyReplicas: 2}}, expect: {status: InProgress, messageContains: 2 of 3}}
  - {patch: {status: {readyReplicas: 3, valid: false}}, expect: {status: InProgress, messageContains: 'valid: false'}}
  - {patch: {status: {valid: null, conditions: [{type: Copied, status: Unknown, reason: Pending}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: Available, status: 'False'}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: ConnectorReady, status: 'False'}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: Failed, status: 'True', observedGeneration: 1}]}}, expect: {status: InProgress, reason: Matched}}

- name: leftovers and details do not outweigh Ready
  object: *widget
  patch: {status: {error: an old one, phase: Updating, conditions: [{type: Ready, status: 'True'}, {type: InstallFailed, status: 'True'}, {type: BackupReady, status: 'False'}]}}
  steps:
  - expect: {status: Current}
  - patch: {status: {error: null, phase: Running, conditions: [{type: Progressing, status: 'True', reason: NewReplicaSetAvailable}]}}
    expect: {status: Current}

- name: only what Crossplane composes is recognised
  object: {apiVersion: example.org/v1, kind: App, metadata: {name: a}}
  steps:
  - expect: {status: Current, reason: NoRule}
  - {patch: {spec: text}, expect: {status: Current, reason: NoRule}}
  - {patch: {spec: {crossplane: true}}, expect: {status: Current, reason: NoRule}}
  - {patch: {spec: {crossplane: {version: 2.0.0}}}, expect: {status: Current, reason: NoRule}}
  - {patch: {spec: {crossplane: {compositionRef: {name: c}}}}, expect: {status: InProgress, reason: NoStatus}}
  - {patch: {spec: {crossplane: null, compositeDeletePolicy: Background}}, expect: {status: InProgress, reason: NoStatus}}
  - {patch: {spec: null, metadata: {finalizers: [composite.apiextensions.crossplane.io]}}, expect: {status: InProgress, reason: NoStatus}}

- name: a composed resource may be invalid until the others are ready, and no longer
  object: {apiVersion: example.org/v1, kind: XDatabase, metadata: {name: a, generation: 1}, spec: {compositionRef: {name: c}}}
  steps:
  - patch: {status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: 'Unsynced resources: record'},
      {type: Ready, status: 'False', reason: Creating, message: 'Unready resources: instance, record'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 'Unready resources: instance, record'}
  - at: 20m
    patch: {status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: 'Unsynced resources: record'},
      {type: Ready, status: 'False', reason: Creating, message: 'Unready resources: record'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 23m, expect: {status: Failed, messageContains: 'Unsynced resources: record'}}
  - patch: {status: {conditions: [{type: Synced, status: 'True', observedGeneration: 1}, {type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current, messageContains: ready and synced}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: at this generation}}
  - {patch: {metadata: {annotations: {crossplane.io/paused: 'true'}}}, expect: {status: InProgress}}
  - {patch: {metadata: {generation: 1}}, expect: {status: Current, reason: Suspended}}

- name: a claim fails with its composite
  object:
    apiVersion: example.org/v1
    kind: Database
    metadata: {name: a, namespace: shop, generation: 1}
    spec: {compositeDeletePolicy: Background, resourceRef: {apiVersion: example.org/v1, kind: XDatabase, name: a-x1}}
    status: {conditions: [{type: Synced, status: 'True'}, {type: Ready, status: 'False', reason: Waiting}]}
  related:
  - apiVersion: example.org/v1
    kind: XDatabase
    metadata: {name: a-x1, generation: 1}
    spec: {compositionRef: {name: c}}
    status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: the pipeline returned a fatal result,
      lastTransitionTime: '2026-01-01T00:00:00Z'}]}
  steps:
  - expect: {status: InProgress, messageContains: fatal result}
  - {at: 3m, expect: {status: Failed, messageContains: fatal result}}
  - patch: {status: {conditions: [{type: Synced, status: 'True', observedGeneration: 1}, {type: Ready, status: 'True', observedGeneration: 1}]}}
    expect: {status: Failed, reason: CauseFailed}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}

- name: a composed resource explains its composite, and does not fail it
  object:
    apiVersion: example.org/v1
    kind: App
    metadata: {name: a, namespace: shop, generation: 1}
    spec: {crossplane: {resourceRefs: [{apiVersion: example.org/v1, kind: Network, name: a-net}, {apiVersion: v1, kind: Service}]}}
    status: {conditions: [{type: Synced, status: 'True'}, {type: Ready, status: 'False', reason: Creating}]}
  related:
  - apiVersion: example.org/v1
    kind: Network
    metadata: {name: a-net, namespace: shop, generation: 1}
    spec: {compositionRef: {name: c}}
    status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: access denied,
      lastTransitionTime: '2025-12-31T23:00:00Z'}]}
  expect: {status: InProgress, messageContains: access denied}
