rules: [rules.yaml]
tests:
- name: "Kiali: a failure lasts through its retry"
  object: {apiVersion: kiali.io/v1alpha1, kind: Kiali, metadata: {name: demo, generation: 1}}
  steps: &kiali
  - patch: {status: {progress: {message: 2. Creating roles}, conditions: [{type: Running, status: 'True', reason: Running}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: Creating roles}
  - at: 1m
    patch: {status: {conditions: [{type: Running, status: 'False', reason: Running}, {type: Failure, status: 'True', reason: Failed, message: bad version}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 6m
    patch: {status: {conditions: [{type: Running, status: 'True', reason: Running}, {type: Failure, status: 'True', reason: Failed, message: bad version}]}}
    expect: {status: Failed, messageContains: bad version}
  - at: 7m
    patch: {status: {conditions: [{type: Running, status: 'True', reason: Successful}, {type: Successful, status: 'True', reason: Successful}, {type: Failure, status: 'False'}]}}
    expect: {status: Current}
- name: "OSSMConsole: a failure lasts through its retry"
  object: {apiVersion: kiali.io/v1alpha1, kind: OSSMConsole, metadata: {name: demo, generation: 1}}
  steps: *kiali
- name: "Kiali: an older release has only Running"
  object: {apiVersion: kiali.io/v1alpha1, kind: Kiali, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: Running, status: 'True', reason: Successful}]}}, expect: {status: Current}}
- name: a failed run is dated by its condition
  object:
    apiVersion: kiali.io/v1alpha1
    kind: Kiali
    metadata: {name: a}
    status: {conditions: [{type: Failure, status: 'True', lastTransitionTime: '2025-12-31T23:59:00Z'}]}
  expect: {status: InProgress, reason: Grace, requeueAfter: 4m}
