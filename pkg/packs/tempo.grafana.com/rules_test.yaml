rules: [rules.yaml]
tests:
- name: TempoStack needs its storage and Pods
  object: {apiVersion: tempo.grafana.com/v1alpha1, kind: TempoStack, metadata: {name: a, generation: 1}}
  steps: &tempoStack
  - patch: {status: {conditions: [{type: ConfigurationError, status: 'True', reason: InvalidStorageConfig, message: no bucket}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no bucket}}
  - patch: {status: {conditions: [{type: ConfigurationError, status: 'False'}, {type: Pending, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Pending, status: 'False'}, {type: Ready, status: 'True'}]}}
    expect: {status: Current}
- name: TempoMonolithic needs its storage and Pods
  object: {apiVersion: tempo.grafana.com/v1alpha1, kind: TempoMonolithic, metadata: {name: a, generation: 1}}
  steps: *tempoStack
