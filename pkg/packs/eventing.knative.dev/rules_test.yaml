rules: [rules.yaml]
tests:
- name: Broker becomes ready
  object: {apiVersion: eventing.knative.dev/v1, kind: Broker, metadata: {name: a, generation: 1}}
  steps: &broker
  - {patch: {status: {conditions: [{type: Ready, status: Unknown}]}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: NotFound, message: no such Service}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no such Service}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: Trigger becomes ready
  object: {apiVersion: eventing.knative.dev/v1, kind: Trigger, metadata: {name: a, generation: 1}}
  steps: *broker
