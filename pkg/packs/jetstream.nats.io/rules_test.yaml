rules: [rules.yaml]
tests:
- name: Stream shows a failed update although observedGeneration lags
  object: {apiVersion: jetstream.nats.io/v1beta2, kind: Stream, metadata: {name: a, generation: 1}}
  steps: &stream
  - {patch: {status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: this generation}}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: Errored, message: storage cannot be changed}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: cannot be changed}}
- name: Consumer shows a failed update although observedGeneration lags
  object: {apiVersion: jetstream.nats.io/v1beta2, kind: Consumer, metadata: {name: a, generation: 1}}
  steps: *stream
- name: KeyValue shows a failed update although observedGeneration lags
  object: {apiVersion: jetstream.nats.io/v1beta2, kind: KeyValue, metadata: {name: a, generation: 1}}
  steps: *stream
- name: ObjectStore shows a failed update although observedGeneration lags
  object: {apiVersion: jetstream.nats.io/v1beta2, kind: ObjectStore, metadata: {name: a, generation: 1}}
  steps: *stream
