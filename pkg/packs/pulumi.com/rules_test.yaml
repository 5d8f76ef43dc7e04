rules: [rules.yaml]
tests:
- name: a Stack waits for its source, updates, and fails an update
  object: {apiVersion: pulumi.com/v1, kind: Stack, metadata: {name: dev}}
  steps:
  - patch: {status: {conditions: [{type: Stalled, status: 'True', reason: SourceUnavailable, message: no artifact}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: no artifact}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: Reconciling, status: 'True', reason: RetryingAfterFailure}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {at: 1h, patch: {status: {conditions: [{type: Stalled, status: 'True', reason: UpdateFailed}]}}, expect: {status: Failed}}
