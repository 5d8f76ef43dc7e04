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
