rules: [rules.yaml]
tests:
- name: it needs no status
  object: {apiVersion: references.upbound.io/v1alpha1, kind: ReferenceSchema, metadata: {name: a}}
  expect: {status: Current, messageContains: configuration only}
