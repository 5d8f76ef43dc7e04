rules: [rules.yaml]
tests:
- name: NodeFeatureDiscovery starts
  object: {apiVersion: nfd.openshift.io/v1, kind: NodeFeatureDiscovery, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Degraded, status: 'True', reason: NFDMasterDeploymentDegraded, message: no Pod is available}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: no Pod is available}}
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Progressing, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'False'}, {type: Degraded, status: 'False'}]}}
    expect: {status: Current}
- name: the first status is Degraded, since no worker is scheduled yet
  object: &nfd {apiVersion: nfd.openshift.io/v1, kind: NodeFeatureDiscovery, metadata: {name: a}}
  patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Degraded, status: 'True', reason: NFDWorkerDaemonSetDegraded}]}}
  expect: {status: InProgress, reason: Grace}
- name: with every Pod down the workers come first, and are only Progressing
  object: *nfd
  patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Progressing, status: 'True', reason: NFDWorkerDaemonSetProgressing}]}}
  steps:
  - expect: {status: InProgress}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
