rules: [rules.yaml]
tests:
- name: ValidatingPolicy needs its permissions
  object: {apiVersion: policies.kyverno.io/v1, kind: ValidatingPolicy, metadata: {name: a, generation: 1}}
  steps: &validatingPolicy
  - expect: {status: InProgress}
  - patch: {status: {conditionStatus: {ready: false, conditions: [{type: WebhookConfigured, status: 'True'}, {type: RBACPermissionsGranted, status: 'False', message: may not list widgets}]}}}
    expect: {status: InProgress, reason: Grace}
  - {at: 2m, expect: {status: Failed, messageContains: may not list widgets}}
  - patch: {status: {conditionStatus: {ready: true, conditions: [{type: WebhookConfigured, status: 'True'}, {type: RBACPermissionsGranted, status: 'True'}]}}}
    expect: {status: InProgress, reason: Settling}
  - {at: 2m1s, expect: {status: Current}}
  - patch: {status: {conditionStatus: {ready: false, conditions: [{type: WebhookConfigured, status: 'False'}]}}}
    expect: {status: Failed}
- name: GeneratingPolicy needs its permissions
  object: {apiVersion: policies.kyverno.io/v1, kind: GeneratingPolicy, metadata: {name: a, generation: 1}}
  steps: *validatingPolicy
- name: MutatingPolicy needs its permissions
  object: {apiVersion: policies.kyverno.io/v1, kind: MutatingPolicy, metadata: {name: a, generation: 1}}
  steps: *validatingPolicy
- name: ImageValidatingPolicy needs its permissions
  object: {apiVersion: policies.kyverno.io/v1, kind: ImageValidatingPolicy, metadata: {name: a, generation: 1}}
  steps: *validatingPolicy
- name: NamespacedValidatingPolicy needs its permissions
  object: {apiVersion: policies.kyverno.io/v1, kind: NamespacedValidatingPolicy, metadata: {name: a, generation: 1}}
  steps: *validatingPolicy
- name: NamespacedMutatingPolicy needs its permissions
  object: {apiVersion: policies.kyverno.io/v1, kind: NamespacedMutatingPolicy, metadata: {name: a, generation: 1}}
  steps: *validatingPolicy
- name: NamespacedImageValidatingPolicy needs its permissions
  object: {apiVersion: policies.kyverno.io/v1, kind: NamespacedImageValidatingPolicy, metadata: {name: a, generation: 1}}
  steps: *validatingPolicy

- name: NamespacedGeneratingPolicy needs no report
  object: {apiVersion: policies.kyverno.io/v1, kind: NamespacedGeneratingPolicy, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current}
  - patch: {status: {conditionStatus: {ready: false, conditions: [{type: WebhookConfigured, status: Unknown}]}}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditionStatus: {conditions: [{type: WebhookConfigured, status: 'False'}]}}}
    expect: {status: InProgress, reason: Grace, messageContains: WebhookConfigured}
  - patch: {status: {conditionStatus: {conditions: [{type: RBACPermissionsGranted, status: 'False'}]}}}
    expect: {status: InProgress, reason: Grace, messageContains: RBACPermissionsGranted}

- name: NamespacedMutatingPolicy needs no word on its webhook
  object: {apiVersion: policies.kyverno.io/v1, kind: NamespacedMutatingPolicy, metadata: {name: a, generation: 1}}
  patch: {status: {conditionStatus: {ready: true, conditions: [{type: RBACPermissionsGranted, status: 'True'}]}}}
  expect: {status: Current}

# Recorded from the admission controller. Repeats are left out, as are fields that the rules do not read.
- name: created, edited to match what Kyverno may not read, and given that permission
  recording: life.jsonl
  spans:
  - {object: ValidatingPolicy/labels, from: event 2, before: event 11, always: Current}
  - {object: ValidatingPolicy/labels, from: event 12, before: event 13, never: Current, eventually: {status: Failed, messageContains: limitranges}}
  - {object: ValidatingPolicy/labels, from: 3m10s, before: 4m, always: Current}
  - {object: MutatingPolicy/stamp, from: event 4, always: Current}
  - {object: GeneratingPolicy/copy, from: event 5, before: event 6, always: InProgress}
  - {object: GeneratingPolicy/copy, from: event 6, always: Current}
  - {object: NamespacedValidatingPolicy/shop/nlabels, from: event 8, always: Current}
  - {object: NamespacedMutatingPolicy/shop/nstamp, from: event 10, always: Current}

# The policy was not in the webhook until the last event, yet it was ready at each of Kyverno's attempts.
- name: created while Kyverno may not write its webhook
  recording: webhook.jsonl
  spans:
  - {from: event 4, before: event 27, never: Current, eventually: Failed}
  - {from: 3m, before: 4m, always: Current}

- name: ready with no webhook, rightly and wrongly
  recording: unhooked.jsonl
  spans:
  # Kyverno could not renew its health Lease, and so left the webhook alone.
  - {object: ValidatingPolicy/unhooked, from: event 9, before: event 12, always: {status: InProgress, messageContains: does not cover}}
  - {object: ValidatingPolicy/unhooked, from: event 12, always: Current}
  - {object: GeneratingPolicy/gunhooked, from: event 10, before: event 13, always: InProgress}
  - {object: GeneratingPolicy/gunhooked, from: event 13, always: Current}
  - {object: ValidatingPolicy/background, from: event 2, always: Current}
  - {object: NamespacedGeneratingPolicy/shop/ncopy, from: event 7, always: Current}
  # Its ValidatingAdmissionPolicy stayed in force after the last event, which says WebhookConfigured=False.
  - {object: ValidatingPolicy/native, from: event 4, before: 1h, always: Current}
