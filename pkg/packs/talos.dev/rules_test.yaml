rules: [rules.yaml]
tests:
- name: ServiceAccount is refused
  object: {apiVersion: talos.dev/v1alpha1, kind: ServiceAccount, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: Current}
  - {patch: {status: {failureReason: Namespace is not allowed}}, expect: {status: InProgress, reason: Grace}}
  - {at: 1m, expect: {status: Failed, messageContains: not allowed}}
