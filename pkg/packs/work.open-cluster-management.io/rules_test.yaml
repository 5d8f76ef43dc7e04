rules: [rules.yaml]
tests:
- name: ManifestWork is applied
  object: {apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Applied, status: 'False', message: no such kind, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 3m, expect: {status: Failed, messageContains: no such kind}}
  - patch: {status: {conditions: [{type: Applied, status: 'True', observedGeneration: 1}, {type: Available, status: 'True', observedGeneration: 1}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: not applied yet}}
