rules: [rules.yaml]
tests:
- name: an Operation retries up to its limit
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: Operation, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Succeeded, status: Unknown, reason: PipelineRunning}, {type: Synced, status: 'False', reason: ReconcileError}]}}
    expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: PipelineError, message: limit reached}]}}
    expect: {status: Failed, messageContains: limit reached}
  - {patch: {status: {conditions: [{type: Succeeded, status: 'True'}]}}, expect: {status: Current}}

- name: a CronOperation is scheduled
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: CronOperation, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Scheduling, status: 'True'}, {type: Synced, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Scheduling, status: 'False', reason: SchedulePaused}, {type: Synced, status: 'False', reason: ReconcilePaused}]}}
    expect: {status: Current, reason: Suspended}
  - patch: {status: {conditions: [{type: Scheduling, status: 'True'}, {type: Synced, status: 'False', reason: ReconcileError}]}}
    expect: {status: InProgress, reason: Grace}
  - patch: {status: {conditions: [{type: Scheduling, status: 'False', reason: ScheduleInvalid, message: bad minute}, {type: Synced, status: 'False', reason: ReconcileError}]}}
    expect: {status: Failed, messageContains: bad minute}

- name: a WatchOperation watches
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: WatchOperation, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Watching, status: 'True'}, {type: Synced, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Watching, status: 'False', reason: WatchPaused}, {type: Synced, status: 'False', reason: ReconcilePaused}]}}
    expect: {status: Current, reason: Suspended}
  - patch: {status: {conditions: [{type: Watching, status: 'False', reason: WatchFailed, message: no such kind}, {type: Synced, status: 'False', reason: ReconcileError}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no such kind}}

# Recorded from Crossplane. Repeats are left out, as are fields that the rules do not read. The spans
# are model-labelled.
- name: one Operation succeeds and one fails, and a schedule is broken and mended
  recording: life.jsonl
  spans:
  - {object: Operation/good, before: event 4, always: InProgress}
  - {object: Operation/good, from: event 4, always: Current}
  - {object: Operation/bad, from: event 3, before: event 9, always: InProgress}
  - {object: Operation/bad, from: event 9, always: {status: Failed, messageContains: failure limit}}
  - {object: CronOperation/nightly, from: event 7, before: event 10, always: Current}
  - {object: CronOperation/nightly, from: event 11, before: event 12, always: {status: Failed, messageContains: cannot parse}}
  - {object: CronOperation/nightly, from: event 12, never: Failed}
  - {object: CronOperation/nightly, from: event 13, always: {status: Current, messageContains: the schedule is active}}
