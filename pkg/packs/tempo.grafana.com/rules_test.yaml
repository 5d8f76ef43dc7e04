rules: [rules.yaml]
tests:
- name: TempoStack needs its storage and Pods
  object: {apiVersion: tempo.grafana.com/v1alpha1, kind: TempoStack, metadata: {name: a, generation: 1}}
  steps: &tempoStack
  - patch: {status: {conditions: [{type: ConfigurationError, status: 'True', reason: InvalidStorageConfig, message: no bucket}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: no bucket}}
  - patch:
      status:
        conditions: [{type: ConfigurationError, status: 'False'}, {type: Pending, status: 'True'}]
        components: &up {distributor: &ready {Ready: [a]}, ingester: *ready, querier: *ready, queryFrontend: *ready, compactor: *ready, tempo: *ready}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Pending, status: 'False'}, {type: Ready, status: 'True'}]}}
    expect: {status: Current}
- name: TempoMonolithic needs its storage and Pods
  object: {apiVersion: tempo.grafana.com/v1alpha1, kind: TempoMonolithic, metadata: {name: a, generation: 1}}
  steps: *tempoStack
- name: the first status is Ready, before any Pod exists
  object: &stack {apiVersion: tempo.grafana.com/v1alpha1, kind: TempoStack, metadata: {name: a, generation: 1}}
  patch: {status: {components: {ingester: {}}, conditions: [{type: Ready, status: 'True'}]}}
  expect: {status: InProgress, messageContains: no Pod yet for distributor}
- name: with every Pod down it is Pending, and fails
  object: {<<: *stack, kind: TempoMonolithic}
  patch: {status: {components: {tempo: {Pending: [a]}}, conditions: [{type: Pending, status: 'True', lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
  expect: {status: Failed, reason: GraceExpired}
- name: an evicted Pod fails a stack only until it is replaced
  object: *stack
  patch: {status: {components: *up, conditions: [{type: Failed, status: 'True', reason: FailedComponents}]}}
  steps:
  - {patch: {status: {components: {querier: {Ready: null, Failed: [a], Pending: [b]}}}}, expect: {status: InProgress, reason: Grace}}
  - {patch: {status: {components: {querier: {Ready: [b], Pending: null}}}}, expect: {status: Current, messageContains: replaced}}
  - {patch: {spec: {template: {distributor: {component: {replicas: 2}}}}}, expect: {status: InProgress, reason: Grace}}
