rules: [rules.yaml]
tests:
- name: TestRun ends
  object: {apiVersion: k6.io/v1alpha1, kind: TestRun, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {stage: started}}, expect: {status: InProgress, reason: NoMatch, messageContains: started}}
  - {patch: {status: {stage: finished}}, expect: {status: Current}}
  - {patch: {status: {stage: error}}, expect: {status: Failed}}
