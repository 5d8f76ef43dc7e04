rules: [rules.yaml]
tests:
- name: TigeraStatus reports for another generation
  object: {apiVersion: operator.tigera.io/v1, kind: TigeraStatus, metadata: {name: a, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Available, status: 'False', observedGeneration: 4}, {type: Degraded, status: 'True', reason: ResourceNotReady, message: waiting for a certificate, observedGeneration: 4}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: certificate}
  - patch: {status: {conditions: [{type: Available, status: 'True', observedGeneration: 4}, {type: Degraded, status: 'True', reason: PodFailure, message: calico-node is crash looping, observedGeneration: 4}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: crash looping}}
  - patch: {status: {conditions: [{type: Available, status: 'True', observedGeneration: 4}, {type: Degraded, status: 'False', observedGeneration: 4}]}}
    expect: {status: Current}

- name: Installation rolls out
  object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: a, generation: 1}}
  steps: &installation1
  - patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}, {type: Progressing, status: 'True', message: '1 of 3 updated', observedGeneration: 1}]}}
    expect: {status: InProgress, reason: NoMatch, messageContains: '1 of 3'}
  - patch: {status: {conditions: [{type: Ready, status: 'False', observedGeneration: 1}, {type: Degraded, status: 'True', reason: InvalidConfigurationError, message: bad pool, observedGeneration: 1}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: bad pool}}
  - patch: {status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}, {type: Degraded, status: 'False', observedGeneration: 1}]}}
    expect: {status: Current}
- name: APIServer rolls out
  object: {apiVersion: operator.tigera.io/v1, kind: APIServer, metadata: {name: a, generation: 1}}
  steps: *installation1

- name: a TigeraStatus's first status says only that it is not degraded
  object: {apiVersion: operator.tigera.io/v1, kind: TigeraStatus, metadata: {name: calico}}
  patch: &first {status: {conditions: [{type: Degraded, status: 'False', reason: Unknown}]}}
  expect: {status: InProgress}
- name: an Installation's first status is a copy of that
  object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: default}}
  patch: *first
  expect: {status: InProgress}
- name: a TigeraStatus with every Pod down, and none crashing, waits until its deadline
  object: {apiVersion: operator.tigera.io/v1, kind: TigeraStatus, metadata: {name: calico}}
  patch: {status: {conditions: [{type: Available, status: 'False'},
    &awaiting {type: Progressing, status: 'True', reason: ResourceNotReady, message: awaiting 3 nodes}]}}
  steps: &down
  - expect: {status: InProgress, messageContains: awaiting 3 nodes}
  - {at: 12h, expect: {status: Failed, reason: DeadlineExceeded}}
- name: so does an Installation with every Pod down
  object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: default}}
  patch: {status: {conditions: [{type: Ready, status: 'False'}, *awaiting]}}
  steps: *down
