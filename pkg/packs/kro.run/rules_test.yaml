rules: [rules.yaml]
tests:
- name: 'ResourceGraphDefinition is accepted, and an edit refused'
  object: {apiVersion: kro.run/v1alpha1, kind: ResourceGraphDefinition, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: Active}}, expect: {status: Current}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch}}
  - patch: {status: {conditions: [{type: GraphAccepted, status: 'False', reason: InvalidResourceGraph, message: the graph has a cycle, observedGeneration: 2}, {type: Ready, status: 'False', observedGeneration: 2}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: has a cycle}}

- name: WebApp is an instance
  object: {apiVersion: kro.run/v1alpha1, kind: WebApp, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {state: IN_PROGRESS, conditions: [{type: Ready, status: 'False', reason: NotReady, message: waiting for db}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: waiting for db}
  - patch: {status: {state: ERROR, conditions: [{type: Ready, status: 'False', reason: NotReady, message: apply failed}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: apply failed}}
  - {patch: {status: {state: ACTIVE, conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Ready, status: 'False'}, {type: ResourcesReady, status: 'False', reason: ReconciliationSuspended}]}}
    expect: {status: InProgress, reason: Suspended}
- name: an instance's state does not outlive an edit
  object: {apiVersion: kro.run/v1alpha1, kind: WebApp, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {state: ACTIVE, conditions: [{type: AppReady, status: 'True', observedGeneration: 1}]}}, expect: {status: Current}}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, messageContains: not been reconciled}}
  - patch: {status: {state: ERROR, conditions: [{type: AppReady, status: 'False', observedGeneration: 2}]}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {metadata: {generation: 3}}, expect: {status: InProgress, reason: Matched}}
