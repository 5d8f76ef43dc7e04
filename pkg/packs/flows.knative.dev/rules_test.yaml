rules: [rules.yaml]
tests:
- name: Sequence becomes ready
  object: {apiVersion: flows.knative.dev/v1, kind: Sequence, metadata: {name: a, generation: 1}}
  steps: &sequence
  - {patch: {status: {conditions: [{type: Ready, status: Unknown}]}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: NotFound, message: no such Service}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no such Service}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: Parallel becomes ready
  object: {apiVersion: flows.knative.dev/v1, kind: Parallel, metadata: {name: a, generation: 1}}
  steps: *sequence
