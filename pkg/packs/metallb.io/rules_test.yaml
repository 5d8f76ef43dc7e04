rules: [rules.yaml]
tests:
- name: MetalLB is deployed
  object: {apiVersion: metallb.io/v1beta1, kind: MetalLB, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Progressing, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Degraded, status: 'False'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Degraded, status: 'True', reason: InternalError, message: cannot apply}]}}
    expect: {status: InProgress, reason: Grace, messageContains: cannot apply}
  - patch: {status: {conditions: [{type: Degraded, status: 'True', reason: IncorrectMetalLBResourceName}]}}
    expect: {status: Failed}
