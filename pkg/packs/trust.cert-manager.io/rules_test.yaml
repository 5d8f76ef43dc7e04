rules: [rules.yaml]
tests:
- name: Bundle waits for its source
  object: {apiVersion: trust.cert-manager.io/v1alpha1, kind: Bundle, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Synced, status: 'False', reason: SourceNotFound, message: no Secret ca, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no Secret ca}
  - {patch: {status: {conditions: [{type: Synced, status: 'True', observedGeneration: 1}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: Synced, status: 'False', reason: SecretTargetsDisabled, observedGeneration: 2}]}}
    expect: {status: Failed}
