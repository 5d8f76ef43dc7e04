rules: [rules.yaml]
tests:
- name: TrainJob ends
  object: {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: Suspended, status: 'True'}]}}, expect: {status: InProgress, reason: Suspended}}
  - {patch: {status: {conditions: [{type: Suspended, status: 'False'}]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {conditions: [{type: Complete, status: 'True'}]}}, expect: {status: Current}}
  - patch: {status: {conditions: [{type: Failed, status: 'True', message: no such runtime}]}}
    expect: {status: Failed, messageContains: no such runtime}
