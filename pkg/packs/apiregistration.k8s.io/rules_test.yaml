rules: [rules.yaml]
tests:
- name: an API whose service has no pods
  object: {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.metrics.example.com}}
  steps:
  - expect: {status: InProgress, reason: NoStatus}
  - patch: {status: {conditions: [{type: Available, status: 'False', reason: MissingEndpoints, message: no addresses}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no addresses}}
  - {at: 6m, patch: {status: {conditions: [{type: Available, status: 'True'}]}}, expect: {status: Current}}
