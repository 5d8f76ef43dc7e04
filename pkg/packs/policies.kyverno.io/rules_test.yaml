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
    expect: {status: Current}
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

- name: GeneratingPolicy needs no report
  object: {apiVersion: policies.kyverno.io/v1, kind: GeneratingPolicy, metadata: {name: a, generation: 1}}
  steps: &generatingPolicy1
  - expect: {status: Current}
  - patch: {status: {conditionStatus: {ready: false, conditions: [{type: WebhookConfigured, status: Unknown}]}}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditionStatus: {conditions: [{type: WebhookConfigured, status: 'False'}]}}}
    expect: {status: InProgress, reason: Grace, messageContains: WebhookConfigured}
- name: NamespacedGeneratingPolicy needs no report
  object: {apiVersion: policies.kyverno.io/v1, kind: NamespacedGeneratingPolicy, metadata: {name: a, generation: 1}}
  steps: *generatingPolicy1
