rules: [rules.yaml]
tests:
- name: "ServiceInstance: stays Ready through a failed update"
  object: {apiVersion: services.cloud.sap.com/v1, kind: ServiceInstance, metadata: {name: demo, generation: 1}}
  steps: &serviceinstance
  - patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: Blocked, message: no secret}, {type: Ready, status: 'False'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: no secret}
  - at: 1m
    patch: {status: {conditions: [{type: Succeeded, status: 'True', reason: Created}, {type: Ready, status: 'True'}]}}
    expect: {status: Current}
  - at: 2m
    patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: UpdateFailed, message: quota}, {type: Ready, status: 'True'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: quota}}
  - at: 6m
    recreate: true
    patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: CreateFailed}, {type: Failed, status: 'True', reason: CreateFailed, message: no such plan}]}}
    expect: {status: Failed, messageContains: no such plan}
- name: "ServiceBinding: stays Ready through a failed update"
  object: {apiVersion: services.cloud.sap.com/v1, kind: ServiceBinding, metadata: {name: demo, generation: 1}}
  steps: *serviceinstance
- name: "ServiceInstance: a plan that cannot be shared fails at once, until sharing is taken back"
  object: {apiVersion: services.cloud.sap.com/v1, kind: ServiceInstance, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {spec: {shared: true}, status: {conditions: [{type: Succeeded, status: 'True'}, {type: Ready, status: 'True'}, {type: Shared, status: 'False', reason: ShareNotSupported, message: not shareable}]}}
    expect: {status: Failed, messageContains: not shareable}
  - {patch: {spec: {shared: false}}, expect: {status: Current}}
- name: "ServiceInstance: success at an earlier generation does not count"
  object: {apiVersion: services.cloud.sap.com/v1, kind: ServiceInstance, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {metadata: {generation: 2}, status: {conditions: [{type: Succeeded, status: 'True', observedGeneration: 1}, {type: Ready, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
- name: a slow retry does not earn a new window
  object: {apiVersion: services.cloud.sap.com/v1, kind: ServiceInstance, metadata: {name: a}}
  steps:
  - patch: &createFailed {status: {conditions: [{type: Succeeded, status: 'False', reason: CreateFailed}]}}
    expect: {status: InProgress, reason: Grace}
  - at: 1m
    patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: CreateInProgress}]}}
    expect: {status: InProgress, reason: NoMatch}
  - {at: 11m, patch: *createFailed, expect: {status: Failed}}
- name: a blocked binding names its instance
  object:
    apiVersion: services.cloud.sap.com/v1
    kind: ServiceBinding
    metadata: {name: a, namespace: apps}
    spec: {serviceInstanceName: db}
    status: {conditions: [{type: Succeeded, status: 'False', reason: Blocked}]}
  related:
  - apiVersion: services.cloud.sap.com/v1
    kind: ServiceInstance
    metadata: {name: db, namespace: apps}
    status: {conditions: [{type: Succeeded, status: 'False', reason: CreateFailed, message: no quota}]}
  expect: {status: InProgress, messageContains: no quota}
- name: a failed operation is dated by its condition
  object: {apiVersion: services.cloud.sap.com/v1, kind: ServiceInstance, metadata: {name: a}}
  patch: {status: {conditions: [{type: Succeeded, status: 'False', reason: CreateFailed, lastTransitionTime: '2025-12-31T23:59:00Z'}]}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 2m}
