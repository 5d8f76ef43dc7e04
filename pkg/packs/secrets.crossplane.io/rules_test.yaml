rules: [rules.yaml]
tests:
- name: it needs no status
  object: {apiVersion: secrets.crossplane.io/v1alpha1, kind: VaultConfig, metadata: {name: a}}
  expect: {status: Current, messageContains: configuration only}
