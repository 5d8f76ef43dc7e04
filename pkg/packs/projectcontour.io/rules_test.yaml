rules: [rules.yaml]
tests:
- name: an HTTPProxy is accepted, edited and refused
  object: &proxy {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: web, generation: 1}}
  steps: &life
  - expect: {status: InProgress}
  - {patch: {status: {conditions: [{type: Valid, status: 'True', observedGeneration: 1}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Valid, status: 'False', observedGeneration: 2, errors: [{message: service not found}]}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: service not found}}
- {name: ExtensionService, object: *proxy, patch: {apiVersion: projectcontour.io/v1alpha1, kind: ExtensionService}, steps: *life}
- name: currentStatus counts only without conditions
  object: *proxy
  steps:
  - {patch: {status: {currentStatus: NotReconciled}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {currentStatus: orphaned}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {currentStatus: valid}}, expect: {status: Current}}
  - patch: {metadata: {generation: 2}, status: {conditions: [{type: Valid, status: 'True', observedGeneration: 1}]}}
    expect: {status: InProgress}

- name: a stale condition names the generation
  object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Valid, status: 'True', observedGeneration: 1}]}}
  expect: {status: InProgress, messageContains: has not validated this generation}
