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
- name: a metric without a value is dated by its activation
  object: &metric {apiVersion: datadoghq.com/v1alpha1, kind: DatadogMetric, metadata: {name: a}}
  patch: {status: {conditions: [
    {type: Active, status: 'True', lastTransitionTime: '2025-12-31T23:59:00Z'}, {type: Valid, status: 'False', lastTransitionTime: '2025-12-01T00:00:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
- name: an inactive metric is failed by its query's text, and not by its last answer
  object: *metric
  steps:
  - {patch: {status: {conditions: [&idle {type: Active, status: 'False'}, {type: Error, status: 'True', message: no series}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [*idle, {type: Error, status: 'True', message: 'Cannot resolve query: no such tag'}]}}
    expect: {status: InProgress, reason: Grace}
