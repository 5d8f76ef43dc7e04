rules: [rules.yaml]
tests:
- name: Channel becomes ready
  object: {apiVersion: messaging.knative.dev/v1, kind: Channel, metadata: {name: a, generation: 1}}
  steps: &channel
  - {patch: {status: {conditions: [{type: Ready, status: Unknown}]}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: NotFound, message: no such Service}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no such Service}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
- name: InMemoryChannel becomes ready
  object: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {name: a, generation: 1}}
  steps: *channel
- name: Subscription becomes ready
  object: {apiVersion: messaging.knative.dev/v1, kind: Subscription, metadata: {name: a, generation: 1}}
  steps: *channel
