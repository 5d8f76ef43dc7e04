rules: [rules.yaml]
tests:
- name: 'ClusterExtension is installed, and an upgrade fails'
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Installed, status: 'False', reason: Absent}, {type: Progressing, status: 'True', reason: RollingOut}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch: {status: {conditions: [{type: Installed, status: 'True'}, {type: Progressing, status: 'True', reason: Succeeded}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Installed, status: 'True'}, {type: Progressing, status: 'True', reason: Retrying, message: no such version}]}}
    expect: {status: InProgress, reason: Grace, messageContains: no such version}
  - patch: {status: {conditions: [{type: Installed, status: 'True'}, {type: Progressing, status: 'False', reason: Blocked}]}}
    expect: {status: Failed}

- name: ClusterCatalog is served
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog, metadata: {name: a, generation: 1}}
  steps:
  - expect: {status: InProgress}
  - patch: {status: {conditions: [{type: Progressing, status: 'True', reason: Retrying}]}}
    expect: {status: InProgress, reason: Grace}
  - {patch: {status: {conditions: [{type: Progressing, status: 'False', reason: Blocked}]}}, expect: {status: Failed}}
  - patch: {status: {conditions: [{type: Serving, status: 'True'}, {type: Progressing, status: 'True', reason: Succeeded}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: Serving, status: 'False', reason: UserSpecifiedUnavailable}]}}
    expect: {status: Current, reason: Suspended}
