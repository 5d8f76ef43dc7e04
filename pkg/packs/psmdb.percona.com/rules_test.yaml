rules: [rules.yaml]
tests:
- name: "PerconaServerMongoDB: a failed update shows although observedGeneration lags"
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {state: initializing, observedGeneration: 1, ready: 1, size: 3}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 1 of 3}
  - {at: 1m, patch: {status: {state: ready, ready: 3}}, expect: {status: Current}}
  - at: 2m
    patch: {metadata: {generation: 2}}
    expect: {status: InProgress, reason: NoMatch, messageContains: generation 2}
  - {at: 3m, patch: {status: {state: error, message: no TLS secret}}, expect: {status: InProgress, reason: Grace}}
  - {at: 8m, expect: {status: Failed, messageContains: no TLS secret}}
- name: "PerconaServerMongoDB: a pause holds dependants back"
  object:
    apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDB
    metadata: {name: demo, generation: 1}
    spec: {pause: true}
  steps:
  - {patch: {status: {state: stopping, observedGeneration: 1}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: paused}}, expect: {status: InProgress, reason: Suspended}}
- name: "PerconaServerMongoDBBackup: ends one way or the other"
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDBBackup, metadata: {name: demo, generation: 1}}
  steps: &perconaservermongodbbackup
  - {patch: {status: {state: running}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: ready}}, expect: {status: Current}}
  - recreate: true
    patch: {status: {state: error, error: no bucket}}
    expect: {status: Failed, messageContains: no bucket}
- name: "PerconaServerMongoDBRestore: ends one way or the other"
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDBRestore, metadata: {name: demo, generation: 1}}
  steps: *perconaservermongodbbackup
- name: a ready cluster whose pods are still to be updated waits
  object:
    apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDB
    metadata: {name: a, generation: 2}
    status: {state: ready, observedGeneration: 2, conditions: [{type: pendingSmartUpdate, status: 'True'}]}
  expect: {status: InProgress, messageContains: update has not started}
- name: the first status of a PerconaServerMongoDB is initializing
  object: &cluster {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, metadata: {name: a, generation: 1}}
  patch: {status: {state: initializing, observedGeneration: 1, ready: 0, size: 3}}
  expect: {status: InProgress, reason: NoMatch}
# No condition dates the outage: each keeps the time at which it was first written.
- name: a PerconaServerMongoDB with every Pod down fails in the end
  object: *cluster
  patch: {status: {state: initializing, observedGeneration: 1, ready: 0, size: 3, conditions: [{type: ready, status: 'True'}]}}
  steps:
  - expect: {status: InProgress, messageContains: 0 of 3}
  - {at: 12h, expect: {status: Failed, reason: DeadlineExceeded}}
