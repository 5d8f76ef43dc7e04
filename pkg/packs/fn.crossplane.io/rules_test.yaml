rules: [rules.yaml]
tests:
- name: it needs no status
  object: {apiVersion: pt.fn.crossplane.io/v1beta1, kind: Resources, metadata: {name: a}}
  expect: {status: Current, messageContains: configuration only}
