rules: [rules.yaml]
tests:
- name: ClusterVersion updates
  object: {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {observedGeneration: 1, conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'False'}, {type: RetrievedUpdates, status: 'False'}, {type: Upgradeable, status: 'False'}]}}
    expect: {status: Current}
  - {patch: {metadata: {generation: 2}}, expect: {status: InProgress, reason: NoMatch, messageContains: this generation}}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: ReleaseAccepted, status: 'False', message: the image is not signed}]}}
    expect: {status: InProgress, reason: Grace, messageContains: not signed}
  - patch: {status: {observedGeneration: 2, conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True', message: working towards 4.20}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '4.20'}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True'}, {type: Failing, status: 'True', message: dns is degraded}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: dns is degraded}}

- name: 'ClusterOperator is installed, then degrades'
  object: {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Progressing, status: 'True'}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: not available}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'False'}, {type: Degraded, status: 'False'}]}}
    expect: {status: Current, messageContains: available}
  - patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Degraded, status: 'True', message: one member is down}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: one member is down}}
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Progressing, status: 'False'}]}}
    expect: {status: Failed, messageContains: not available}
- name: an update is dated by its entry in the history
  object:
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status: {conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True'}]}
  steps:
  - patch: {status: {history: [{state: Completed, startedTime: '2025-12-01T00:00:00Z'}]}}
    expect: {status: InProgress, requeueAfter: 12h}
  - patch: {status: {history: [{state: Partial, startedTime: '2025-12-31T10:00:00Z'}]}}
    restart: true
    expect: {status: Failed, reason: DeadlineExceeded}
