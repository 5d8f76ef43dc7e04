rules: [rules.yaml]
tests:
- name: ResourceGroup goes by severity
  object: {apiVersion: resources.azure.com/v1api20200601, kind: ResourceGroup, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Ready, status: 'False', severity: Info, reason: Reconciling}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', severity: Warning, reason: WaitingForOwner}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'False', severity: Warning, reason: SecretNotFound}]}}
    expect: {status: InProgress, reason: Grace}
  - patch: {status: {conditions: [{type: Ready, status: 'False', severity: Error, reason: BadRequest, message: no such region}]}}
    expect: {status: Failed, messageContains: no such region}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch}}

- name: NodeNetworkConfig belongs to another operator
  object: {apiVersion: acn.azure.com/v1alpha, kind: NodeNetworkConfig, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current, reason: NoRule}
