rules: [rules.yaml]
tests:
- name: "PerconaXtraDBCluster: a failed update shows although observedGeneration lags"
  object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {state: initializing, observedGeneration: 1, ready: 1, size: 3}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 1 of 3}
  - {at: 1m, patch: {status: {state: ready, ready: 3}}, expect: {status: Current}}
  - at: 2m
    patch: {metadata: {generation: 2}}
    expect: {status: InProgress, reason: NoMatch, messageContains: generation 2}
  - {at: 3m, patch: {status: {state: error, message: [no TLS secret]}}, expect: {status: InProgress, reason: Grace}}
  - {at: 13m, expect: {status: Failed, messageContains: no TLS secret}}
- name: "PerconaXtraDBCluster: a pause holds dependants back"
  object:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {name: demo, generation: 1}
    spec: {pause: true}
  steps:
  - {patch: {status: {state: stopping, observedGeneration: 1}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: paused}}, expect: {status: InProgress, reason: Suspended}}
- name: "PerconaXtraDBClusterBackup: ends one way or the other"
  object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBClusterBackup, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {state: Running}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: Succeeded}}, expect: {status: Current}}
  - recreate: true
    patch: {status: {state: Failed, error: no bucket}}
    expect: {status: Failed, messageContains: no bucket}
- name: "PerconaXtraDBClusterRestore: ends one way or the other"
  object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBClusterRestore, metadata: {name: demo, generation: 1}}
  steps:
  - {patch: {status: {state: Stopping Cluster}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {state: Succeeded}}, expect: {status: Current}}
  - recreate: true
    patch: {status: {state: Failed, comments: no backup}}
    expect: {status: Failed, messageContains: no backup}
- name: an error is dated by the last entry of the history
  object:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {name: a}
    status:
      state: error
      conditions:
      - {type: error, status: 'True', lastTransitionTime: '2025-12-01T00:00:00Z'}
      - {type: ready, status: 'True', lastTransitionTime: '2025-12-02T00:00:00Z'}
      - {type: error, status: 'True', lastTransitionTime: '2025-12-31T23:59:00Z'}
  expect: {status: InProgress, reason: Grace, requeueAfter: 9m}
- name: the first status of a PerconaXtraDBCluster is no outage, however old
  object: &cluster
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {name: a, generation: 1}
    status: {state: initializing, observedGeneration: 1, size: 3, pxc: {size: 3, status: initializing}}
  patch: {status: {conditions: [{type: tls, status: enabled}, &since {type: initializing, status: 'True', lastTransitionTime: '2025-12-31T20:00:00Z'}]}}
  expect: {status: InProgress, reason: NoMatch}
- name: a PerconaXtraDBCluster with every Pod down fails, unless it is waking from a pause
  object: *cluster
  steps:
  - {patch: {status: {conditions: [{type: paused, status: 'True'}, *since]}}, expect: {status: InProgress, reason: NoMatch}}
  - {patch: {status: {pxc: {ready: 2}, conditions: [{type: ready, status: 'True'}, *since]}}, expect: {status: InProgress, reason: NoMatch}}
  - {restart: true, patch: {status: {pxc: {ready: null}}}, expect: {status: Failed, reason: GraceExpired}}
