rules: [rules.yaml]
tests:
- name: 'a claim is bound, resized and lost'
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Pending}}, expect: {status: InProgress, messageContains: Pending}}
  - {patch: {status: {phase: Bound}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Resizing, status: 'True'}]}}, expect: {status: InProgress}}
  - {patch: {status: {conditions: [{type: FileSystemResizePending, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: ControllerResizeError, status: 'True', message: over quota}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: over quota}}
  - patch: {status: {conditions: null, allocatedResourceStatuses: {storage: NodeResizeInfeasible}}}
    expect: {status: Failed, messageContains: NodeResizeInfeasible}

- name: a lost volume fails at once
  object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a, generation: 1}, status: {phase: Lost}}
  expect: {status: Failed, messageContains: Lost}
