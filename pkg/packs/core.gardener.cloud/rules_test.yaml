rules: [rules.yaml]
tests:
- name: 'a Shoot is created, sickens and hibernates'
  object: {apiVersion: core.gardener.cloud/v1beta1, kind: Shoot, metadata: {name: a, labels: {shoot.gardener.cloud/status: healthy}}}
  steps:
  - {patch: {status: {lastOperation: {type: Create, state: Processing, lastUpdateTime: '2026-01-01T00:00:00Z'}}}, expect: {status: InProgress}}
  - patch: {status: {lastOperation: {state: Error}, lastErrors: [{description: over quota}]}}
    expect: {status: InProgress, reason: Grace, messageContains: over quota}
  - {patch: {status: {lastOperation: {state: Failed}}}, expect: {status: Failed, reason: Matched}}
  - patch: {status: {lastOperation: {state: Succeeded}, lastErrors: null, conditions: [{type: APIServerAvailable, status: 'True'}]}}
    expect: {status: Current}
  - at: 1h
    patch: {status: {conditions: [{type: APIServerAvailable, status: 'True'}, {type: EveryNodeReady, status: Progressing}]}}
    expect: {status: InProgress, reason: NoMatch}
  - patch:
      metadata: {labels: {shoot.gardener.cloud/status: unhealthy}}
      status: {conditions: [{type: APIServerAvailable, status: 'True'}, {type: EveryNodeReady, status: 'False', lastTransitionTime: '2026-01-01T01:00:00Z'}]}
    expect: {status: InProgress, reason: Grace}
  - {at: 70m, expect: {status: Failed, messageContains: EveryNodeReady}}
  - patch: {spec: {hibernation: {enabled: true}}, status: {hibernated: true}}
    expect: {status: InProgress, reason: Suspended, messageContains: hibernated}

- name: a Seed needs its gardenlet and components
  object: {apiVersion: core.gardener.cloud/v1beta1, kind: Seed, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {conditions: [{type: GardenletReady, status: 'True'}]}}, expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: GardenletReady, status: 'True'}, {type: SeedSystemComponentsHealthy, status: 'True'}]}}
    expect: {status: Current}
  - patch: {status: {conditions: [{type: GardenletReady, status: 'True'}, {type: SeedSystemComponentsHealthy, status: 'False', message: istio is down}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 10m, expect: {status: Failed, messageContains: istio is down}}

- name: a Project is reconciled
  object: {apiVersion: core.gardener.cloud/v1beta1, kind: Project, metadata: {name: a, generation: 1}}
  steps:
  - {patch: {status: {phase: Pending}}, expect: {status: InProgress, messageContains: Pending}}
  - {patch: {status: {phase: Failed}}, expect: {status: InProgress, reason: Grace}}
  - {at: 3m, expect: {status: Failed}}
  - {patch: {status: {phase: Ready}}, expect: {status: Current}}
- name: one look dates a Shoot's error by its last operation
  object: {apiVersion: core.gardener.cloud/v1beta1, kind: Shoot, metadata: {name: a}}
  patch: {status: {lastOperation: {state: Error, lastUpdateTime: '2025-12-31T23:59:00Z'}}}
  expect: {status: InProgress, reason: Grace, requeueAfter: 9m}
- name: an operation that a restart of the gardenlet aborted is a wait
  object: {apiVersion: core.gardener.cloud/v1beta1, kind: Shoot, metadata: {name: a, labels: {shoot.gardener.cloud/status: unhealthy}}}
  patch: {status: {lastOperation: {state: Aborted, lastUpdateTime: '2025-12-31T23:00:00Z'}, conditions: [{type: APIServerAvailable, status: 'True'}]}}
  steps:
  - expect: {status: InProgress, reason: NoMatch}
  # The label lags behind the operation.
  - restart: true
    patch: {status: {lastOperation: {state: Succeeded, lastUpdateTime: '2025-12-31T23:59:00Z'}}}
    expect: {status: InProgress, reason: Grace, requeueAfter: 9m}
- name: a Seed whose gardenlet has gone silent fails
  object: {apiVersion: core.gardener.cloud/v1beta1, kind: Seed, metadata: {name: a, generation: 1}}
  patch: {status: {conditions: [{type: GardenletReady, status: Unknown, message: no heartbeat, lastTransitionTime: '2025-12-31T23:00:00Z'}]}}
  expect: {status: Failed, reason: GraceExpired, messageContains: no heartbeat}
