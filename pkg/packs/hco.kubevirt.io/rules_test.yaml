rules: [rules.yaml]
tests:
- name: HyperConverged is deployed
  object: {apiVersion: hco.kubevirt.io/v1beta1, kind: HyperConverged, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: ReconcileComplete, status: Unknown, reason: Init}, {type: Available, status: 'False'}, {type: Progressing, status: 'True', reason: Init}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: ReconcileComplete, status: 'True'}, {type: Available, status: 'False'}, {type: Degraded, status: 'True', message: CDI is degraded}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: CDI is degraded}}
  - patch: {status: {conditions: [{type: ReconcileComplete, status: 'False', message: bad patch}, {type: Available, status: 'True'}]}}
    expect: {status: Failed, messageContains: bad patch}
  - patch: {status: {conditions: [{type: ReconcileComplete, status: 'True'}, {type: Available, status: 'True'}, {type: Progressing, status: 'False'}, {type: Upgradeable, status: 'False'}]}}
    expect: {status: Current}
