rules: [rules.yaml]
tests:
- name: JobSet ends
  object: {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: Suspended, status: 'True'}]}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {conditions: [{type: Suspended, status: 'False'}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: Completed, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Failed, status: 'True', message: out of restarts}]}}
    expect: {status: Failed, messageContains: out of restarts}
