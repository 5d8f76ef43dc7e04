rules: [rules.yaml]
tests:
- name: ScaledObject
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, namespace: apps, generation: 1}}
  steps: &scaled
  - patch: {status: {conditions: [{type: Ready, status: Unknown}, {type: Paused, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Active, status: 'False'},
      {type: Fallback, status: Unknown}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Ready, status: 'False', reason: TriggerError, message: broker unreachable}]}}
    expect: {status: InProgress, reason: Grace, messageContains: broker unreachable}
  - at: 3m
    patch: {status: {conditions: [{type: Ready, status: Unknown, reason: PartialTriggerError}]}}
    expect: {status: Failed}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Paused, status: 'True'}]}}
    expect: {status: Current, reason: Suspended}
- name: ScaledJob
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, metadata: {name: a, namespace: apps, generation: 1}}
  steps: *scaled
- name: Ready does not hide a fallback or an HPA without metrics
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, namespace: apps, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T23:00:00Z'},
      {type: HPAActive, status: 'False', message: no metrics}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no metrics}
  - at: 3m
    patch: {status: {conditions: [{type: Ready, status: 'True'},
      {type: Fallback, status: 'True', message: falling back}]}}
    expect: {status: Failed, messageContains: falling back}
  - patch: {status: {conditions: [{type: Ready, status: 'True'}, {type: Fallback, status: 'True'},
      {type: Paused, status: 'True'}]}}
    expect: {status: Current, reason: Suspended}
