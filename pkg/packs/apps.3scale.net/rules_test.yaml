rules: [rules.yaml]
tests:
- name: "APIManager: installs, then loses a secret"
  object: {apiVersion: apps.3scale.net/v1alpha1, kind: APIManager, metadata: {name: demo, generation: 1}}
  steps:
  - {expect: {status: InProgress}}
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Preflights, status: 'False', reason: PreflightsPass, message: Requirement config map is not found yet}]}}
    expect: {status: InProgress, reason: NoMatch}
  - at: 1m
    patch: {status: {conditions: [{type: Available, status: 'False'}], deployments: {starting: [zync, system-app]}}}
    expect: {status: InProgress, reason: NoMatch, messageContains: 'zync, system-app'}
  - at: 2m
    patch: {status: {conditions: [{type: Available, status: 'True'}, {type: Preflights, status: 'False', reason: PreflightsPass, message: Preflights failed - old Redis}], deployments: null}}
    expect: {status: Current}
  - at: 3m
    patch: {status: {conditions: [{type: Available, status: 'False', reason: MissingWatchedSecrets, message: no secret smtp},
      {type: SecretsAvailable, status: 'False', lastTransitionTime: '2026-01-01T00:03:00Z'}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 8m, restart: true, expect: {status: Failed, messageContains: no secret smtp}}
- name: "APIManager: failed preflights stop an installation"
  object: {apiVersion: apps.3scale.net/v1alpha1, kind: APIManager, metadata: {name: demo, generation: 1}}
  steps:
  - patch: {status: {conditions: [{type: Available, status: 'False'}, {type: Preflights, status: 'False', reason: PreflightsPass, message: Preflights failed - old Redis}]}}
    expect: {status: InProgress, reason: Grace}
  - {at: 5m, expect: {status: Failed, messageContains: old Redis}}
- name: an APIManager is explained by its Deployment
  object: {apiVersion: apps.3scale.net/v1alpha1, kind: APIManager, metadata: {name: a, namespace: shop}}
  related:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: culprit, namespace: shop, ownerReferences: [{apiVersion: apps.3scale.net/v1alpha1, kind: APIManager, name: a}]}
    spec: {replicas: 1}
  expect: {status: InProgress, messageContains: Deployment/shop/culprit}
- name: the first status comes before any Deployment
  object: &manager {apiVersion: apps.3scale.net/v1alpha1, kind: APIManager, metadata: {name: a}}
  patch: {status: {deployments: {}, conditions: &unavailable [
    {type: Available, status: 'False'}, {type: DeploymentsAvailable, status: 'False'}, {type: SecretsAvailable, status: 'True'}]}}
  expect: {status: InProgress, messageContains: not available yet}
- name: with every Pod down it reads as it does while starting, until its deadline
  object: *manager
  patch: {status: {deployments: {starting: [apicast-production, system-app]}, conditions: *unavailable}}
  steps:
  - expect: {status: InProgress, messageContains: system-app}
  - {at: 3h, expect: {status: Failed, reason: DeadlineExceeded}}
