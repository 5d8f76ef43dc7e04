rules: [rules.yaml]
tests:
- name: a Function lacks a Secret, starts, and scales to zero
  object: {apiVersion: openfaas.com/v1, kind: Function, metadata: {name: resize}}
  steps:
  - {patch: {status: {conditions: [{type: Stalled, status: 'True', message: secret not found}]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 2m, expect: {status: Failed, messageContains: secret not found}}
  - {patch: {status: {conditions: &idle [{type: Ready, status: 'True'}, {type: Healthy, status: 'False'}]}}, expect: {status: InProgress}}
  - {patch: {status: {replicas: 1, conditions: [{type: Ready, status: 'True'}, {type: Healthy, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {spec: {labels: {com.openfaas.scale.zero: 'true'}}, status: {conditions: *idle}}, expect: {status: InProgress}}
  - {patch: {status: {replicas: null}}, expect: {status: Current, reason: Suspended}}
- name: the first status of a Function is applied, and not healthy
  object: &function {apiVersion: openfaas.com/v1, kind: Function, metadata: {name: resize}}
  patch: {status: {conditions: *idle}}
  expect: {status: InProgress, reason: NoMatch}
- name: a Function with every Pod down fails in the end
  object: *function
  patch: {status: {replicas: 2, conditions: *idle}}
  steps:
  - expect: {status: InProgress, messageContains: 0 of 2}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
