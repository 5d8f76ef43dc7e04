rules: [rules.yaml]
tests:
- name: Plan upgrades its nodes
  object: {apiVersion: upgrade.cattle.io/v1, kind: Plan, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: LatestResolved, status: 'True'}, {type: Complete, status: Unknown}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {applying: [n1], conditions: [{type: LatestResolved, status: 'True'}, {type: Complete, status: 'False', reason: SyncJob}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: upgrading n1}
  - patch: {status: {conditions: [{type: LatestResolved, status: 'True'}, {type: Complete, status: 'False', reason: JobFailed, message: the Job on n1 failed}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: on n1 failed}}
  - patch: {status: {applying: null, conditions: [{type: LatestResolved, status: 'True'}, {type: Complete, status: 'True'}]}}
    expect: {status: Current}
  - {patch: {status: {conditions: [{type: LatestResolved, status: 'True'}]}}, expect: {status: Current}}
