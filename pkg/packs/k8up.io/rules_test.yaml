rules: [rules.yaml]
tests:
- name: Backup ends
  object: {apiVersion: k8up.io/v1, kind: Backup, metadata: {name: a, generation: 1}}
  steps: &backup
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: CreationFailed, message: exceeded quota}]}}
    expect: {status: InProgress, reason: Grace, messageContains: exceeded quota}
  - patch: {status: {conditions: [{type: Ready, status: 'True', reason: Ready}, {type: Progressing, status: 'True', reason: Started}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: running}
  - patch: {status: {conditions: [{type: Completed, status: 'True', reason: Failed, message: the Job failed}]}}
    expect: {status: Failed, messageContains: the Job failed}
  - {patch: {status: {conditions: [{type: Completed, status: 'True', reason: Succeeded}]}}, expect: {status: Current}}
- name: Restore ends
  object: {apiVersion: k8up.io/v1, kind: Restore, metadata: {name: a, generation: 1}}
  steps: *backup
- name: Check ends
  object: {apiVersion: k8up.io/v1, kind: Check, metadata: {name: a, generation: 1}}
  steps: *backup
- name: Prune ends
  object: {apiVersion: k8up.io/v1, kind: Prune, metadata: {name: a, generation: 1}}
  steps: *backup
- name: Archive ends
  object: {apiVersion: k8up.io/v1, kind: Archive, metadata: {name: a, generation: 1}}
  steps: *backup

- name: Schedule is added to the clock
  object: {apiVersion: k8up.io/v1, kind: Schedule, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Failed, message: bad cron line}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 30s, expect: {status: Failed, messageContains: bad cron line}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
