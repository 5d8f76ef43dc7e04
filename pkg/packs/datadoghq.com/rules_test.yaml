rules: [rules.yaml]
tests:
- name: "DatadogMetric: is idle, then queried"
  object: {apiVersion: datadoghq.com/v1alpha1, kind: DatadogMetric, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Active, status: 'False'}, {type: Valid, status: 'False'}, {type: Error, status: 'False'}]}}
    expect: {status: Current, messageContains: no autoscaler}
  - at: 1m
    patch: {status: {conditions: [{type: Active, status: 'True'}, {type: Valid, status: 'False'}, {type: Error, status: 'False'}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no valid value}
  - at: 6m
    patch: {status: {conditions: [{type: Active, status: 'True'}, {type: Valid, status: 'False'}, {type: Error, status: 'True', message: no series}]}}
    expect: {status: Failed, messageContains: no series}
  - at: 7m
    patch: {status: {conditions: [{type: Active, status: 'True'}, {type: Valid, status: 'True'}, {type: Error, status: 'False'}]}}
    expect: {status: Current}
