rules: [rules.yaml]
tests:
- name: a definition with a claim must offer it
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositeResourceDefinition, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {conditions: []}}, expect: {status: InProgress, messageContains: not established}}
  - {patch: {status: {conditions: [{type: Established, status: 'True'}]}}, expect: {status: Current}}
  - {patch: {spec: {claimNames: {kind: Database}}}, expect: {status: InProgress, messageContains: not offered}}
  - patch: {status: {conditions: [{type: Established, status: 'True'}, {type: Offered, status: 'True'}]}}
    expect: {status: Current}

- name: a revision with an invalid pipeline fails
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositionRevision, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current}
  - patch: {status: {conditions: [{type: ValidPipeline, status: 'False', reason: MissingCapabilities, message: not a composition function}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: not a composition function}}

- name: a managed definition is activated
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceDefinition, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Established, status: 'False', reason: InactiveManagedResource}]}}
    expect: {status: Current}
  - {patch: {spec: {state: Active}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Established, status: 'False', reason: PendingManagedResource, message: cannot apply}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: cannot apply}}
  - {patch: {status: {conditions: [{type: Established, status: 'True'}]}}, expect: {status: Current}}

- name: an activation policy reports errors as Unknown
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceActivationPolicy, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Healthy, status: Unknown, reason: EncounteredErrors, message: '2 failed'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: '2 failed'}}
  - {patch: {status: {conditions: [{type: Healthy, status: 'True'}]}}, expect: {status: Current}}

- name: a Usage needs only Ready
  object: {apiVersion: apiextensions.crossplane.io/v1beta1, kind: Usage, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {conditions: []}}, expect: {status: InProgress, messageContains: not protected}}
  - {patch: {status: {conditions: [{type: Ready, status: 'True'}]}}, expect: {status: Current}}

- name: a Composition needs no status
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: a, generation: 1}}
  steps: &compositionSteps
  - expect: {status: Current, messageContains: configuration only}
- name: a EnvironmentConfig needs no status
  object: {apiVersion: apiextensions.crossplane.io/v1beta1, kind: EnvironmentConfig, metadata: {name: a, generation: 1}}
  steps: *compositionSteps

- name: one look dates a blocked definition by its condition
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceDefinition, metadata: {name: a, generation: 1}}
  patch: {status: {conditions: [{type: Established, status: 'False', reason: PendingManagedResource, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 2m}
- name: a revision names the function that is missing
  object:
    apiVersion: apiextensions.crossplane.io/v1
    kind: CompositionRevision
    metadata: {name: a, generation: 1}
    spec: {pipeline: [{step: render, functionRef: {name: function-kcl}}]}
    status: {conditions: [{type: ValidPipeline, status: 'False', reason: MissingCapabilities}]}
  related: []
  expect: {status: InProgress, messageContains: function-kcl}

# Recorded from Crossplane; a script played the kubelet. Repeats are left out, as are fields that the rules do not read. The
# spans are model-labelled.
- name: definitions are established, one only after a typo is mended, and one is edited to a schema that is refused
  recording: life.jsonl
  spans:
  - {object: &apps CompositeResourceDefinition/apps.example.crossplane.io, before: event 7, always: InProgress}
  - {object: *apps, from: event 7, before: event 11, always: Current}
  - {object: *apps, from: event 11, before: event 13, always: InProgress}
  - {object: *apps, from: event 13, always: Current}
  - {object: &claimed CompositeResourceDefinition/xdatabases.example.crossplane.io, from: event 2, before: event 8, always: InProgress}
  - {object: *claimed, from: event 8, always: Current}
  - {object: &typos CompositeResourceDefinition/typos.example.crossplane.io, from: event 3, before: event 15, always: InProgress}
  - {object: *typos, from: event 15, always: Current}
  - {object: &revision CompositionRevision/app-ac1a3ec, from: event 9, before: event 10, always: {reason: Grace}}
  - {object: *revision, from: event 10, always: Current}
